// The desk's use of the hub. Quotes, indicators, reports and the guard's word pass from role to role only this way.
import { type Day, toDay } from '../../../shared/days.ts';
import { type Report, reportIn } from '../../../shared/desk/answers.ts';
import { Fault } from '../../../shared/fault.ts';
import { EXPIRED, GLOBAL_STATE, HUB_WRITERS, type Namespace, type RiskAudit } from '../../../shared/hub.ts';
import type { Frequency } from '../../../shared/vocabulary.ts';
import { asWriter, type HubLine, isStale } from '../../hub/hub.ts';
import { deskRiskKey } from '../../hub/writes.ts';
import type { Indicators } from '../market/indicators.ts';
import type { Bar } from '../market/market.ts';

export interface Heard {
  symbol: string;
  price: number;
  isStale: boolean;
  indicators: Indicators;
  report: Report | null;
  outsideNote?: string;
}

export interface Wiring {
  hub: HubLine;
  deskName: string;
  /** Keeps desks that share a hub apart. A backtest has a hub of its own. */
  prefix: string;
  frequency: Frequency;
  /** The run's clock, in seconds. */
  now(): number;
}

const DAY_SECONDS = 86_400;
const SHORTEST_PERIOD_DAYS: Record<Frequency, number> = {
  daily: 1,
  weekly: 3,
  monthly: 25,
  quarterly: 85,
  yearly: 360,
};

export function closeOf(day: Day): number {
  return (day + 1) * DAY_SECONDS - 1;
}

export class Channel {
  readonly #wiring: Wiring;
  /** The hub only appends, so it still holds an indicator that can no longer be worked out. */
  readonly #indicatorsSent = new Map<string, string[]>();

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
  }

  async sendMarket(symbol: string, bar: Bar, indicators: Indicators): Promise<void> {
    const { prefix, frequency } = this.#wiring;
    const timestamp = closeOf(toDay(bar.date));
    const stale_after_seconds = SHORTEST_PERIOD_DAYS[frequency] * DAY_SECONDS - 1;
    const quote = { last_price: bar.close, volume_24h: Math.max(bar.volume || 0, 0), timestamp, stale_after_seconds };
    await this.#send('market_state', prefix + symbol, quote, timestamp);
    const series = Object.fromEntries(Object.entries(indicators).map(([name, value]) => [name, [value]]));
    await this.#send('indicators', prefix + symbol, series);
    this.#indicatorsSent.set(symbol, Object.keys(series));
  }

  /** Null takes back an earlier report, which could otherwise be read as today's. */
  async sendReport(symbol: string, report: Report | null): Promise<void> {
    const data = { author: HUB_WRITERS.intelligence, content: JSON.stringify(report) };
    await this.#send('intelligence', this.#wiring.prefix + symbol, data);
  }

  async sendAudit(audit: RiskAudit): Promise<void> {
    await this.#send('risk_audit', deskRiskKey(this.#wiring.deskName), audit);
  }

  async audits(): Promise<{ global?: RiskAudit; own?: RiskAudit }> {
    const { hub, deskName, now } = this.#wiring;
    const { risk_audit } = await hub.summary({ keys: [GLOBAL_STATE, deskRiskKey(deskName)] }, now());
    return { global: risk_audit[GLOBAL_STATE], own: risk_audit[deskRiskKey(deskName)] };
  }

  /** A quote is stale by the close of `day`, whenever the run takes place. */
  async hear(symbols: readonly string[], day: Day): Promise<Heard[]> {
    const { hub, prefix, now } = this.#wiring;
    const keys = symbols.flatMap((symbol) => (prefix ? [prefix + symbol, symbol] : [symbol]));
    const { market_state, indicators, intelligence } = await hub.summary({ keys }, now());
    return symbols.map((symbol) => {
      const quote = market_state[prefix + symbol];
      if (!quote) throw new Fault('hub_unavailable');
      const latest = (this.#indicatorsSent.get(symbol) ?? []).map((name) => [
        name,
        indicators[prefix + symbol]?.[name]?.at(-1),
      ]);
      const note = prefix ? intelligence[symbol]?.content : undefined;
      return {
        symbol,
        price: quote.last_price,
        isStale: isStale(quote, closeOf(day)),
        indicators: Object.fromEntries(latest),
        report: reportIn(intelligence[prefix + symbol]?.content),
        outsideNote: note === EXPIRED ? undefined : note,
      };
    });
  }

  async #send(category: Namespace, key: string, data: object, now = this.#wiring.now()): Promise<void> {
    const { status, message } = await this.#wiring.hub.push(asWriter(category, key, data), now);
    if (status === 'error') throw new Fault('hub_refused', { message });
  }
}
