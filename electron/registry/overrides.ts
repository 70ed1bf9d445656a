import { Fault } from '../../shared/fault.ts';
import type { Context } from '../engine/context.ts';
import { artifactByKey, type StoredArtifact } from './artifacts.ts';
import { advanceCursor, lastReadingBy } from './cursors.ts';
import { recordEvent, today } from './events.ts';

/** Enables or disables by hand. The user has seen the readings so far, so no scan overrules the choice with them. */
export function override(
  context: Context,
  artifact: StoredArtifact,
  to: 'active' | 'disabled',
  reason: string,
): StoredArtifact {
  const { store } = context;
  const { key, name, status } = artifact;
  if (artifact.archived_at !== null) throw new Fault('artifact_archived', { name });
  if (to === 'active' && artifact.validation_status === 'rejected') throw new Fault('rejected_artifact', { name });
  const after = lastReadingBy(store, key, today(context));
  recordEvent(context, artifact, { kind: 'manual', after, from: status, to, reason });
  advanceCursor(store, key, after);
  return artifactByKey(store, key);
}
