import { Fault } from '../../shared/fault.ts';
import type { MoveReport, MoveRequest } from '../../shared/operations/vibe.ts';
import type { Context } from '../engine/context.ts';
import { rehearse, write } from '../store/store.ts';
import { importDatabase } from './database.ts';
import { locate, usualDatabase } from './locate.ts';
import { withPrivateCopy } from './private-copy.ts';
import { importRuns, readRuns } from './runs.ts';

export async function moveIn(context: Context, request: MoveRequest): Promise<MoveReport> {
  const source = locate(request.path ?? usualDatabase());
  const store = (work: () => MoveReport): MoveReport => (request.preview ? rehearse : write)(context.store, work);
  if ('database' in source) {
    if (request.name ?? request.universe) throw new Fault('vibe_runs_only');
    return withPrivateCopy(source.database, (copy) => store(() => importDatabase(context, copy)));
  }
  const runs = await readRuns(context, 'run' in source ? [source.run] : source.runs);
  const [refused] = runs.skipped;
  if ('run' in source && refused) throw new Fault('vibe_run_refused', refused);
  return store(() => importRuns(context, runs, request));
}
