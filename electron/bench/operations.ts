import { contract } from '../../shared/operations/bench.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
