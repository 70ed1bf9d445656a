import * as checker from './skills/checker.ts';
import * as library from './skills/library.ts';

export const messages = { ...checker.messages, ...library.messages } as const;

export { faults } from './skills/faults.ts';
