import type { z } from 'zod';
import type { Contract } from '../../shared/operations/contract.ts';
import type { Context } from './context.ts';

type Schemas = Contract[keyof Contract];

type Handler<Shape extends Schemas> = (
  context: Context,
  input: z.output<Shape['input']>,
) => z.output<Shape['output']> | Promise<z.output<Shape['output']>>;

export type Operation = Schemas & { handler: Handler<Schemas> };
export type Subject = Map<string, Operation>;

/** Joins a subject's contract to its handlers. The compiler refuses a missing or mistyped one. */
export function implement<Operations extends Record<keyof Operations, Schemas>>(
  contract: Operations,
  handlers: { [Name in keyof Operations]: Handler<Operations[Name]> },
): Subject {
  const names = Object.keys(contract) as (keyof Operations & string)[];
  return new Map(names.map((name) => [name, { ...contract[name], handler: handlers[name] as Handler<Schemas> }]));
}
