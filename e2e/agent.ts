// An agent on the built MCP server, started from the configuration that users are told to copy.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, type Shelflife } from './app.ts';

export function serverCommand(app: Shelflife, name: string) {
  return app.cli('mcp', '--agent', name, '--print-config').mcpServers.shelflife;
}

export async function connect(command, options = {}) {
  const client = new Client({ name: 'test', version: '1' }, options);
  await client.connect(new StdioClientTransport(command));
  const attempt = async (name: string, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    expect(content[0].text.length).toBeLessThanOrEqual(10_000);
    const answer = JSON.parse(content[0].text);
    expect(isError).toBe(answer.status === 'error');
    return answer;
  };
  const call = async (name: string, input = {}) => {
    const answer = await attempt(name, input);
    expect(answer.status, JSON.stringify(answer)).toBe('ok');
    return answer;
  };
  const pages = async (name: string, input = {}) => {
    const all = [await call(name, input)];
    while (!all.at(-1).complete) all.push(await call(name, { ...input, offset: all.at(-1).next_offset }));
    return all;
  };
  return { client, attempt, call, pages, [Symbol.asyncDispose]: () => client.close() };
}

export const agentOn = (app: Shelflife, name = 'scout') => connect(serverCommand(app, name));
