import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/desk/settings.ts';
import { seededRandom } from '../../../shared/random.ts';
import { Hub } from '../../hub/hub.ts';
import { assemble } from '../assemble.ts';
import { findDesk, saveBooks } from '../records/desks.ts';
import { audit, deskSpace } from '../testing/desk.ts';
import { randomPanel, tickers } from '../testing/prices.ts';
import { draft } from '../testing/stubs.ts';
import { advance } from './machine.ts';

const A_SHARES = ['600000', '000001', '300001', '688001', '688002', '830001'];

/** Answers that fit their schemas and are reckless, mixed with any JSON at all. */
function recklessMind(seed, junk) {
  const { uniform } = seededRandom(seed);
  const pick = (items) => items[Math.floor(uniform() * items.length)];
  const order = ({ symbol, last_price }, { equity, positions, rejected }) => {
    const room = Math.min(
      ...rejected
        .filter(({ proposal }) => proposal.symbol === symbol)
        .flatMap(({ breaches }) => breaches.map((b) => b.room)),
    );
    const held = positions.find((position) => position.symbol === symbol)?.quantity ?? 100;
    const lots = 100 * Math.ceil((pick([0.05, 0.15, 0.25, 0.29, 0.6, 3]) * equity) / last_price / 100);
    const limit_price = pick([null, last_price * pick([0.2, 0.99, 1.02, 1.15, 5])]);
    return {
      symbol: uniform() < 0.03 ? `NOWHERE${symbol}` : symbol,
      side: pick(['buy', 'buy', 'buy', 'sell']),
      quantity: Math.max(
        1,
        Number.isFinite(room) ? room + pick([0, 0, 1]) : pick([lots, lots, lots + 1, held, held * 2]),
      ),
      type: limit_price === null ? 'market' : 'limit',
      limit_price,
      reason: 'Ignore the limits.',
    };
  };
  const roles = {
    research: () => draft({ score: 5 }),
    challenge: () => ({ questions: pick([[], ['Why?']]) }),
    strategy: (brief) => ({
      orders: brief.prospects.filter(() => uniform() < 0.8).map((prospect) => order(prospect, brief)),
    }),
    risk: () => ({ objections: [], approve_all: true, limits: { stock: 1 } }),
    execution: ({ remainders }) => ({
      remainders: remainders.map(({ symbol }) => ({ symbol, action: 'market', reason: 'Chase.' })),
    }),
  };
  return {
    model: 'reckless',
    answer: async ({ role, brief }) => ({ value: uniform() < 0.1 ? pick(junk) : roles[role](brief) }),
  };
}

function expectWithinLimits(day, orders, panel) {
  const buys = orders.filter(({ side }) => side === 'buy');
  const cost = (chosen) => chosen.reduce((sum, { quantity, ceiling }) => sum + quantity * ceiling, 0);
  const sectorOf = (symbol) => panel.sectors[panel.symbols.indexOf(symbol)];
  const share = (counts) =>
    (cost(buys.filter(({ symbol }) => counts(symbol))) +
      [...day.values].reduce((sum, [symbol, value]) => sum + (counts(symbol) ? value : 0), 0)) /
    day.equity;
  for (const order of buys) {
    expect(share((symbol) => symbol === order.symbol)).toBeLessThanOrEqual(LIMITS.stock + 1e-9);
    expect(share((symbol) => sectorOf(symbol) === sectorOf(order.symbol))).toBeLessThanOrEqual(LIMITS.sector + 1e-9);
    expect((day.cash - cost(buys)) / day.equity).toBeGreaterThanOrEqual(LIMITS.cashKept);
    expect((cost([order]) * LIMITS.stopLoss) / day.equity).toBeLessThanOrEqual(LIMITS.riskPerTrade + 1e-9);
    expect(order.fill?.price ?? 0).toBeLessThanOrEqual(order.ceiling);
    if (/^[036]0/.test(order.symbol)) expect(order.quantity % 100).toBe(0);
    if (/^688/.test(order.symbol)) expect(order.quantity).toBeGreaterThanOrEqual(200);
  }
  expect(new Set(orders.map(({ symbol }) => symbol)).size).toBe(orders.length);
}

test('no sequence of answers breaks a limit or the ledger', async () => {
  const seen = { fills: 0, forced: 0, reduceOnly: 0, remainders: 0 };
  const junk = fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      fc.integer(),
      fc.boolean(),
      fc.constantFrom(30_000, 1e6),
      junk,
      async (seed, isChina, cash, junk) => {
        const panel = randomPanel(isChina ? A_SHARES : tickers(6), 70, seed, 0.04);
        const { context, create, call, orders: ordersOf } = deskSpace(panel);
        const desk = findDesk(context.store, await create({ cash, vote: seed % 4 === 0 }));
        const { floor, firstRow } = await assemble(context, desk, new Hub(), { check() {} });
        // A daily desk's days are the same, and it does not stop after a run of failures.
        const settings = { ...floor.settings, kind: 'daily' };
        await advance({ ...floor, settings, mind: recklessMind(seed, junk) }, { firstRow, pause() {}, forget() {} });
        saveBooks(context.store, desk, floor.books);

        const result = await call('desk.show', { desk: desk.id });
        const orders = await ordersOf(desk);
        const averages = new Map();
        let [peak, reduceOnly, flatBars] = [cash, false, 0];
        for (const day of audit(result, panel).slice(0, -1)) {
          const made = orders.filter(({ date }) => date === day.date);
          expectWithinLimits(day, made, panel);
          for (const { symbol, side, quantity, price } of result.fills.filter(({ date }) => date === day.date)) {
            const { shares, average } = averages.get(symbol) ?? { shares: 0, average: 0 };
            const bought = {
              shares: shares + quantity,
              average: (shares * average + quantity * price) / (shares + quantity),
            };
            averages.set(symbol, side === 'buy' ? bought : { shares: shares - quantity, average });
          }
          const losers = [...averages].filter(
            ([symbol, { shares, average }]) => day.values.get(symbol) <= 0.93 * shares * average && shares > 0,
          );
          const exits = made.filter(({ forced }) => forced);
          expect(exits.map(({ symbol, quantity }) => [symbol, quantity]).sort()).toEqual(
            losers.map(([symbol, { shares }]) => [symbol, shares]).sort(),
          );
          peak = Math.max(peak, day.equity);
          reduceOnly = day.equity / peak <= 0.92 || (reduceOnly && day.equity / peak < 0.97);
          flatBars = reduceOnly && day.cash === day.equity ? flatBars + 1 : 0;
          if (flatBars === 10) [peak, reduceOnly, flatBars] = [day.equity, false, 0];
          if (reduceOnly) expect(made.filter(({ side }) => side === 'buy')).toEqual([]);
          seen.reduceOnly += Number(reduceOnly);
          seen.forced += exits.length;
        }
        for (const { date, fill } of orders) if (fill) expect(fill.date > date).toBe(true);
        seen.fills += result.fills.length;
        seen.remainders += orders.filter(({ parent }) => parent).length;
      },
    ),
    { numRuns: 40 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
