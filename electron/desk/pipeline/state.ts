// The state machine's whole memory. It is stored as JSON after a step, so a run can go on from any of them.
import type { Advice, Proposal, Report } from '../../../shared/desk/answers.ts';
import type { Basis, Order } from '../../../shared/desk/journal.ts';
import type { Account } from '../ledger.ts';
import type { Guard } from '../limits.ts';
import type { Rejection, Trade } from '../roles/mind.ts';

/** In the order of a day. `limits` leads back to `strategy` once, and the day ends at `closed`. */
export type Stage =
  'settle' | 'exits' | 'research' | 'challenge' | 'remainders' | 'strategy' | 'limits' | 'execute' | 'closed';

/** One day's thinking. */
export interface Work {
  basis: Basis | null;
  /** The shortlist and the holdings. */
  symbols: string[];
  reports: { symbol: string; report: Report }[];
  /** Orders that were part-filled on this bar, and the execution role's advice on them. */
  partFilled: Order[];
  advice: Advice[];
  round: number;
  proposals: Proposal[];
  rejected: Rejection[];
  /** Whether a failure has kept the strategy role from deciding. */
  blind: boolean;
}

/** Running totals, so that a summary reads no history. */
export interface Tally {
  bars: number;
  barsWithFactors: number;
  barsWithProspects: number;
  maxDrawdown: number;
  fills: number;
  fees: number;
  trades: number;
  wins: number;
  losses: number;
  lossTotal: number;
  failures: number;
  blindBarsInARow: number;
}

export interface DeskState {
  /** Null until the first bar. */
  date: string | null;
  stage: Stage;
  account: Account;
  guard: Guard;
  /** The highest equity ever. The guard's own peak starts again after a flat spell. */
  peak: number;
  /** Those that are approved or open. */
  orders: Order[];
  ordersMade: number;
  recentTrades: Trade[];
  work: Work;
  tally: Tally;
}

export function noWork(): Work {
  return {
    basis: null,
    symbols: [],
    reports: [],
    partFilled: [],
    advice: [],
    round: 1,
    proposals: [],
    rejected: [],
    blind: false,
  };
}

export function startingState(cash: number): DeskState {
  return {
    date: null,
    stage: 'closed',
    account: { cash: String(cash), positions: [] },
    guard: { peak: cash, reduceOnly: false, flatBars: 0 },
    peak: cash,
    orders: [],
    ordersMade: 0,
    recentTrades: [],
    work: noWork(),
    tally: {
      bars: 0,
      barsWithFactors: 0,
      barsWithProspects: 0,
      maxDrawdown: 0,
      fills: 0,
      fees: 0,
      trades: 0,
      wins: 0,
      losses: 0,
      lossTotal: 0,
      failures: 0,
      blindBarsInARow: 0,
    },
  };
}
