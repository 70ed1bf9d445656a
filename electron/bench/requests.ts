// The three ways in: a universe's registered formulas, a library, and one new formula.
import { Fault } from '../../shared/fault.ts';
import type { LibraryName } from '../../shared/formulas/names.ts';
import type { BenchResult } from '../../shared/operations/bench.ts';
import type { Input, Output } from '../../shared/operations/index.ts';
import type { Context } from '../engine/context.ts';
import { LIBRARIES } from '../formulas/libraries/index.ts';
import { artifactNamed, artifactsIn } from '../registry/artifacts.ts';
import type { Store } from '../store/store.ts';
import { benchAll, runJobs } from './bench.ts';
import { planJob, type Request } from './jobs.ts';
import { type Market, onMarket } from './market.ts';

function registeredRequests(store: Store, universe: string): Request[] {
  return artifactsIn(store, universe).flatMap((artifact) =>
    artifact.type === 'factor' && artifact.formula ? { name: artifact.name, formula: artifact.formula, artifact } : [],
  );
}

/** A library factor whose formula the user has edited keeps the user's formula. */
function libraryRequests(store: Store, universe: string, library: LibraryName): Request[] {
  return LIBRARIES[library].map((entry) => {
    const artifact = artifactNamed(store, entry.name, universe);
    return artifact?.formula ? { name: entry.name, formula: artifact.formula, artifact } : { ...entry, artifact };
  });
}

export function benchUniverse(
  context: Context,
  { universe, library, ...asked }: Input<'bench.run'>,
): Promise<BenchResult> {
  const { store } = context;
  return onMarket(context, universe, (market) => {
    const requests = library ? libraryRequests(store, universe, library) : registeredRequests(store, universe);
    return benchAll(context, market, requests, asked);
  });
}

export async function registerFormula(
  context: Context,
  market: Market,
  { name, formula, dialect, source_paper, new_version, universe, ...asked }: Input<'bench.register'>,
): Promise<Output<'bench.register'>> {
  const artifact = artifactNamed(context.store, name, universe);
  const request = { name, formula: formula.trim(), dialect, credit: source_paper || undefined, artifact };
  const job = planJob(context, market, request, asked);
  const replaces = job.isNewVersion || (artifact?.formula && artifact.formula !== request.formula);
  if (replaces && !new_version) throw new Fault('bench_name_taken', { name, universe });
  const result = await runJobs(context, market, [job]);
  const { id, version } = artifactNamed(context.store, name, universe)!;
  return { ...result, skipped: [], id, version };
}
