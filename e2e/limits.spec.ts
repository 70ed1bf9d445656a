import { truncateSync } from 'node:fs';
import { connect, serverCommand } from './agent.ts';
import { expect, test } from './app.ts';
import { priceRows } from './prices.ts';

// Far less than any of these inputs would need, so each must be refused before it is taken in.
test.beforeEach(({ app }) => {
  app.env.NODE_OPTIONS = '--max-old-space-size=96';
});

test('input past a stated limit is refused by name, under a memory cap', ({ app }) => {
  app.cli('import', 'prices', app.file('p.csv', priceRows(6, 30)), '--universe', 'u');
  const grown = (name, start, bytes) => {
    const path = app.file(name, start);
    truncateSync(path, bytes);
    return path;
  };
  const evaluate = (formula) => ['eval', '--universe', 'u', `--formula=${formula}`];
  for (const [args, limit] of [
    [['import', 'prices', grown('huge.csv', priceRows(6, 30), 5 * 2 ** 30), '--universe', 'u'], /4 GB/],
    [['skills', 'save', 'huge', grown('huge.md', '# Huge\n', 2 ** 30)], /1 MB/],
    [evaluate(`${'abs('.repeat(500)}close${')'.repeat(500)}`), /deep/],
    [evaluate('sum(close, 100000000)'), /from 1 to 10000/],
  ]) {
    expect(app.attempt(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(limit) });
  }
});

test('a full hub refuses one more key', async ({ app }) => {
  const server = serverCommand(app, 'Default_Orchestrator');
  await using agent = await connect({ ...server, env: { ...server.env, ...app.env } });
  const quote = (key) => ({ category: 'market_state', key, data: { last_price: 1 } });
  for (let key = 0; key < 10_000; key++)
    await agent.client.callTool({ name: 'push_data', arguments: quote(`S${key}`) });
  expect(JSON.stringify(await agent.attempt('push_data', quote('one more')))).toMatch(/VALIDATION_ERROR.*10,?000/);
});
