import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Real market data, which is not part of the project. Tests that need it are skipped where it is absent. */
export const realData = (path = '') => resolve(import.meta.dirname, '../../../shared/data', path);
export const hasRealData = existsSync(realData());
