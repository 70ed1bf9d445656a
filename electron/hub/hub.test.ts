import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXPIRED, HUB_LIMITS, HUB_WRITERS, hubSummary, NAMESPACES } from '../../shared/hub.ts';
import { asWriter, Hub } from './hub.ts';

const VALID = {
  market_state: { last_price: 65000.5 },
  indicators: { rsi: [45.2] },
  intelligence: { author: 'Analyst_Officer', content: 'Volume is thinning.' },
  risk_audit: { max_position_allowance: 10_000 },
};

test.each(NAMESPACES)('only its writer may write to %s', (category) => {
  for (const agent of new Set([...Object.values(HUB_WRITERS), 'somebody'])) {
    const hub = new Hub();
    const reply = hub.push({ agent, category, key: 'global_state', data: VALID[category] }, 0);
    const allowed = agent === HUB_WRITERS[category];
    expect(hub.summary({}, 0).counts[category]).toBe(allowed ? 1 : 0);
    if (allowed) expect(reply.status).toBe('ok');
    else {
      expect(reply.message).toBe(
        `[PERMISSION_DENIED] Agent '${agent}' cannot write to '${category}'. Only '${HUB_WRITERS[category]}' is authorized.`,
      );
    }
  }
});

test.each([
  ['market_state', 'A', { last_price: '12' }, "Expected float for 'last_price', got string. Please fix and retry."],
  ['market_state', 'A', { last_price: 0 }, "Invalid 'last_price'"],
  ['market_state', 'A', { last_price: 1, timestamp: 1.7e12 }, 'in seconds'],
  ['market_state', 'A'.repeat(129), VALID.market_state, "for 'key'"],
  ['indicators', 'A', { rsi: [1, 'x'] }, "Expected float for 'rsi.1', got string."],
  ['indicators', 'A', { rsi: new Array(10_001).fill('x') }, 'at most 10000 values'],
  ['intelligence', 'A', { author: 'a' }, "Expected string for 'content', got nothing."],
  ['risk_audit', 'global_state', { ...VALID.risk_audit, global_lok: true }, 'global_lok'],
  ['risk_audit', 'global', VALID.risk_audit, "Expected 'global_state'"],
])('refuses bad %s and says why (%#)', (category, key, data, reason) => {
  const { message } = new Hub().push(asWriter(category, key, data), 1.7e9);
  expect(message).toMatch(/^\[VALIDATION_ERROR\] /);
  expect(message).toContain(reason);
});

test('a quote goes stale after 10 seconds, or after the time its frequency allows', () => {
  const hub = new Hub();
  hub.push(asWriter('market_state', 'tick', { last_price: 1 }), 100);
  hub.push(asWriter('market_state', 'bar', { last_price: 1, stale_after_seconds: 86_400 }), 100);
  const stale = (now) => Object.values(hub.summary({}, now).market_state).map((quote) => quote.is_stale);
  expect([stale(110), stale(110.1), stale(86_501)]).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
});

test('a report expires after 1,800 seconds', () => {
  const hub = new Hub();
  hub.push(asWriter('intelligence', 'A', VALID.intelligence), 0);
  expect(hub.summary({}, 1800).intelligence.A.content).toBe('Volume is thinning.');
  expect(hub.summary({}, 1801).intelligence.A.content).toBe(EXPIRED);
});

test('an indicator keeps its last 50 values, however they arrive', async () => {
  await fc.assert(
    fc.property(fc.array(fc.array(fc.integer(), { maxLength: 70 }), { minLength: 1 }), (batches) => {
      const hub = new Hub();
      for (const rsi of batches) hub.push(asWriter('indicators', 'A', { rsi }), 0);
      expect(hub.summary({}, 0).indicators.A.rsi).toEqual(batches.flat().slice(-50));
    }),
  );
});

test('never throws, and holds only what fits its models', async () => {
  const hub = new Hub();
  const data = fc.oneof(fc.anything(), fc.constantFrom(...Object.values(VALID)));
  const key = fc.oneof(fc.anything(), fc.constantFrom('__proto__', 'constructor', 'global_state'));
  await fc.assert(
    fc.property(fc.constantFrom(...NAMESPACES), key, data, (...write) => {
      expect(hub.push(asWriter(...write), 0).message).toMatch(/^\[(OK|VALIDATION_ERROR)\]/);
    }),
    { numRuns: 2000 },
  );
  expect(hubSummary.safeParse(hub.summary({}, 0)).success).toBe(true);
});

test('a full namespace refuses new keys, takes known ones, and reuses the room of expired reports', () => {
  const hub = new Hub();
  const push = (key, now) => hub.push(asWriter('intelligence', key, VALID.intelligence), now);
  for (let key = 0; key < HUB_LIMITS.keysPerNamespace; key++) push(`S${key}`, 0);
  expect(push('new', 1).message).toContain('at most 10000 keys');
  expect(push('S7', 1000).status).toBe('ok');
  expect(push('new', 2000).status).toBe('ok');
  expect(Object.keys(hub.summary({}, 2000).intelligence)).toEqual(['S7', 'new']);
});

test('indicators cannot be added to a key without end', () => {
  const hub = new Hub();
  const replies = Array.from({ length: 33 }, (_, n) => hub.push(asWriter('indicators', 'A', { [`i${n}`]: [1] }), 0));
  expect(replies.map((reply) => reply.status).lastIndexOf('ok')).toBe(31);
});
