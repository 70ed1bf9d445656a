import type { ModelSettings } from '../../../shared/desk/settings.ts';
import { Fault } from '../../../shared/fault.ts';
import { type Store, sql } from '../../store/store.ts';

interface Options {
  model: ModelSettings;
  halted: boolean;
}

export function optionOf<Name extends keyof Options>(store: Store, name: Name): Options[Name] | null {
  return JSON.parse(sql<string>(store, 'SELECT value FROM desk_options WHERE name = ?').pluck().get(name) ?? 'null');
}

export function setOption<Name extends keyof Options>(store: Store, name: Name, value: Options[Name] | null): void {
  sql(store, 'INSERT OR REPLACE INTO desk_options VALUES (?, ?)').run(name, JSON.stringify(value));
}

export function requireModel(store: Store): ModelSettings {
  const model = optionOf(store, 'model');
  if (!model) throw new Fault('model_unset');
  return model;
}

export function refuseIfHalted(store: Store): void {
  if (optionOf(store, 'halted')) throw new Fault('desk_halted');
}
