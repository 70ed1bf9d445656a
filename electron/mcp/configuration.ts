import { ownCommand } from '../engine/self.ts';

export function clientConfiguration(home: string, agent: string): string {
  return JSON.stringify({ mcpServers: { shelflife: ownCommand(home, ['mcp', '--agent', agent]) } }, null, 2);
}
