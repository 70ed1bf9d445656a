// A desk's state, with what has happened since it was last stored.
import Big from 'big.js';
import type { Happening, Order } from '../../../shared/desk/journal.ts';
import type { Outcome } from '../brokers/broker.ts';
import { book } from '../ledger.ts';
import type { DeskState } from './state.ts';

export interface Unsaved {
  journal: { date: string; happening: Happening }[];
  orders: Map<string, Order>;
  equity: { date: string; cash: number; equity: number }[];
}

export type Terms = Pick<
  Order,
  'symbol' | 'side' | 'quantity' | 'type' | 'limit_price' | 'ceiling' | 'reason' | 'forced' | 'parent'
>;

const RECENT_TRADES = 20;

const nothingUnsaved = (): Unsaved => ({ journal: [], orders: new Map(), equity: [] });

export class Books {
  readonly deskId: string;
  readonly state: DeskState;
  #unsaved = nothingUnsaved();

  constructor(deskId: string, state: DeskState) {
    this.deskId = deskId;
    this.state = state;
  }

  get date(): string {
    return this.state.date as string;
  }

  takeUnsaved(): Unsaved {
    const unsaved = this.#unsaved;
    this.#unsaved = nothingUnsaved();
    return unsaved;
  }

  note(happening: Happening): void {
    if (happening.kind === 'failure') this.state.tally.failures += 1;
    this.#unsaved.journal.push({ date: this.date, happening });
  }

  noteEquity(equity: number): void {
    const { state } = this;
    state.peak = Math.max(state.peak, equity);
    state.tally.bars += 1;
    state.tally.maxDrawdown = Math.min(state.tally.maxDrawdown, equity / state.peak - 1);
    this.#unsaved.equity.push({ date: this.date, cash: Number(state.account.cash), equity });
  }

  /** The id is stored with the order before it is sent, so a second try after a crash carries the same one. */
  approve(terms: Terms): void {
    const id = `${this.deskId}-${++this.state.ordersMade}`;
    const order: Order = { id, date: this.date, ...terms, status: 'approved', fill: null, ending: null, detail: null };
    this.state.orders.push(order);
    this.#unsaved.orders.set(id, order);
  }

  opened(order: Order): void {
    order.status = 'open';
    this.#unsaved.orders.set(order.id, order);
    this.note({ kind: 'order', symbol: order.symbol, order: { ...order } });
  }

  close(order: Order, { fill, ending, rejected, detail }: Outcome): void {
    const { symbol } = order;
    const unfilled = rejected ? 'rejected' : 'cancelled';
    order.status = !fill ? unfilled : ending ? 'partial' : 'filled';
    Object.assign(order, {
      fill: fill ? { date: this.date, ...fill } : null,
      ending: ending ?? null,
      detail: detail ?? null,
    });
    this.state.orders = this.state.orders.filter((other) => other !== order);
    this.#unsaved.orders.set(order.id, order);
    this.note({ kind: fill ? 'fill' : 'unfilled', symbol, order });
    this.#book(order);
  }

  #book({ symbol, side, fill, forced }: Order): void {
    if (!fill) return;
    const { account, tally, recentTrades } = this.state;
    const result = book(account, symbol, side, fill);
    recentTrades.push({ date: fill.date, symbol, side, quantity: fill.quantity, price: fill.price, forced });
    recentTrades.splice(0, recentTrades.length - RECENT_TRADES);
    tally.fills += 1;
    tally.fees = new Big(tally.fees).plus(fill.fees).toNumber();
    if (result === undefined) return;
    tally.trades += 1;
    tally[result > 0 ? 'wins' : 'losses'] += 1;
    tally.lossTotal += Math.min(result, 0);
  }
}
