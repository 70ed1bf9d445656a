import { contract } from '../../shared/operations/reports.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
