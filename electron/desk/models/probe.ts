import { randomUUID } from 'node:crypto';
import type { ModelSettings } from '../../../shared/desk/settings.ts';
import { Fault } from '../../../shared/fault.ts';
import { lookUp } from '../roles/dossier.ts';
import { connect } from './client.ts';

/** Shows that the endpoint answers, takes the key and can call a tool, which is all that the roles need. */
export async function probe(
  settings: ModelSettings,
  key: string | undefined,
  signal: AbortSignal,
): Promise<{ milliseconds: number; tokens: number }> {
  const started = performance.now();
  const { toolsCalled, tokens } = await connect(
    settings,
    key,
    signal,
  )({
    instructions: 'This is a connection test.',
    text: 'Call the tool get_code, then answer with the code that it returns.',
    tools: { get_code: lookUp('Returns the code.', () => randomUUID().slice(0, 8)) },
  });
  if (!toolsCalled.includes('get_code')) throw new Fault('model_without_tools', { model: settings.model });
  return { milliseconds: Math.round(performance.now() - started), tokens };
}
