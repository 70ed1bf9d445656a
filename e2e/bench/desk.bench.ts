import { dateAt, randomPanel, tickers, toCsv } from '../../electron/desk/testing/prices.ts';
import { asWriter, Hub } from '../../electron/hub/hub.ts';
import { expect, measure, report, test } from './harness.ts';

const YEAR = 252;
const WARM_UP = 120;

for (const symbols of [300, 3000]) {
  test(`a rule-based year on ${symbols} symbols`, async ({ app }) => {
    const size = `${symbols} symbols, ${YEAR} bars`;
    const prices = toCsv(randomPanel(tickers(symbols), WARM_UP + YEAR, 1, 0.015));
    app.cli('import', 'prices', app.file('prices.csv', prices), '--universe', 'u');
    const backtest = (run) =>
      app.cli('desk', 'backtest', '--universe', 'u', '--from', dateAt(WARM_UP), '--name', `year ${run}`);
    const time = await measure('Desk backtest', 'command', size, backtest);
    if (symbols === 300) expect(time).toBeLessThan(5000);
    await measure('Desk comparison', 'command', size, (run) => app.cli('desk', 'compare', `year ${run}`));
    await measure('Desk timeline', 'command', size, () => app.cli('desk', 'timeline', 'year 0'));
    await measure('Desk, latest day', 'command', size, (run) => app.cli('desk', 'run', `day ${run}`), {
      before: (run) => app.cli('desk', 'create', '--universe', 'u', '--name', `day ${run}`),
    });

    const page = await app.open();
    await app.goTo('Paper desk');
    const runInWindow = async () => {
      await page.getByRole('button', { name: 'Run', exact: true }).click();
      await page.getByRole('button', { name: 'Replay', disabled: false }).waitFor();
    };
    await measure('Desk backtest', 'window', size, runInWindow, {
      before: async (run) => {
        if (run > 0) await page.getByRole('button', { name: 'All desks' }).click();
        await page.getByRole('button', { name: 'New desk' }).click();
      },
    });
  });
}

test('hub writes', () => {
  const WRITES = 1_000_000;
  const keys = tickers(1000);
  const writes = [
    (key, at) => asWriter('market_state', key, { last_price: 100 + (at % 7), volume_24h: at }),
    (key, at) => asWriter('indicators', key, { rsi: [at % 100], ma20: [at] }),
    (key, at) => asWriter('intelligence', key, { author: 'Analyst_Officer', content: `Report ${at}` }),
  ];
  const hub = new Hub();
  const started = performance.now();
  let stored = 0;
  for (let at = 0; at < WRITES; at++) {
    stored += Number(
      hub.push(writes[at % writes.length](keys[at % keys.length], at), Date.now() / 1000).status === 'ok',
    );
  }
  const rate = Math.round((1000 * WRITES) / (performance.now() - started));
  report('Hub writes', 'process', '1,000 keys, 3 namespaces', `${rate.toLocaleString('en-US')} a second`);
  expect(stored).toBe(WRITES);
  expect(rate).toBeGreaterThan(200_000);
});
