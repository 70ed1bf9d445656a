// Desks as they are stored. A save is one transaction, so a step is there whole or not at all.
import { randomBytes } from 'node:crypto';
import type { DeskSettings } from '../../../shared/desk/settings.ts';
import { Fault } from '../../../shared/fault.ts';
import type { DeskStatus } from '../../../shared/operations/desk.ts';
import type { Context } from '../../engine/context.ts';
import { type Store, sql, write } from '../../store/store.ts';
import type { Books } from '../pipeline/books.ts';
import { type DeskState, startingState } from '../pipeline/state.ts';

export interface StoredDesk {
  key: number;
  id: string;
  name: string;
  settings: DeskSettings;
  state: DeskState;
  status: DeskStatus;
  problem: Pick<Fault, 'code' | 'values'> | null;
  origin: number | null;
  artifact: number | null;
}

type Row = Omit<StoredDesk, 'settings' | 'state' | 'problem'> & {
  settings: string;
  state: string;
  problem: string | null;
};

/** Newest first. */
export function desksWhere(store: Store, condition: string, ...values: unknown[]): StoredDesk[] {
  return sql<Row>(store, `SELECT * FROM desks WHERE ${condition} ORDER BY key DESC`)
    .all(...values)
    .map((row) => ({
      ...row,
      settings: JSON.parse(row.settings),
      state: JSON.parse(row.state),
      problem: JSON.parse(row.problem ?? 'null'),
    }));
}

export function findDesk(store: Store, desk: string): StoredDesk {
  const found = desksWhere(store, 'id = ?', desk)[0] ?? desksWhere(store, 'name = ?', desk)[0];
  if (!found) throw new Fault('desk_unknown', { desk });
  return found;
}

export function isNameTaken(store: Store, name: string): boolean {
  return sql(store, 'SELECT 1 FROM desks WHERE name = ?').get(name) !== undefined;
}

/** A desk made for another, its `origin`, is not listed and goes by its id. */
export function insertDesk(
  context: Context,
  settings: DeskSettings,
  label: { name: string } | { origin: number },
): StoredDesk {
  const id = `desk_${randomBytes(6).toString('hex')}`;
  const { name, origin } = { name: id, origin: null, ...label };
  sql(context.store, 'INSERT INTO desks (id, name, settings, state, origin, created_at) VALUES (?, ?, ?, ?, ?, ?)').run(
    id,
    name,
    JSON.stringify(settings),
    JSON.stringify(startingState(settings.cash)),
    origin,
    context.now().toISOString(),
  );
  return findDesk(context.store, id);
}

export function deleteDesk(store: Store, { key }: StoredDesk): void {
  sql(store, 'DELETE FROM desks WHERE key = ?').run(key);
}

export function setStatus(
  store: Store,
  { key }: StoredDesk,
  status: DeskStatus,
  problem?: StoredDesk['problem'],
): void {
  const stored = problem && JSON.stringify({ code: problem.code, values: problem.values });
  sql(store, 'UPDATE desks SET status = ?, problem = ? WHERE key = ?').run(status, stored, key);
}

export function saveBooks(store: Store, { key }: StoredDesk, books: Books): void {
  const { journal, orders, equity } = books.takeUnsaved();
  const addEntry = sql(store, 'INSERT INTO desk_journal (desk, date, kind, symbol, happening) VALUES (?, ?, ?, ?, ?)');
  const putOrder = sql(
    store,
    'INSERT INTO desk_orders (id, desk, body) VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body',
  );
  const addEquity = sql(store, 'INSERT INTO desk_equity VALUES (?, ?, ?, ?)');
  write(store, () => {
    sql(store, 'UPDATE desks SET state = ? WHERE key = ?').run(JSON.stringify(books.state), key);
    for (const { date, happening } of journal) {
      addEntry.run(
        key,
        date,
        happening.kind,
        'symbol' in happening ? happening.symbol : null,
        JSON.stringify(happening),
      );
    }
    for (const order of orders.values()) putOrder.run(order.id, key, JSON.stringify(order));
    for (const point of equity) addEquity.run(key, point.date, point.cash, point.equity);
  });
}
