import { contract } from '../../shared/operations/workspace.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
