// Each suspect's verdict, and the sentence that gives its figures.
import { DAYS_A_YEAR, type Day, toDate } from '../../../shared/days.ts';
import { edge, fixed, percent, whole } from '../../../shared/format.ts';
import type { Values } from '../../../shared/messages/catalogue.ts';
import type { Say } from '../../../shared/messages/index.ts';
import { DEFAULT_COST_BPS } from '../../../shared/operations/bench.ts';
import type { Finding } from '../../../shared/operations/policies.ts';
import type { EdgeMetric } from '../../../shared/vocabulary.ts';
import { cadenceOf, mean } from '../../returns/performance.ts';
import type { Shift } from '../statistics.ts';
import { type Change, changeIn, LEAST_AFTER, type Point } from './change.ts';
import { LEAST_PEERS, type PeerShift } from './peers.ts';
import type { Trading } from './trading.ts';

/** Coverage and turnover drift all the time. A smaller change than this explains nothing. */
const MATERIAL_CHANGE = 0.2;
/** The part of an edge that peers must have lost to share the blame. */
const MATERIAL_PEER_FALL = 1 / 3;
/** Daily readings pause this long for a weekend with a holiday. */
const LONG_WEEKEND_DAYS = 4;

function finding(suspect: Finding['suspect'], verdict: Finding['verdict'], text: string, shift?: Shift): Finding {
  return { suspect, verdict, before: shift?.before ?? null, after: shift?.after ?? null, text };
}

function figures({ before, after, since }: Change, format: (value: number) => string): Values {
  return { before: format(before), after: format(after), since: toDate(since) };
}

/** The largest fall that the data leaves plausible. */
function worstFall({ before, after, t }: Shift): number {
  return before - after + (t === 0 ? 0 : (2 * (after - before)) / t);
}

/** A long average can hide a late fall, so it clears no signal that the policy finds to be fading. */
export function signalFinding(change: Change, metric: EdgeMetric, isFading: boolean, say: Say): Finding {
  const hasHeld = !isFading && worstFall(change) < change.before / 2;
  const verdict = change.isClear ? 'found' : hasHeld ? 'not_found' : 'unknown';
  const values = { ...figures(change, (value) => edge(value, metric)), metric: say(`metric.${metric}`) };
  const caveat = change.isClear ? ` ${say(`diagnosis.signal.${metric}`)}` : '';
  return finding('signal', verdict, say(`diagnosis.signal.${verdict}`, values) + caveat, change);
}

export function peersFinding(peers: PeerShift | undefined, own: Change, metric: EdgeMetric, say: Say): Finding {
  if (!peers) return finding('peers', 'unknown', say('diagnosis.peers.tooFew', { least: LEAST_PEERS }));
  const scales = [own.isClear ? own.before - own.after : own.before, peers.before].filter((scale) => scale > 0);
  const material = MATERIAL_PEER_FALL * Math.min(...scales);
  const isClear = peers.t <= -2;
  const fell = isClear && peers.before - peers.after >= material;
  const verdict = fell ? 'found' : isClear || worstFall(peers) < material ? 'not_found' : 'unknown';
  const values = { ...figures({ ...own, ...peers }, (value) => edge(value, metric)), peers: peers.peers };
  return finding('peers', verdict, say(`diagnosis.peers.${isClear && !fell ? 'slight' : verdict}`, values), peers);
}

/** A point for each period: 1 if it has a usable reading, and 0 if that is empty or absent. */
function presence(days: readonly Day[], usable: ReadonlySet<Day>): Point[] {
  const period = DAYS_A_YEAR / cadenceOf(days).periodsAYear;
  return days.flatMap((day, index): Point[] => {
    const previous = days[index - 1] ?? day;
    const skipped = day - previous <= LONG_WEEKEND_DAYS ? 0 : Math.round((day - previous) / period) - 1;
    const absent = Array.from({ length: skipped }, (_, at): Point => [previous + Math.round((at + 1) * period), 0]);
    return [...absent, [day, Number(usable.has(day))]];
  });
}

function hasShrunk(change: Change | undefined): boolean {
  return change?.isClear === true && change.after <= (1 - MATERIAL_CHANGE) * change.before;
}

export function coverageFinding(
  readings: { days: readonly Day[]; usable: ReadonlySet<Day>; baselineEnd: Day },
  trading: Trading | undefined,
  say: Say,
): Finding {
  const { days, usable, baselineEnd } = readings;
  const periods = presence(days, usable);
  const arrived = changeIn(periods, baselineEnd) as Change;
  const covered = trading && changeIn(trading.symbols, baselineEnd);
  const sentences = [
    periods.every(([, isUsable]) => isUsable)
      ? say('diagnosis.coverage.complete')
      : say(
          'diagnosis.coverage.readings',
          figures(arrived, (share) => percent(share, 0)),
        ),
    covered ? say('diagnosis.coverage.symbols', figures(covered, whole)) : say('diagnosis.coverage.noSymbols'),
  ];
  const broken = [covered, arrived].find(hasShrunk);
  const verdict = broken ? 'found' : covered ? 'not_found' : 'unknown';
  return finding('coverage', verdict, sentences.join(' '), broken ?? covered ?? arrived);
}

export function costsFinding(trading: Trading | undefined, baselineEnd: Day, say: Say): Finding {
  if (!trading) return finding('costs', 'unknown', say('diagnosis.costs.unknown'));
  const change = changeIn(trading.costs, baselineEnd, 1);
  if (!change) return finding('costs', 'unknown', say('diagnosis.summary.tooEarly', { least: LEAST_AFTER }));
  const rose = change.isClear && change.after >= (1 + MATERIAL_CHANGE) * change.before;
  const traded = (points: Point[]): string => fixed(mean(points.map(([, value]) => value)), 1);
  const text = say(`diagnosis.costs.${trading.basis}`, {
    ...figures(change, (cost) => percent(cost, 2)),
    tradedBefore: traded(trading.traded.slice(0, change.at)),
    tradedAfter: traded(trading.traded.slice(change.at)),
    bps: DEFAULT_COST_BPS,
  });
  return finding('costs', rose ? 'found' : 'not_found', text, change);
}
