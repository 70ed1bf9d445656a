import type { Contract } from './contract.ts';

export const contract = {} satisfies Contract;
