import { contract } from '../../shared/operations/desk.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
