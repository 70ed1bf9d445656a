// Research and its challenge.
import type { Report } from '../../../shared/desk/answers.ts';
import type { Happening } from '../../../shared/desk/journal.ts';
import { LIMITS } from '../../../shared/desk/settings.ts';
import { equityOf } from '../ledger.ts';
import { indicatorsOf } from '../market/indicators.ts';
import { lookUp, recordsOf, researchTools } from '../roles/dossier.ts';
import { checkFigures, flawIn } from '../roles/figures.ts';
import { type Briefs, consult, type Failed } from '../roles/mind.ts';
import { all, type Floor, type Step } from './floor.ts';

/** Puts the day's work so far in the hub. A resumed run does it again, since the hub is only memory. */
export async function publish({ books, channel, market, isRetired }: Floor, row: number): Promise<void> {
  const { work, guard, account } = books.state;
  for (const symbol of work.symbols) {
    const bars = market.history(row, symbol);
    const last = bars.at(-1);
    if (last) await channel.sendMarket(symbol, last, indicatorsOf(bars));
  }
  for (const { symbol, report } of work.reports) await channel.sendReport(symbol, report);
  const equity = equityOf(account);
  await channel.sendAudit({
    global_lock: guard.reduceOnly || isRetired,
    max_position_allowance: Math.max(LIMITS.stock * equity, 0),
    current_drawdown: 1 - equity / guard.peak,
  });
}

async function writeReport(
  floor: Floor,
  row: number,
  asked: Omit<Briefs['research'], 'factor_score'>,
  round: number,
): Promise<Report | Failed> {
  const { context, settings, market, mind, books } = floor;
  const { symbol, indicators } = asked;
  const signals = floor.signalsOn(row);
  const factor_score = signals.scoreOf(symbol);
  const brief = { ...asked, factor_score };
  const dossier = {
    indicators,
    factors: () => (factor_score === null ? {} : { factor_score, ...signals.ranksOf(symbol) }),
    ...recordsOf(context.store, settings.universe, market, row, symbol),
  };
  const question = { date: books.date, topic: `${symbol} ${round}`, brief, tools: researchTools(dossier) };
  const reply = await consult(mind, { role: 'research', ...question }, flawIn);
  return 'failure' in reply ? reply : checkFigures(reply.answer, dossier);
}

async function keepReports({ books, channel }: Floor, reports: { symbol: string; report: Report }[]): Promise<void> {
  const { work } = books.state;
  work.reports = reports;
  for (const symbol of work.symbols) {
    await channel.sendReport(symbol, reports.find((kept) => kept.symbol === symbol)?.report ?? null);
  }
}

export const research: Step = async (floor, row) => {
  const { books, channel, market, settings } = floor;
  const { work, account, orders } = books.state;
  const held = account.positions.map(({ symbol }) => symbol).filter((symbol) => market.history(row, symbol).length > 0);
  const symbols = new Set([...floor.signalsOn(row).shortlist(settings.shortlist), ...held]);
  // A forced exit is not up for discussion.
  work.symbols = [...symbols].filter((symbol) => !orders.some((order) => order.symbol === symbol));
  books.state.tally.barsWithProspects += Math.sign(symbols.size);
  await publish(floor, row);
  if (settings.alone) return 'remainders';

  const heard = await channel.hear(work.symbols, market.day(row));
  const written = await all(heard, async ({ symbol, indicators }) => ({
    symbol,
    report: await writeReport(floor, row, { symbol, indicators }, 0),
  }));
  const reports = written.flatMap(({ symbol, report }) => {
    if ('failure' in report) books.note({ kind: 'failure', role: 'research', symbol, ...report });
    else books.note({ kind: 'report', symbol, round: 0, report });
    return 'failure' in report ? [] : [{ symbol, report }];
  });
  work.blind = written.length > 0 && reports.length === 0;
  await keepReports(floor, reports);
  return 'challenge';
};

interface Debate {
  symbol: string;
  /** Nothing, if the debate broke down: a report that was not tested informs no order. */
  report?: Report;
  happenings: Happening[];
}

async function debate(
  floor: Floor,
  row: number,
  { symbol, indicators, report: first }: Briefs['challenge'],
): Promise<Debate> {
  const { mind, books, context } = floor;
  const happenings: Happening[] = [];
  const brokenBy = (role: 'research' | 'challenge', failed: Failed): Debate => ({
    symbol,
    happenings: [...happenings, { kind: 'failure', role, symbol, ...failed }],
  });
  let report = first;
  for (let round = 1; round <= LIMITS.challengeRounds; round++) {
    const brief = { symbol, indicators, report };
    const tools = { get_report: lookUp('The report under challenge.', () => brief.report) };
    const reply = await consult(mind, {
      role: 'challenge',
      date: books.date,
      topic: `${symbol} ${round}`,
      brief,
      tools,
    });
    if ('failure' in reply) return brokenBy('challenge', reply);
    const doubts = report.unsupported.map(({ figure }) => context.say('desk.unsupportedQuestion', { figure }));
    const questions = [...doubts, ...reply.answer.questions];
    happenings.push({ kind: 'challenge', symbol, round, questions });
    if (questions.length === 0) break;
    const revised = await writeReport(floor, row, { symbol, indicators, challenged: { report, questions } }, round);
    if ('failure' in revised) return brokenBy('research', revised);
    report = revised;
    happenings.push({ kind: 'report', symbol, round, report });
  }
  return { symbol, report, happenings };
}

export const challenge: Step = async (floor, row) => {
  const { books, channel, market } = floor;
  const { work } = books.state;
  const heard = await channel.hear(work.symbols, market.day(row));
  const briefs = heard.flatMap(({ symbol, indicators, report }) => (report ? [{ symbol, indicators, report }] : []));
  const debates = await all(briefs, (brief) => debate(floor, row, brief));
  for (const happening of debates.flatMap(({ happenings }) => happenings)) books.note(happening);
  const reports = debates.flatMap(({ symbol, report }) => (report ? [{ symbol, report }] : []));
  work.blind ||= briefs.length > 0 && reports.length === 0;
  await keepReports(floor, reports);
  return 'remainders';
};
