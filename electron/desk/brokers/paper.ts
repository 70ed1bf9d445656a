// The built-in broker. An order meets the bar after the one it was decided on, and what is left is cancelled.
// So a share is never sold on the day it was bought, which is the A-share market's T+1.
import Big from 'big.js';
import type { Order } from '../../../shared/desk/journal.ts';
import type { DeskSettings } from '../../../shared/desk/settings.ts';
import type { Bar, Market } from '../market/market.ts';
import { type Band, type Board, feesOf, LOTS, toTick } from '../market/rules.ts';
import type { Broker, Outcome } from './broker.ts';

export type Costs = Pick<DeskSettings, 'commission_bps' | 'slippage_bps' | 'volume_share'>;
type Ticket = Pick<Order, 'side' | 'quantity' | 'limit_price' | 'ceiling'>;

/** Taking 1% of a bar's volume moves the price this far, and impact grows with the square root of size. */
const IMPACT_AT_ONE_PERCENT = 0.001;

/** As a share of the price. */
export function slippageOf(costs: Costs, quantity: number, volume: number): number {
  const share = volume > 0 ? Math.min(quantity / volume, costs.volume_share) : 0;
  return costs.slippage_bps / 10_000 + IMPACT_AT_ONE_PERCENT * Math.sqrt(share / 0.01);
}

export function fillOn(order: Ticket, bar: Bar, board: Board, band: Band, costs: Costs): Outcome {
  const { side, limit_price: limit } = order;
  if (limit !== null && (limit < band.lower || limit > band.upper)) return { ending: 'outside_band', rejected: true };
  if (side === 'buy' ? bar.low >= band.upper : bar.high <= band.lower) return { ending: 'locked_at_limit' };

  const lowest = Math.max(bar.low, side === 'sell' ? (limit ?? 0) : 0);
  const highest = Math.min(bar.high, order.ceiling ?? Number.POSITIVE_INFINITY);
  if (lowest > highest) return { ending: limit === null ? 'collar' : 'not_reached' };

  const { step } = LOTS[board];
  const available = Math.floor((bar.volume * costs.volume_share) / step) * step;
  const quantity = Number.isNaN(available) ? order.quantity : Math.min(available, order.quantity);
  if (quantity <= 0) return { ending: 'volume' };

  const slippage = slippageOf(costs, quantity, bar.volume);
  const slipped =
    side === 'buy' ? toTick(board, bar.open * (1 + slippage), 'up') : toTick(board, bar.open * (1 - slippage), 'down');
  const price = Math.min(Math.max(slipped, lowest), highest);
  const fees = feesOf(board, side, bar.date, new Big(price).times(quantity), costs.commission_bps).toNumber();
  return { fill: { quantity, price, fees }, ending: quantity < order.quantity ? 'volume' : undefined };
}

export function paperBroker(market: Market, costs: Costs): Broker {
  return {
    send: async () => undefined,
    withdraw: async () => ({ ending: 'withdrawn' }),
    async settle(order, row) {
      if (order.status === 'approved') return { ending: 'unsent' };
      const bar = market.bar(row, order.symbol);
      if (!bar) return { ending: 'no_bar' };
      return fillOn(order, bar, market.board(order.symbol), market.band(row, order.symbol), costs);
    },
  };
}
