import { messages as journal } from './desk/journal.ts';
import { messages as screens } from './desk/screens.ts';

export { faults } from './desk/faults.ts';

export const messages = { ...journal, ...screens } as const;
