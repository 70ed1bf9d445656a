import { join } from 'node:path';
import { importHistory } from '../readings.ts';
import { expect, measure, report, test } from './harness.ts';

const REDRAW_BUDGET_MS = 500;

/** From the keystroke to the frame after the new replay is in the page, on the page's own clock. */
async function redrawTime(page, label, value) {
  const timing = page.evaluateHandle(() => ({
    done: new Promise((resolve) => {
      const results = document.querySelector('[aria-busy]');
      let typedAt = 0;
      addEventListener('input', (event) => (typedAt = event.timeStamp), { once: true, capture: true });
      new MutationObserver((_, observer) => {
        if (results.ariaBusy === 'true') return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - typedAt)));
      }).observe(results, { attributeFilter: ['aria-busy'] });
    }),
  }));
  const handle = await timing;
  await page.getByLabel(label).fill(value);
  return handle.evaluate(({ done }) => done);
}

for (const [artifacts, weeks] of [
  [20, 100],
  [1000, 500],
]) {
  test(`the policy lab and reports, with ${artifacts} artifacts`, async ({ app }) => {
    const size = `${artifacts} artifacts × ${weeks} readings`;
    importHistory(app, artifacts, weeks);
    app.cli('scan', '--apply');
    await measure('Compare a draft', 'command', size, () =>
      app.cli('policy', 'compare', 'evidence', '--set', 'to_decayed=4'),
    );
    await measure('Error rates', 'command', size, () => app.cli('policy', 'rates'));
    await measure('Diagnose', 'command', size, () => app.cli('diagnose', 'f0'));
    await measure('Health report', 'command', size, () => app.cli('report', '--out', join(app.folder, 'report.html')));
    await measure('Usable pool', 'command', size, () => app.cli('export', 'pool'));

    const page = await app.open();
    await app.goTo('Policy lab');
    for (const policy of ['evidence', 'classic']) {
      await page.getByRole('combobox', { name: 'Policy' }).selectOption(policy);
      await expect(page.locator('[aria-busy]')).toHaveAttribute('aria-busy', 'false');
      const times = [];
      // Long streaks keep every artifact alive to its last reading, which is the most work.
      for (const count of ['400', '500', '600', '700', '800'])
        times.push(await redrawTime(page, 'Critical, to disable', count));
      report(`Redraw a replay (${policy}), slowest of five`, 'window', size, `${Math.round(Math.max(...times))} ms`);
      const median = times.sort((a, b) => a - b)[2];
      report(`Redraw a replay (${policy})`, 'window', size, `${Math.round(median)} ms`);
      expect.soft(median).toBeLessThan(REDRAW_BUDGET_MS);
    }
  });
}
