import type { Faults, Messages } from './catalogue.ts';

export const messages = {} as const satisfies Messages;

export const faults = {} as const satisfies Faults;
