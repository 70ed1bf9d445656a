import * as checker from './skills/checker.ts';
import * as library from './skills/library.ts';
import * as screen from './skills/screen.ts';

export const messages = { ...checker.messages, ...library.messages, ...screen.messages } as const;

export { faults } from './skills/faults.ts';
