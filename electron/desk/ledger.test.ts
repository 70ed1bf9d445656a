import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { book, equityOf, restate } from './ledger.ts';

const fill = (quantity, price, fees = 0) => ({ date: '2024-01-02', quantity, price, fees });

test('cash is exact to the last digit over any run of fills', async () => {
  const trade = fc.record({
    buys: fc.boolean(),
    shares: fc.integer({ min: 1, max: 1e5 }),
    mills: fc.integer({ min: 1, max: 1e6 }),
    cents: fc.nat(1e4),
  });
  await fc.assert(
    fc.property(fc.array(trade, { maxLength: 60, size: 'max' }), (trades) => {
      const account = { cash: '0', positions: [] };
      let [mills, held] = [0n, 0];
      for (const trade of trades.filter(({ buys }, at) => buys || at > 0)) {
        const shares = trade.buys ? trade.shares : -Math.min(trade.shares, held);
        if (shares === 0) continue;
        book(account, 'A', trade.buys ? 'buy' : 'sell', fill(Math.abs(shares), trade.mills / 1000, trade.cents / 100));
        mills -= BigInt(shares * trade.mills + trade.cents * 10);
        held += shares;
      }
      expect(Number(account.cash)).toBe(Number(`${mills}e-3`));
      expect(account.positions.map(({ quantity }) => quantity)).toEqual(held > 0 ? [held] : []);
    }),
  );
});

test('a trade ends when its position is flat, and its return counts the fees', () => {
  const account = { cash: '5000', positions: [] };
  book(account, 'A', 'buy', fill(100, 10, 5));
  book(account, 'A', 'buy', fill(100, 12, 5));
  expect(account.positions[0].averagePrice).toBe(11);
  expect(book(account, 'A', 'sell', fill(150, 11))).toBeUndefined();
  expect(() => book(account, 'A', 'sell', fill(51, 11))).toThrow('exceeds');
  expect(book(account, 'A', 'sell', fill(50, 11))).toBeCloseTo(-10 / 2210);
});

test.each([
  ['a split', 25, { shares: 303, cash: 0 }],
  ['a reverse split', 1000, { shares: -91, cash: 100 }],
  ['a dividend', 98, { shares: 0, cash: 202 }],
  ['rounding in the adjusted price', 100.004, undefined],
])('%s keeps the value of a position', (_, previousClose, gained) => {
  const account = { cash: '10100', positions: [] };
  book(account, 'A', 'buy', fill(101, 100));
  expect(restate(account, account.positions[0], previousClose, previousClose)).toEqual(gained);
  expect(equityOf(account)).toBe(10_100);
});
