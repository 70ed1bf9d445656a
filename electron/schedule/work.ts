// What a job does, in order: read, bench, scan, run a desk.
import { whole } from '../../shared/format.ts';
import { describeBench } from '../../shared/formulas/remarks.ts';
import type { JobSettings } from '../../shared/operations/schedule.ts';
import { refreshBench } from '../bench/refresh.ts';
import { listDatasets } from '../datasets/catalog.ts';
import { findDesk } from '../desk/records/desks.ts';
import type { Context } from '../engine/context.ts';
import { scan } from '../scans/scan.ts';
import { type StoredJob, sourcesOf } from './jobs.ts';
import type { Journal } from './journal.ts';
import { noteStalePrices, readSource } from './reading.ts';

async function benchAll(context: Context, only: string | null, journal: Journal): Promise<void> {
  for (const universe of only === null ? listDatasets(context).map((dataset) => dataset.universe) : [only]) {
    await journal.step('bench', universe, async () => {
      const result = await refreshBench(context, universe);
      return result ? describeBench(result, context.say) : undefined;
    });
  }
}

function scanAll(context: Context, settings: JobSettings, journal: Journal): string {
  const { say } = context;
  const apply = settings.scan === 'apply';
  const { summary, as_of, artifacts } = scan(context, { apply, universe: settings.universe ?? undefined });
  let count = 0;
  for (const { id, name, cause, transitions } of artifacts) {
    if (cause === 'stale') journal.found('stale', id, name);
    const last = transitions.at(-1);
    if (!last) continue;
    count += transitions.length;
    journal.found(
      apply ? 'applied' : 'recommended',
      `${id} ${last.to} ${last.period_end}`,
      `${name} → ${say(`status.${last.to}`)}`,
    );
  }
  const outcome = count === 0 ? say('scan.nothingDue') : say(apply ? 'scan.applied' : 'job.recommended', { count });
  return `${say('scan.summary', { ...summary, as_of })} ${outcome}`;
}

async function advanceDesk(context: Context, name: string): Promise<string> {
  const [{ runDesk }, { deskView }] = await Promise.all([import('../desk/run.ts'), import('../desk/records/views.ts')]);
  const { date, summary } = deskView(context, await runDesk(context, findDesk(context.store, name)));
  return context.say('job.deskRan', { date: date ?? '', equity: whole(summary.equity) });
}

export async function doWork(
  context: Context,
  { id, settings }: StoredJob,
  byHand: boolean,
  journal: Journal,
): Promise<void> {
  const sources = sourcesOf(context.store, id);
  for (const source of sources) await readSource(context, source, byHand, journal);
  noteStalePrices(context, sources, journal);
  if (settings.bench) await benchAll(context, settings.universe, journal);
  if (settings.scan !== 'none') await journal.step('scan', '', () => scanAll(context, settings, journal));
  const { desk } = settings;
  if (desk === null) return;
  // It would trade on prices or states that are not up to date.
  await journal.step('desk', desk, () =>
    journal.hasFailed ? context.say('job.deskSkipped') : advanceDesk(context, desk),
  );
}
