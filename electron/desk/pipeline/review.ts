// The hard limits, then the risk role. It hears only of buys that have passed them, so it can loosen nothing.
import type { Proposal } from '../../../shared/desk/answers.ts';
import type { Breach, Rule } from '../../../shared/desk/journal.ts';
import { LIMITS } from '../../../shared/desk/settings.ts';
import { equityOf } from '../ledger.ts';
import { breachesOf, type Stance } from '../limits.ts';
import { toTick } from '../market/rules.ts';
import { lookUp } from '../roles/dossier.ts';
import { consult, type Rejection } from '../roles/mind.ts';
import type { Terms } from './books.ts';
import type { Heard } from './channel.ts';
import { bookOf, type Floor, type Step, stanceOf } from './floor.ts';
import { holdingsOf, prospectOf } from './strategy.ts';

interface Case extends Rejection {
  terms: Terms;
  heard?: Heard;
}

const SMALLEST_PRICE = 0.0001;

/** Prices are rounded to the tick on the cautious side. */
function termsOf({ market, books }: Floor, row: number, proposal: Proposal): Terms {
  const { symbol, side, limit_price: asked } = proposal;
  const round = (price: number): number =>
    Math.max(toTick(market.board(symbol), price, side === 'buy' ? 'down' : 'up'), SMALLEST_PRICE);
  const limit_price = asked === null ? null : round(asked);
  const collar = (market.bar(row, symbol)?.close ?? 0) * (1 + LIMITS.marketCollar);
  const parent = books.state.work.partFilled.find((order) => order.symbol === symbol && order.side === side);
  const ceiling = side === 'buy' ? (limit_price ?? round(collar)) : null;
  return { ...proposal, limit_price, ceiling, forced: false, parent: parent?.id ?? null };
}

function stanceOn({ heard }: Case, stance: Stance): Stance {
  const bars: Rule[] = [...stance.bars];
  if (heard?.isStale) bars.push('stale_price');
  if (!heard?.report) bars.push('no_report');
  return { ...stance, bars };
}

/** Each order that passes takes up its cash and its room before the next is checked. */
async function applyLimits(floor: Floor, cases: readonly Case[]): Promise<void> {
  const stance = floor.settings.alone ? undefined : await stanceOf(floor);
  const book = bookOf(floor);
  const unlisted: Breach[] = [{ rule: 'not_listed', room: 0 }];
  for (const each of cases) {
    each.breaches = each.heard ? breachesOf(each.terms, book, stance && stanceOn(each, stance)) : unlisted;
    if (each.breaches.length === 0) book.pending = [...book.pending, each.terms];
  }
}

/** The buys that are left without an answer, if the role fails. */
async function hearRiskRole(floor: Floor, row: number, cases: readonly Case[]): Promise<Case[]> {
  const { books, mind, settings } = floor;
  const { account, guard, work } = books.state;
  const passed = cases.filter(({ proposal, breaches }) => proposal.side === 'buy' && breaches.length === 0);
  if (settings.alone || passed.length === 0) return [];
  const equity = equityOf(account);
  const buys = passed.map(({ proposal, heard }) => ({
    proposal,
    prospect: prospectOf(floor, row, heard as Heard, equity),
  }));
  const brief = { equity, drawdown: 1 - equity / guard.peak, buys };
  const tools = {
    get_account: lookUp('Cash and positions.', () => ({ cash: Number(account.cash), positions: holdingsOf(account) })),
  };
  const reply = await consult(mind, { role: 'risk', date: books.date, topic: String(work.round), brief, tools });
  if ('failure' in reply) {
    for (const { proposal } of passed) books.note({ kind: 'failure', role: 'risk', symbol: proposal.symbol, ...reply });
    work.blind = true;
    return passed;
  }
  for (const each of passed) {
    each.objections = reply.answer.objections
      .filter(({ symbol }) => symbol === each.proposal.symbol)
      .map(({ concern }) => concern);
  }
  return [];
}

export const review: Step = async (floor, row) => {
  const { books, channel, market } = floor;
  const { work } = books.state;
  const { round } = work;
  const proposed = work.symbols.filter((symbol) => work.proposals.some((proposal) => proposal.symbol === symbol));
  const heard = await channel.hear(proposed, market.day(row));
  const cases = work.proposals.map(
    (proposal): Case => ({
      proposal,
      terms: termsOf(floor, row, proposal),
      heard: heard.find(({ symbol }) => symbol === proposal.symbol),
      breaches: [],
      objections: [],
    }),
  );
  await applyLimits(floor, cases);
  const unanswered = await hearRiskRole(floor, row, cases);

  work.rejected = [];
  for (const { proposal, terms, breaches, objections } of cases.filter((each) => !unanswered.includes(each))) {
    const refusal = round < LIMITS.rejectionsToSkip ? 'rejected' : 'skipped';
    const outcome = breaches.length + objections.length === 0 ? 'approved' : refusal;
    books.note({ kind: 'verdict', symbol: proposal.symbol, round, outcome, breaches, objections });
    if (outcome === 'approved') books.approve(terms);
    if (outcome === 'rejected') work.rejected.push({ proposal, breaches, objections });
  }
  work.round += 1;
  return work.rejected.length > 0 ? 'strategy' : 'execute';
};
