import { contract } from '../../shared/operations/hub.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {});
