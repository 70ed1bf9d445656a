import { InvalidArgumentError } from 'commander';
import type { Terminal } from '../terminal.ts';

function agentName(text: string): string {
  if (text.trim() === '' || text.length > 100) throw new InvalidArgumentError('Use 1 to 100 characters.');
  return text.trim();
}

export function addCommands(terminal: Terminal): void {
  terminal.program
    .command('mcp')
    .description('Serve tools to an agent over MCP, on standard input and output')
    .option('--agent <name>', 'who the audit trail names, and who writes to the data hub', agentName, 'agent')
    .option('--print-config', 'print the configuration for an MCP client instead')
    .action(async ({ agent, printConfig }) => {
      if (printConfig) {
        console.log((await terminal.call('skills.agentSetup', { agent })).configuration);
        return;
      }
      const { serve } = await import('../../mcp/server.ts');
      serve(terminal.engine, { actor: agent, language: terminal.options.lang });
    });
}
