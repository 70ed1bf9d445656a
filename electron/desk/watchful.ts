const CHECK_EVERY_MS = 100;

/** Work that waits on a network calls no `check` of its own. When `check` throws, the signal aborts with its error. */
export async function watchful<Value>(
  check: () => void,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const timer = setInterval(() => {
    try {
      check();
    } catch (error) {
      controller.abort(error);
    }
  }, CHECK_EVERY_MS);
  try {
    return await work(controller.signal);
  } catch (error) {
    throw controller.signal.reason ?? error;
  } finally {
    clearInterval(timer);
  }
}
