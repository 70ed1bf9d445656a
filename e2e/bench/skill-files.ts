import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Shelflife } from '../app.ts';

const SECTION = `## Step\n\nRank the **factor** across symbols, then weigh $x_i$ by [its rule](#step). 先看换手率，再看因子的衰减。\n\n| Signal | Do |\n|---|---|\n| \`warning\` | Wait for more readings |\n\n`;

export function writeSkill(app: Shelflife, name: string, bytes: number) {
  const folder = join(app.home, 'skills', name);
  const body = SECTION.repeat(Math.ceil(bytes / Buffer.byteLength(SECTION)));
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'SKILL.md'),
    `---\nname: ${name}\ndescription: Use when timing.\n---\n\n${body}token-${name}.\n`,
  );
}

/** Skills of 10 KB each, named skill-0 onwards. */
export function writeLibrary(app: Shelflife, count: number) {
  for (let index = 0; index < count; index++) writeSkill(app, `skill-${index}`, 10_000);
}
