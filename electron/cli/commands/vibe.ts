import type { Terminal } from '../terminal.ts';

export function addCommands(_terminal: Terminal): void {}
