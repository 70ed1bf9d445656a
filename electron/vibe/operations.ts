import { contract } from '../../shared/operations/vibe.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
