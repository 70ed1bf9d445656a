import { contract } from '../../shared/operations/policies.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
