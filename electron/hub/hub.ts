// The hub's memory. It does no input or output, and is handed the time.
import {
  EXPIRED,
  HUB_LIMITS,
  HUB_WRITERS,
  type HubQuery,
  type HubReply,
  type HubSummary,
  NAMESPACES,
  type Namespace,
} from '../../shared/hub.ts';
import { checkWrite, invalid, type Push, tooManyIndicators, type Write } from './writes.ts';

/** A hub as its users see it, whether it is in this thread or in another process. */
export interface HubLine {
  push(push: Push, now: number): HubReply | Promise<HubReply>;
  summary(query: HubQuery, now: number): HubSummary | Promise<HubSummary>;
}

type Quote = Omit<HubSummary['market_state'][string], 'is_stale'>;
type Intelligence = HubSummary['intelligence'][string];

export function isStale(quote: Quote, now: number): boolean {
  return now - quote.timestamp > quote.stale_after_seconds;
}

function isExpired(report: Intelligence, now: number): boolean {
  return now - report.created_at > report.ttl_seconds;
}

function select<Value, Shown>(
  entries: Map<string, Value>,
  { keys, limit }: HubQuery,
  show: (value: Value) => Shown,
): Record<string, Shown> {
  const chosen = (keys?.filter((key) => entries.has(key)) ?? [...entries.keys()]).slice(limit ? -limit : 0);
  return Object.fromEntries(chosen.map((key) => [key, show(entries.get(key) as Value)]));
}

export class Hub implements HubLine {
  readonly #memory = {
    market_state: new Map<string, Quote>(),
    indicators: new Map<string, Map<string, number[]>>(),
    intelligence: new Map<string, Intelligence>(),
    risk_audit: new Map<string, HubSummary['risk_audit'][string]>(),
  };
  #sweptAt = Number.NEGATIVE_INFINITY;

  push(push: Push, now: number): HubReply {
    const write = checkWrite(push, now);
    return 'status' in write ? write : this.apply(write);
  }

  /** Stores a write that has been checked, if there is room for it. */
  apply(write: Write): HubReply {
    const refusal = this.refusalOf(write);
    if (refusal) return refusal;
    const { category, key, data, at } = write;
    if (category === 'indicators') this.#append(key, data);
    else if (category === 'market_state') this.#put(category, key, { ...data, timestamp: data.timestamp ?? at });
    else if (category === 'intelligence') this.#put(category, key, { ...data, created_at: data.created_at ?? at });
    else this.#put(category, key, data);
    return { status: 'ok', message: `[OK] Stored '${key}' in '${category}'.` };
  }

  refusalOf({ category, key, data, at }: Write): HubReply | undefined {
    const isFull = (): boolean => this.#memory[category].size >= HUB_LIMITS.keysPerNamespace;
    if (isFull() && !this.#memory[category].has(key)) {
      if (category === 'intelligence') this.#dropExpired(at);
      if (isFull()) return invalid(`'${category}' holds at most ${HUB_LIMITS.keysPerNamespace} keys, so reuse one.`);
    }
    const kept = category === 'indicators' ? this.#memory.indicators.get(key) : undefined;
    if (kept && kept.size + Object.keys(data).filter((name) => !kept.has(name)).length > HUB_LIMITS.indicatorsPerKey) {
      return tooManyIndicators();
    }
  }

  /** Nothing runs in the background: quotes are marked stale and reports expire when somebody looks. */
  summary(query: HubQuery, now: number): HubSummary {
    const memory = this.#memory;
    return {
      market_state: select(memory.market_state, query, (quote) => ({ ...quote, is_stale: isStale(quote, now) })),
      indicators: select(memory.indicators, query, (series) => Object.fromEntries(series)),
      intelligence: select(memory.intelligence, query, (report) => {
        if (isExpired(report, now)) report.content = EXPIRED;
        return { ...report };
      }),
      risk_audit: select(memory.risk_audit, { keys: query.keys }, (audit) => ({ ...audit })),
      counts: Object.fromEntries(NAMESPACES.map((name) => [name, memory[name].size])) as HubSummary['counts'],
    };
  }

  /** The writes that would rebuild a namespace in another hub. */
  contents(category: Namespace): Write[] {
    return [...this.#memory[category]].map(
      ([key, data]) => ({ category, key, data: data instanceof Map ? Object.fromEntries(data) : data, at: 0 }) as Write,
    );
  }

  /** Moves the key to the end, so that a namespace stays in the order of writing. */
  #put(category: Namespace, key: string, value: object): void {
    const entries: Map<string, object> = this.#memory[category];
    entries.delete(key);
    entries.set(key, value);
  }

  #append(key: string, data: Record<string, number[]>): void {
    const series = this.#memory.indicators.get(key) ?? new Map<string, number[]>();
    // A new list each time, so that a summary already handed out does not change.
    for (const [name, values] of Object.entries(data)) {
      series.set(name, (series.get(name) ?? []).concat(values).slice(-HUB_LIMITS.valuesKept));
    }
    this.#put('indicators', key, series);
  }

  /** At most once a second, so that refusals stay quick. */
  #dropExpired(now: number): void {
    if (now - this.#sweptAt < 1) return;
    this.#sweptAt = now;
    for (const [key, report] of this.#memory.intelligence) {
      if (isExpired(report, now)) this.#memory.intelligence.delete(key);
    }
  }
}

/** A write by the one agent that may make it. */
export function asWriter(category: Namespace, key: string, data: unknown): Push {
  return { agent: HUB_WRITERS[category], category, key, data };
}
