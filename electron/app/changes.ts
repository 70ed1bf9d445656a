import { statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { STORE_FILE } from '../store/store.ts';

const LOOK_EVERY_MS = 300;

/** Notices commits by any other connection: this app's workers, a command line or an agent. */
export class ChangeWatcher {
  #open: { store: Database.Database; identity: string } | undefined;
  #seen: string | undefined;

  constructor(home: () => string, onChange: () => void) {
    setInterval(() => {
      const state = this.#look(join(home(), STORE_FILE));
      if (state !== (this.#seen ?? state)) onChange();
      this.#seen = state;
    }, LOOK_EVERY_MS);
  }

  /** Lets go of the file, so that it can be removed or replaced. The next look opens it again. */
  release(): void {
    this.#open?.store.close();
    this.#open = undefined;
  }

  #look(path: string): string {
    try {
      const identity = `${path}:${statSync(path).ino}`;
      if (this.#open?.identity !== identity) this.release();
      this.#open ??= { store: new Database(path, { readonly: true, timeout: 0 }), identity };
      return `${identity}:${this.#open.store.pragma('data_version', { simple: true })}`;
    } catch {
      // Operations report what is wrong with a store; here it is only a state like any other.
      this.release();
      return 'unreadable';
    }
  }
}
