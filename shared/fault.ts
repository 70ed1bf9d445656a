import type { Values } from './messages/catalogue.ts';
import type { FaultCode } from './messages/index.ts';

/** A failure that the user can act on. It is put into words where it leaves the engine. */
export class Fault extends Error {
  readonly code: FaultCode;
  readonly values: Values;

  constructor(code: FaultCode, values: Values = {}) {
    super(`${code} ${JSON.stringify(values)}`);
    this.code = code;
    this.values = values;
  }
}

/** A fault as it crosses to the window, the terminal or an agent. */
export interface Problem {
  code: FaultCode;
  cause: string;
  remedy: string;
  values: Values;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };
