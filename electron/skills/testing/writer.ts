// A process that keeps changing one skill, and prints a line for each change that was acknowledged.
import { writeSync } from 'node:fs';
import { Engine } from '../../engine/engine.ts';

const [home, actor, steps] = process.argv.slice(2);
const engine = new Engine(home);
for (const [operation, input] of JSON.parse(steps)) {
  const result = await engine.call(operation, input, { actor, language: 'en' });
  if (!result.ok) throw new Error(result.problem.cause);
  if (result.value.number) writeSync(1, `${result.value.number}\n`);
}
