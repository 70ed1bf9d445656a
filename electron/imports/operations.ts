import { contract } from '../../shared/operations/imports.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
