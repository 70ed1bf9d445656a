import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { app, nativeTheme } from 'electron';
import { type Preferences, preferences } from '../../shared/preferences.ts';

export class PreferenceFile {
  readonly #path: string;
  #current: Preferences;

  constructor(home: string) {
    this.#path = join(home, 'preferences.json');
    this.#current = this.#load();
    nativeTheme.themeSource = this.#current.theme;
  }

  get current(): Preferences {
    return this.#current;
  }

  change(changes: Partial<Preferences>): Preferences {
    if (Object.keys(changes).length === 0) return this.#current;
    this.#current = { ...this.#current, ...changes };
    nativeTheme.themeSource = this.#current.theme;
    writeFileSync(this.#path, JSON.stringify(this.#current, null, 2));
    return this.#current;
  }

  #load(): Preferences {
    try {
      return preferences.parse(JSON.parse(readFileSync(this.#path, 'utf8')));
    } catch {
      // Missing or damaged preferences must not keep the user from their data.
      return { language: app.getLocale().startsWith('zh') ? 'zh' : 'en', theme: 'system', gain: 'blue', sample: false };
    }
  }
}
