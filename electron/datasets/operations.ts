import { contract } from '../../shared/operations/datasets.ts';
import { implement } from '../engine/subject.ts';
import { listDatasets } from './catalog.ts';

export const operations = implement(contract, {
  'datasets.list': (context) => ({ datasets: listDatasets(context) }),
});
