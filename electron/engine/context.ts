import type { Say } from '../../shared/messages/index.ts';
import type { Store } from '../store/store.ts';

/** Everything an operation may know of the world. */
export interface Context {
  /** The data folder of the workspace in use. */
  readonly home: string;
  /** Opened on first use. */
  readonly store: Store;
  /** Who the audit trail names. */
  readonly actor: string;
  readonly say: Say;
  now(): Date;
  /** A key by the name of its environment variable: from the window's keychain, or else the environment. */
  secret(name: string): string | undefined;
  /** Reports how far long work has come. Throws the `cancelled` fault once the caller has given up. */
  progress(done: number, total: number): void;
}
