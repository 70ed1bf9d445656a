// Keys are encrypted by the system's keychain. They reach operations, but never the store, a log or the window.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { safeStorage } from 'electron';
import { Fault } from '../../shared/fault.ts';
import type { Output } from '../../shared/operations/index.ts';

export class Keychain {
  readonly #path: string;
  #unlocked: Record<string, string> | undefined;

  constructor(home: string) {
    this.#path = join(home, 'keys.bin');
  }

  get secrets(): Record<string, string> {
    this.#unlocked ??= this.#unlock();
    return this.#unlocked;
  }

  describe(): Output<'host.secrets'> {
    // Without a keyring, Linux would "encrypt" with a fixed password.
    const isReal = process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text';
    return { available: isReal && safeStorage.isEncryptionAvailable(), stored: Object.keys(this.secrets) };
  }

  set(name: string, value: string | null): Output<'host.secrets'> {
    if (!this.describe().available) throw new Fault('no_keychain', { name });
    const { [name]: _, ...others } = this.secrets;
    const secrets = value === null ? others : { ...others, [name]: value };
    writeFileSync(this.#path, safeStorage.encryptString(JSON.stringify(secrets)), { mode: 0o600 });
    this.#unlocked = secrets;
    return this.describe();
  }

  #unlock(): Record<string, string> {
    try {
      return existsSync(this.#path) ? JSON.parse(safeStorage.decryptString(readFileSync(this.#path))) : {};
    } catch {
      // The folder came from another machine or account, so the keys must be entered again.
      return {};
    }
  }
}
