// Stores what a bench measured, inside a `write`.
import { Fault } from '../../shared/fault.ts';
import { detectDialect } from '../../shared/formulas/dialects.ts';
import type { ReadingCounts } from '../../shared/reading.ts';
import type { Context } from '../engine/context.ts';
import { artifactByKey, artifactNamed, type StoredArtifact } from '../registry/artifacts.ts';
import { editArtifact, registerArtifact, startVersion } from '../registry/editing.ts';
import { type NewReading, recordReadings, retireReadings } from '../registry/readings.ts';
import { sql } from '../store/store.ts';
import { saveBenchRecord } from './factors.ts';
import type { Job } from './jobs.ts';
import type { Market } from './market.ts';

/** The artifact at the version that the job's readings belong to. */
function settleArtifact(context: Context, universe: string, job: Job): StoredArtifact {
  const { name, formula, credit, artifact: planned } = job.request;
  const current = artifactNamed(context.store, name, universe);
  const identity = (artifact?: StoredArtifact): string => `${artifact?.key} ${artifact?.version} ${artifact?.formula}`;
  if (identity(current) !== identity(planned)) throw new Fault('bench_outdated');
  if (!current) {
    const columns_required = [...job.formula.fieldPlaces.keys()];
    return registerArtifact(context, {
      name,
      universe,
      type: 'factor',
      formula,
      source_paper: credit,
      columns_required,
    });
  }
  const artifact = editArtifact(context, current, { formula, source_paper: credit });
  if (!job.isNewVersion) return artifact;
  startVersion(context, artifact);
  return artifactByKey(context.store, artifact.key);
}

export function recordJob(context: Context, market: Market, job: Job, readings: NewReading[]): ReadingCounts {
  const { store } = context;
  const artifact = settleArtifact(context, market.universe, job);
  const { key, version } = artifact;

  const storedDays = sql<number>(
    store,
    `SELECT day FROM readings WHERE artifact = ? AND day >= ? AND source GLOB 'bench *'`,
  );
  const stored = new Set(storedDays.pluck().all(key, job.changedFrom));
  const measured = new Set(readings.map(({ day }) => day));
  for (const day of stored.difference(measured)) retireReadings(context, artifact, day, day);

  const benchType = job.record?.artifact_version === version ? 'periodic' : 'initial';
  for (const reading of readings) if (!stored.has(reading.day)) reading.bench_type = benchType;
  const counts = recordReadings(context, artifact, readings, `bench formula v${version}, data v${market.version}`);

  const { dialect, text } = job.formula;
  saveBenchRecord(store, key, {
    ...job.terms,
    dialect: dialect === detectDialect(text) ? null : dialect,
    artifact_version: version,
    data_universe: market.universe,
    data_version: market.version,
  });
  return counts;
}
