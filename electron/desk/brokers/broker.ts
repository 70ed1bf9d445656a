import type { Ending, Fill, Order } from '../../../shared/desk/journal.ts';

/** How an order ended. There is an `ending` unless it filled in full. */
export interface Outcome {
  fill?: Omit<Fill, 'date'>;
  ending?: Ending;
  rejected?: boolean;
  detail?: string;
}

/** Every call may be repeated after a crash, and has its effect once. */
export interface Broker {
  /** Nothing, if the order is now working. */
  send(order: Order): Promise<Outcome | undefined>;
  /** Ends an order whose bar has closed. */
  settle(order: Order, row: number): Promise<Outcome>;
  /** Ends an order at once. */
  withdraw(order: Order): Promise<Outcome>;
}
