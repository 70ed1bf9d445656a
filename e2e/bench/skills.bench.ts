import { expect, measure, report, test } from './harness.ts';
import { writeLibrary, writeSkill } from './skill-files.ts';

const median = (times: number[]) => `${Math.round(times.toSorted((a, b) => a - b)[times.length >> 1])} ms`;

for (const count of [100, 1000]) {
  const size = `${count.toLocaleString('en-US')} skills of 10 KB`;
  test(`the library with ${size}`, async ({ app }) => {
    writeLibrary(app, count);
    await measure('Index new skills', 'command', size, () => app.cli('skills', 'list'), { runs: 1 });
    await measure('List skills', 'command', size, () => app.cli('skills', 'list'));
    await measure('Search skills', 'command', size, () => app.cli('skills', 'list', 'token-skill-7.'));
    await measure('Load a skill', 'command', size, () => app.cli('skills', 'load', 'skill-7'));
    await measure('Patch a skill', 'command', size, () =>
      app.cli('skills', 'patch', 'skill-7', '--find', 'Rank', '--replace', 'Sort'),
    );
    await measure('Check a folder of skills', 'command', size, () => app.cli('skills', 'check', `${app.home}/skills`));

    const page = await app.open();
    await app.goTo('Skills');
    await page.getByText('No problems').waitFor();
    // Timed in the page, from the input to the frame that shows the new count.
    const search = (query: string, found: number) =>
      page.getByRole('searchbox').evaluate(
        async (input, [text, expected]) => {
          const start = performance.now();
          Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, text);
          input.dispatchEvent(new Event('input', { bubbles: true }));
          const footer = () => document.querySelector('[role=listbox] + p')?.textContent;
          do await new Promise(requestAnimationFrame);
          while (Number.parseInt(footer(), 10) !== expected);
          return performance.now() - start;
        },
        [query, found],
      );
    const times = { 'Search skills, one match': [], 'Search skills, all match': [], 'List skills': [] };
    for (let run = 0; run < 7; run++) {
      times['Search skills, one match'].push(await search(`token-skill-${run}.`, 1));
      times['Search skills, all match'].push(await search('衰减', count));
      times['List skills'].push(await search('', count + 10));
    }
    for (const [what, taken] of Object.entries(times)) report(what, 'window', size, median(taken));
  });
}

for (const kilobytes of [20, 200]) {
  const size = `a skill of ${kilobytes} KB`;
  test(`the editor with ${size}`, async ({ app }) => {
    writeSkill(app, 'long', kilobytes * 1000);
    const page = await app.open();
    await app.goTo('Skills');
    await page.getByText('No problems').waitFor();
    const editor = page.getByRole('textbox', { name: 'SKILL.md' });
    const open = async () => {
      await page.getByRole('option', { name: /^long/ }).click();
      await page
        .getByRole('region', { name: 'Preview' })
        .getByRole('heading', { name: 'Step', exact: true })
        .first()
        .waitFor();
    };
    await measure('Open a skill', 'window', size, open, {
      before: () => page.getByRole('option', { name: 'desk-risk' }).click(),
    });

    await editor.press('Control+End');
    await page.evaluate(() => {
      window.delays = [];
      // A task queued from a frame callback runs once that frame has been drawn.
      const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));
      addEventListener(
        'keydown',
        ({ timeStamp }) => afterPaint(() => window.delays.push(performance.now() - timeStamp)),
        true,
      );
    });
    // The pauses between words let the preview and the checker run, as they do for a person.
    for (let word = 0; word < 20; word++) {
      await page.keyboard.type('typing ', { delay: 60 });
      await page.waitForTimeout(100 + 10 * word);
    }
    const delays = (await page.evaluate(() => window.delays)).sort((a, b) => a - b);
    const slow = Math.round(delays[Math.floor(delays.length * 0.95)]);
    report('Key press to frame', 'window', size, `${median(delays)}; 95th percentile ${slow} ms`);
    const save = async (run: number) => {
      await page.keyboard.press('Control+s');
      await expect(page.getByText(`as version ${run + 2}`)).toBeVisible();
    };
    await measure('Save a skill', 'window', size, save, { before: () => page.keyboard.type('x') });
  });
}
