import { writeFile } from 'atomically';
import { contract } from '../../shared/operations/workspace.ts';
import { implement } from '../engine/subject.ts';

export const operations = implement(contract, {
  'workspace.saveCsv': async (_, { path, rows }) => {
    const { toCsv } = await import('../tables/write.ts');
    // Excel reads a CSV as UTF-8 only when it starts with a byte order mark.
    await writeFile(path, `\ufeff${toCsv(rows)}`);
    return {};
  },
});
