import { contract } from '../../shared/operations/schedule.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
