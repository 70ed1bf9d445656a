// Keys come from the environment, or from the system keychain by way of the window's main process.
import { KEY_VARIABLES, keychainName } from '../../shared/desk/keys.ts';
import { Fault } from '../../shared/fault.ts';
import type { Context } from '../engine/context.ts';

export interface AlpacaAccess {
  url: string;
  keyId: string;
  secret: string;
}

const ALPACA_PAPER = 'https://paper-api.alpaca.markets';
const LONGEST_DETAIL = 300;

function isOnThisMachine(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(url)?.hostname ?? '');
}

export function modelKey({ secret }: Context, url: string): string | undefined {
  const key = (secret(keychainName(url)) ?? secret(KEY_VARIABLES.model))?.trim() || undefined;
  if (key && new URL(url).protocol !== 'https:' && !isOnThisMachine(url))
    throw new Fault('model_key_in_clear', { url });
  return key;
}

export function alpacaAccess(context: Context): AlpacaAccess {
  const keyId = context.secret(KEY_VARIABLES.alpacaId)?.trim();
  const secret = context.secret(KEY_VARIABLES.alpacaSecret)?.trim();
  if (!keyId || !secret) throw new Fault('broker_key_missing');
  // A stand-in on this machine is the only other address, so that nothing can lead to live trading.
  const standIn = context.secret('SHELFLIFE_ALPACA_URL');
  if (standIn && !isOnThisMachine(standIn)) throw new Fault('broker_not_paper');
  return { url: standIn ? new URL(standIn).origin : ALPACA_PAPER, keyId, secret };
}

/** Services quote what they were sent, and their words end up on screen and in the database. */
export function withoutSecrets(text: string, secrets: readonly (string | undefined)[]): string {
  const hidden = secrets.reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, '***') : rest), text);
  return hidden.slice(0, LONGEST_DETAIL);
}
