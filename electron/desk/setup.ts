// Making and removing desks.
import { toDate } from '../../shared/days.ts';
import { DESK_DEFAULTS, type DeskSettings } from '../../shared/desk/settings.ts';
import { Fault } from '../../shared/fault.ts';
import type { NewDesk } from '../../shared/operations/desk.ts';
import { entryOf } from '../datasets/catalog.ts';
import type { Context } from '../engine/context.ts';
import { write } from '../store/store.ts';
import { marketOf } from './market/rules.ts';
import { deleteDesk, desksWhere, insertDesk, isNameTaken, type StoredDesk } from './records/desks.ts';
import { removeLock, withDesk } from './records/locks.ts';
import { optionOf, refuseIfHalted, requireModel } from './records/options.ts';

/** A backtest's dates become those of its first and last bar, so later imports do not lengthen it. */
function spanOf(days: Int32Array, { kind, universe, from, to }: NewDesk): Pick<DeskSettings, 'from' | 'to'> {
  if (kind === 'daily') return { from: null, to: null };
  const all = Array.from(days, toDate);
  const dates = all.filter((date) => date >= (from ?? date) && date <= (to ?? date));
  if (dates.length < 2) throw new Fault('desk_no_bars', { universe, first: String(all[0]), last: String(all.at(-1)) });
  return { from: dates[0] as string, to: dates.at(-1) as string };
}

function settingsOf({ store }: Context, { name: _, ...request }: NewDesk): DeskSettings {
  const { days, symbols, files } = entryOf(store, request.universe);
  if (!files.close) throw new Fault('desk_no_close', { universe: request.universe });
  const given = Object.fromEntries(Object.entries(request).filter(([, value]) => value !== undefined)) as NewDesk;
  const settings: DeskSettings = {
    ...DESK_DEFAULTS,
    market: marketOf(symbols),
    roles: optionOf(store, 'model') ? 'model' : 'rules',
    ...given,
    ...spanOf(days, request),
    alone: false,
  };
  if (settings.roles === 'model') requireModel(store);
  if (settings.broker === 'alpaca') {
    if (settings.kind !== 'daily' || settings.market !== 'us') throw new Fault('broker_unsuited');
    const [other] = desksWhere(store, `settings ->> 'broker' = 'alpaca'`);
    if (other) throw new Fault('broker_taken', { desk: other.name });
  }
  return settings;
}

export function createDesk(context: Context, request: NewDesk): StoredDesk {
  const { store } = context;
  return write(store, () => {
    refuseIfHalted(store);
    const settings = settingsOf(context, request);
    if (request.name && isNameTaken(store, request.name)) throw new Fault('desk_name_taken', { desk: request.name });
    const stem = request.name ?? `${settings.universe.slice(0, 40)}-${settings.kind}`;
    let name = stem;
    for (let copy = 2; isNameTaken(store, name); copy++) name = `${stem}-${copy}`;
    return insertDesk(context, settings, { name });
  });
}

/** Its strategy stays in the registry, where nothing is destroyed. */
export async function removeDesk(context: Context, desk: StoredDesk): Promise<void> {
  const made = desksWhere(context.store, 'origin = ?', desk.key);
  for (const each of made) await removeDesk(context, each);
  await withDesk(context, desk, ({ settings, state }) => {
    if (settings.broker === 'alpaca' && state.orders.length > 0)
      throw new Fault('desk_orders_open', { desk: desk.name });
    deleteDesk(context.store, desk);
  });
  removeLock(context.home, desk);
}
