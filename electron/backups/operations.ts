import { contract } from '../../shared/operations/backups.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
