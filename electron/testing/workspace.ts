import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Engine, findOperation } from '../engine/engine.ts';

export { hasRealData, realData } from './real-data.ts';

/** An empty workspace on real SQLite, with a clock that the test sets. It goes when the test ends. */
export function workspace(now = '2030-01-01T12:00:00Z') {
  const folder = mkdtempSync(join(tmpdir(), 'shelflife-test-'));
  const engine = new Engine(join(folder, 'home'));
  const clock = { now: new Date(now) };
  const caller = { actor: 'tester', language: 'en', now: () => clock.now };
  onTestFinished(() => {
    engine.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return {
    folder,
    engine,
    clock,
    context: engine.context(caller),
    /** Runs an operation that must succeed, and holds its output to the contract. */
    async call(name, input = {}) {
      const result = await engine.call(name, input, caller);
      if (!result.ok) throw new Error(`${result.problem.code}: ${result.problem.cause}`);
      (await findOperation(name)).output.parse(result.value);
      return result.value;
    },
    /** Runs an operation that must fail, and returns its problem. */
    async refusal(name, input = {}) {
      const result = await engine.call(name, input, caller);
      if (result.ok) throw new Error(`${name} succeeded`);
      return result.problem;
    },
    file(name, content) {
      writeFileSync(join(folder, name), Array.isArray(content) ? `${content.join('\n')}\n` : content);
      return join(folder, name);
    },
  };
}
