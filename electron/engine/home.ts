import { homedir, userInfo } from 'node:os';
import { join, resolve } from 'node:path';

function appData(): string {
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** The folder that holds everything the user owns. */
export function userHome(): string {
  return resolve(process.env.SHELFLIFE_HOME || join(appData(), 'Shelflife'));
}

/** The sample is a workspace of its own, so nothing generated mixes with the user's data. */
export function sampleHome(home: string): string {
  return join(home, 'sample');
}

export function userName(): string {
  return process.env.USER || process.env.USERNAME || userInfo().username;
}
