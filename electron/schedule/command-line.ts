import type { ProgramCall } from '../engine/self.ts';

function posixWord(text: string): string {
  return /^[\w./:=-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** One line for the system's scheduler, which has neither the user's PATH nor their environment. */
export function commandLine({ command, args, env }: ProgramCall): string {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  if (process.platform !== 'win32') return ['env', ...settings, command, ...args].map(posixWord).join(' ');
  // A Windows path cannot hold a quotation mark.
  const call = [command, ...args].map((word) => `"${word}"`).join(' ');
  return `cmd /s /c "${[...settings.map((setting) => `set "${setting}"`), call].join(' && ')}"`;
}
