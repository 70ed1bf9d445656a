import { join } from 'node:path';

export interface ProgramCall {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** How another program runs a command of this very installation on a data folder, with nothing on the PATH. */
export function ownCommand(home: string, args: string[]): ProgramCall {
  const env = { SHELFLIFE_HOME: home };
  if (!import.meta.dirname.includes('app.asar')) {
    const asNode = process.versions.electron && { ELECTRON_RUN_AS_NODE: '1' };
    return {
      command: process.execPath,
      args: [join(import.meta.dirname, 'cli.js'), ...args],
      env: { ...env, ...asNode },
    };
  }
  // Chromium needs to be told that there may be no display, and refuses to start its sandbox as root.
  const switches = [
    '--disable-gpu',
    '--log-level=3',
    process.platform === 'linux' && '--ozone-platform=headless',
    process.getuid?.() === 0 && '--no-sandbox',
  ];
  return {
    command: process.env.APPIMAGE ?? process.execPath,
    args: [...switches.filter((one) => one !== false), '--', ...args],
    env,
  };
}
