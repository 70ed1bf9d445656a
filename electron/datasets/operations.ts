import { contract } from '../../shared/operations/datasets.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
