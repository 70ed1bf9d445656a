import { Server, type ServerContext, type Tool as ToolListing } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { Fault } from '../../shared/fault.ts';
import { translator } from '../../shared/messages/index.ts';
import type { Caller, Engine } from '../engine/engine.ts';
import { resident } from '../hub/member.ts';
import { Refusal, type Session } from './tool.ts';
import { TOOLS, Toolbox } from './toolbox.ts';

const INSTRUCTIONS = `Shelflife tracks which factors and strategies still work. Call list_skills, and load the skill that \
fits before you start a task. Every result is JSON. Where "complete" is false, repeat the call with offset set to \
"next_offset".`;

const PROGRESS_EVERY_MS = 1000;

function listTools(): ToolListing[] {
  return [...TOOLS].map(([name, { description, input, writes }]) => ({
    name,
    description,
    inputSchema: z.toJSONSchema(input, { io: 'input' }) as ToolListing['inputSchema'],
    annotations: { readOnlyHint: writes === false, openWorldHint: false },
  }));
}

function sessionFor(engine: Engine, agent: Caller, { signal, notify, _meta }: ServerContext['mcpReq']): Session {
  let reportedAt = performance.now();
  const progress = (done: number, total: number): void => {
    if (signal.aborted) throw new Fault('cancelled');
    if (_meta?.progressToken === undefined || performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    const params = { progressToken: _meta.progressToken, progress: done, total };
    notify({ method: 'notifications/progress', params }).catch(console.error);
  };
  return {
    say: translator(agent.language),
    async call(name, input) {
      const result = await engine.call(name, input, { ...agent, progress });
      if (!result.ok) throw new Refusal(result.problem);
      return result.value;
    },
  };
}

/** Serves on standard input and output until the client closes them. */
export function serve(engine: Engine, agent: Caller): void {
  // With a copy here, the hub outlives whichever process hosts it. A tool that needs it reports any failure.
  resident(engine.home)
    .join()
    .catch(() => {});
  const toolbox = new Toolbox();
  serveStdio(
    () => {
      // The high-level server checks arguments itself and refuses in prose, where every answer here is JSON.
      const server = new Server(
        { name: manifest.name, version: manifest.version },
        { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
      );
      server.setRequestHandler('tools/list', () => ({ tools: listTools() }));
      server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
        const answer = await toolbox.answer(sessionFor(engine, agent, mcpReq), params.name, params.arguments ?? {});
        return { content: [{ type: 'text', text: JSON.stringify(answer) }], isError: answer.status === 'error' };
      });
      return server;
    },
    { onerror: console.error },
  );
}
