import { contract } from '../../shared/operations/scans.ts';
import { implement } from '../engine/subject.ts';
import { replayAll } from './replay.ts';
import { dismiss, scan } from './scan.ts';

export const operations = implement(contract, {
  'scans.run': scan,
  'scans.dismiss': dismiss,
  'scans.replay': replayAll,
});
