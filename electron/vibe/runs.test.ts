import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../testing/workspace.ts';

const METRICS = 'final_value,annual_return,max_drawdown,sharpe,calmar,trade_count,by_symbol';
const card = (hash) =>
  `{"backtest": {"codes": ["AAA"]}, "metrics": {"calmar": NaN}, "reproducibility": {"strategy_hash": "${hash}"}}`;

function writeRun(parent, name, { end = '2026-03-31', ...changed } = {}) {
  const folder = join(parent, 'runs', name);
  const files = {
    'state.json': '{"status": "success"}',
    'run_card.json': card('abc'),
    'artifacts/metrics.csv': `${METRICS}\n1100.5,0.12,-0.08,1.4,inf,14,"{'AAA': 3}"\n`,
    'artifacts/equity.csv': `timestamp,ret,equity\n2026-01-02,0.0,1000.0\n${end},0.1,1100.5\n`,
    ...changed,
  };
  mkdirSync(join(folder, 'artifacts'), { recursive: true });
  for (const [file, text] of Object.entries(files)) if (text !== null) writeFileSync(join(folder, file), text);
  return folder;
}

test('a run is one reading, and reruns of the same code join its strategy', async () => {
  const { call, folder } = workspace();
  const first = writeRun(folder, '20260401_090000_00_aaaaaa');
  expect(await call('vibe.import', { path: first })).toMatchObject({ runs: 1, artifacts: 1 });
  await call('registry.edit', { artifact: '20260401_090000_00_aaaaaa', changes: { name: 'trend' } });
  writeRun(folder, '20260501_090000_00_bbbbbb', { end: '2026-04-30' });
  writeRun(folder, '20260502_090000_00_cccccc', { 'run_card.json': card('other') });
  expect(await call('vibe.import', { path: folder })).toMatchObject({ runs: 2, artifacts: 1, readings: { added: 2 } });
  expect((await call('registry.show', { artifact: 'trend' })).readings).toMatchObject([
    { period_end: '2026-03-31', sharpe: 1.4, annual_return: 0.12, max_drawdown: -0.08, calmar: null },
    { period_end: '2026-04-30' },
  ]);
  expect((await call('vibe.kept', { artifact: 'trend' })).run[0]).toMatchObject({ trade_count: 14, calmar: 'inf' });
  expect(await call('vibe.import', { path: folder })).toMatchObject({ runs: 0, artifacts: 0 });
});

test('a run goes to the artifact that cites its folder, or to the one named', async () => {
  const { call, folder } = workspace();
  await call('registry.register', { name: 'cited', universe: 'US', type: 'strategy', run_dir: 'C:\\runs\\one\\' });
  await call('vibe.import', { path: writeRun(folder, 'one') });
  await call('vibe.import', { path: writeRun(folder, 'two'), name: 'named', universe: 'CN' });
  expect((await call('registry.list')).artifacts).toMatchObject([
    { name: 'cited', readings: 1 },
    { name: 'named', universe: 'CN', readings: 1 },
  ]);
});

test('a run that a bench row names goes to that artifact', async () => {
  const { call, folder } = workspace();
  await call('vibe.import', { path: join(import.meta.dirname, 'fixtures', 'store-head.db') });
  expect(await call('vibe.import', { path: writeRun(folder, '20260126_b3168a') })).toMatchObject({ artifacts: 0 });
  expect((await call('vibe.kept', { artifact: 'pair snap' })).run).toHaveLength(1);
});

test.each([
  ['exit-nonzero', { 'state.json': '{"status": "failed"}', 'artifacts/metrics.csv': null }],
  ['exit-nonzero', { 'state.json': null }],
  ['metrics-missing', { 'artifacts/metrics.csv': null }],
  ['metrics-missing', { 'artifacts/metrics.csv': `${METRICS}\n` }],
  ['zero-trades', { 'artifacts/metrics.csv': `${METRICS}\n1000,0,0,0,0,0,\n`, 'artifacts/equity.csv': null }],
  ['equity-empty', { 'artifacts/equity.csv': 'timestamp,ret,equity\n' }],
  ['equity-empty', { 'artifacts/equity.csv': '' }],
  [
    'equity-nan',
    { 'artifacts/equity.csv': 'timestamp,ret,equity\n2026-01-02,0,1000\n2026-01-05,0,\n2026-01-06,0,1000\n' },
  ],
  ['equity-nan', { 'artifacts/equity.csv': 'timestamp,ret,equity\n2026-01-02,0,1000\n2026-01-05,,\n' }],
])('the gate %s refuses a lone run, and skips one among others', async (gate, files) => {
  const { call, folder, refusal } = workspace();
  expect((await refusal('vibe.import', { path: writeRun(folder, 'bad', files) })).cause).toContain(`hard-gate:${gate}`);
  writeRun(folder, 'good');
  expect(await call('vibe.import', { path: join(folder, 'runs') })).toMatchObject({
    runs: 1,
    skipped: [{ name: 'bad', reason: expect.stringContaining(`hard-gate:${gate}`) }],
  });
});
