import { contract } from '../../shared/operations/skills.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
