import Big from 'big.js';
import { expect, onTestFinished } from 'vitest';
import { savePanel } from '../../datasets/save.ts';
import { resident } from '../../hub/member.ts';
import { workspace } from '../../testing/workspace.ts';
import { dateAt, panelOf } from './prices.ts';
import { modelStub } from './stubs.ts';

/** Up two and down one, through 0 on row 25. A straight line would count as overbought. */
export const zigzag = (row) => (row - 25) / 2 - (row % 2 === 0 ? 1.5 : 0);

/** Two symbols that rise, A through 200 and B through 50. */
export const rising = (length = 30) =>
  panelOf(['A', 'B'], length, (symbol, row) => (symbol === 'A' ? 200 + zigzag(row) : 50 + zigzag(row) / 10));

/** A workspace with prices in the universe "u". Backtests start on row 25 unless told otherwise. */
export function deskSpace(panel = rising(), now = undefined) {
  const space = workspace(now);
  onTestFinished(() => resident(space.engine.home).leave());
  const save = (prices) => savePanel(space.context, 'u', prices);
  save(panel);
  const create = async (settings = {}) =>
    (await space.call('desk.create', { kind: 'backtest', universe: 'u', from: dateAt(25), ...settings })).id;
  return {
    ...space,
    save,
    create,
    run: async (settings = {}) => space.call('desk.run', { desk: await create(settings) }),
    orders: async ({ id }) => (await space.call('desk.orders', { desk: id })).orders,
    journal: ({ id }, kind) =>
      space.context.store
        .prepare('SELECT date, happening FROM desk_journal JOIN desks ON key = desk WHERE desks.id = ? AND kind = ?')
        .all(id, kind)
        .map(({ date, happening }) => ({ date, ...JSON.parse(happening) })),
    async model(reply = undefined, settings = {}) {
      const stub = await modelStub(reply);
      onTestFinished(stub.close);
      await space.call('desk.configure', { model: { url: `${stub.url}/v1`, model: 'stub-1', ...settings } });
      return stub;
    },
  };
}

/** Rebuilds cash and holdings from the fills alone, holds each day to them, and returns each day's holdings. */
export function audit({ settings, fills, equity }, { symbols, days, fields }) {
  const rows = new Map(Array.from(days, (day, row) => [new Date(day * 864e5).toISOString().slice(0, 10), row]));
  const cell = (date, symbol) => rows.get(date) * symbols.length + symbols.indexOf(symbol);
  const held = new Map();
  let cash = new Big(settings.cash);
  return equity.map((point) => {
    for (const { symbol, side, quantity, price, limit_price, fees } of fills.filter(
      ({ date }) => date === point.date,
    )) {
      const sign = side === 'buy' ? 1 : -1;
      expect(price).toBeGreaterThanOrEqual(fields.low[cell(point.date, symbol)]);
      expect(price).toBeLessThanOrEqual(fields.high[cell(point.date, symbol)]);
      expect(sign * (price - (limit_price ?? price))).toBeLessThanOrEqual(0);
      cash = cash.minus(new Big(price).times(sign * quantity)).minus(fees);
      held.set(symbol, { quantity: (held.get(symbol)?.quantity ?? 0) + sign * quantity });
      expect(held.get(symbol).quantity).toBeGreaterThanOrEqual(0);
    }
    for (const [symbol, position] of held) position.mark = fields.close[cell(point.date, symbol)] || position.mark;
    const values = new Map([...held].map(([symbol, { quantity, mark }]) => [symbol, quantity * mark]));
    expect(point.cash).toBe(cash.toNumber());
    expect(point.cash).toBeGreaterThanOrEqual(0);
    expect(point.equity).toBeCloseTo(
      [...values.values()].reduce((sum, value) => sum + value, point.cash),
      5,
    );
    return { ...point, values };
  });
}
