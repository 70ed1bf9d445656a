import { contract } from '../../shared/operations/registry.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
