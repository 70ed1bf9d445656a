import { contract } from '../../shared/operations/sample.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
