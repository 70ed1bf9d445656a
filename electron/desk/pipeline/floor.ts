// Everything that the steps of a run work with.
import Big from 'big.js';
import type { Basis } from '../../../shared/desk/journal.ts';
import type { DeskSettings } from '../../../shared/desk/settings.ts';
import type { Context } from '../../engine/context.ts';
import type { Broker } from '../brokers/broker.ts';
import type { Book, Stance } from '../limits.ts';
import type { Market } from '../market/market.ts';
import { feesOf, LOTS } from '../market/rules.ts';
import type { Mind } from '../roles/mind.ts';
import type { Books } from './books.ts';
import type { Channel } from './channel.ts';
import type { Signals } from './signals.ts';
import type { Stage } from './state.ts';

export interface Floor {
  context: Context;
  settings: DeskSettings;
  books: Books;
  market: Market;
  broker: Broker;
  mind: Mind;
  channel: Channel;
  skills: Basis['skills'];
  signalsOn(row: number): Signals;
  /** Whether orders are made after this bar: all but a backtest's last, and only the latest of a daily desk. */
  decidesOn(row: number): boolean;
  /** Whether the registry has retired this desk's own strategy. */
  isRetired: boolean;
}

/** Does one stage of the bar in `row`, and names the next. */
export type Step = (floor: Floor, row: number) => Promise<Stage>;

export function basisOn({ market, signalsOn, skills, mind }: Floor, row: number): Basis {
  return { data_version: market.version, factors: signalsOn(row).factors, skills, model: mind.model };
}

export function bookOf({ books, market, settings }: Floor): Book {
  return {
    account: books.state.account,
    pending: [...books.state.orders],
    sectorOf: (symbol) => market.sector(symbol),
    lotOf: (symbol) => LOTS[market.board(symbol)],
    feesOn: (symbol, value) =>
      feesOf(market.board(symbol), 'buy', books.date, new Big(value), settings.commission_bps).toNumber(),
  };
}

/** Anyone's lock or allowance in the hub binds. The desk's own guard is also read directly, so no agent can lift it. */
export async function stanceOf({ channel, books, isRetired }: Floor): Promise<Stance> {
  const audits = await channel.audits();
  const ownBars = [
    ...(books.state.guard.reduceOnly ? ['reduce_only' as const] : []),
    ...(isRetired ? ['retired' as const] : []),
  ];
  const isLocked = audits.global?.global_lock || (audits.own?.global_lock && ownBars.length === 0);
  return {
    bars: isLocked ? [...ownBars, 'global_lock'] : ownBars,
    allowance: Math.min(
      ...[audits.global, audits.own].map((audit) => audit?.max_position_allowance ?? Number.POSITIVE_INFINITY),
    ),
  };
}

/** Waits for all before it fails, so that nothing is still at work when the run ends. */
export async function all<Item, Value>(items: readonly Item[], work: (item: Item) => Promise<Value>): Promise<Value[]> {
  const results = await Promise.allSettled(items.map(work));
  return results.map((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}
