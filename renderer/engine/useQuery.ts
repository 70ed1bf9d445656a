import { useEffect, useRef, useState } from 'react';
import type { Problem } from '../../shared/fault.ts';
import type { Input, OperationName, Output } from '../../shared/operations/index.ts';
import { start, useRevision } from './bridge.ts';
import { usePreferences } from './preferences.ts';

export interface Query<Value> {
  /** The last answer. It stays while a newer one is fetched. */
  data: Value | undefined;
  problem: Problem | undefined;
  /** True until the present input has its first answer. */
  loading: boolean;
  reload(): void;
}

interface Options {
  /** Waits this long after the input last changed. */
  debounceMs?: number;
  /** Also asks again at this interval, for what is not in the store. */
  everyMs?: number;
  /** False for costly work that should not run again whenever anything is stored. */
  live?: boolean;
}

/** The answer to an operation that only reads, kept up to date. A null input asks nothing. */
export function useQuery<Name extends OperationName>(
  name: Name,
  input: Input<Name> | null,
  { debounceMs = 0, everyMs, live = true }: Options = {},
): Query<Output<Name>> {
  const language = usePreferences((preferences) => preferences.language);
  const question = input === null ? null : JSON.stringify([input, language]);
  const [answer, setAnswer] = useState<{ question?: string; data?: Output<Name>; problem?: Problem }>({});
  const askAgain = useRef(() => {});

  useEffect(() => {
    if (question === null) return;
    let asking: { cancel(): void } | undefined;
    let outdated = false;
    let dropped = false;
    // One call at a time: changes that arrive meanwhile are answered together, by one more.
    const ask = async (): Promise<void> => {
      outdated = asking !== undefined;
      if (outdated) return;
      const call = start(name, JSON.parse(question)[0]);
      asking = call;
      const result = await call.result;
      asking = undefined;
      if (dropped) return;
      setAnswer(result.ok ? { question, data: result.value } : { question, problem: result.problem });
      if (outdated) await ask();
    };
    askAgain.current = ask;
    const first = setTimeout(ask, debounceMs);
    const repeat = everyMs === undefined ? undefined : setInterval(ask, everyMs);
    const unsubscribe = live ? useRevision.subscribe(ask) : undefined;
    return () => {
      dropped = true;
      asking?.cancel();
      clearTimeout(first);
      clearInterval(repeat);
      unsubscribe?.();
    };
  }, [name, question, debounceMs, everyMs, live]);

  const reload = (): void => askAgain.current();
  if (question === null) return { data: undefined, problem: undefined, loading: false, reload };
  return { data: answer.data, problem: answer.problem, loading: answer.question !== question, reload };
}
