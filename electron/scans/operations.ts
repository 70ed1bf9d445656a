import { contract } from '../../shared/operations/scans.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
