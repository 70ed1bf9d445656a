import { expect, test } from 'vitest';
import { alpacaAccess, modelKey } from './keys.ts';

const knowing = (secrets) => ({ secret: (name) => secrets[name] });

test('a key is not handed out for an unencrypted address on another machine', () => {
  const context = knowing({ SHELFLIFE_MODEL_KEY: 'key' });
  expect(['https://provider.invalid/v1', 'http://localhost:1/v1'].map((url) => modelKey(context, url))).toEqual([
    'key',
    'key',
  ]);
  expect(() => modelKey(context, 'http://provider.invalid/v1')).toThrow('model_key_in_clear');
  expect(modelKey(knowing({}), 'http://provider.invalid/v1')).toBeUndefined();
});

test('no setting leads away from the paper API, but to this machine', () => {
  const keys = { APCA_API_KEY_ID: 'id', APCA_API_SECRET_KEY: 'secret', APCA_API_BASE_URL: 'https://live.invalid' };
  expect(alpacaAccess(knowing(keys)).url).toBe('https://paper-api.alpaca.markets');
  expect(() => alpacaAccess(knowing({ ...keys, SHELFLIFE_ALPACA_URL: 'https://live.invalid' }))).toThrow(
    'broker_not_paper',
  );
  expect(() => alpacaAccess(knowing({}))).toThrow('broker_key_missing');
});
