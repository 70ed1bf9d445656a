import { join } from 'node:path';

/** What an MCP client needs to start this very installation on this data folder, with nothing on the PATH. */
export function clientConfiguration(home: string, agent: string): string {
  const shelflife = {
    command: process.execPath,
    args: [join(import.meta.dirname, 'cli.js'), 'mcp', '--agent', agent],
    env: { SHELFLIFE_HOME: home, ...(process.versions.electron && { ELECTRON_RUN_AS_NODE: '1' }) },
  };
  return JSON.stringify({ mcpServers: { shelflife } }, null, 2);
}
