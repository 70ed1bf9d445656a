// Takes a desk through its bars, one stage at a time.
import { isDeepStrictEqual } from 'node:util';
import { Fault } from '../../../shared/fault.ts';
import { basisOn, type Floor, type Step, stanceOf } from './floor.ts';
import { challenge, publish, research } from './research.ts';
import { review } from './review.ts';
import { settle } from './settle.ts';
import { noWork, type Stage } from './state.ts';
import { remainders, strategy } from './strategy.ts';

export interface Course {
  firstRow: number;
  /** Called between steps, where the state is whole. It may store it, and may throw to stop the run. */
  pause(rowsDone: number, rows: number): void;
  /** Drops the recorded answers of a day that is being thought through again. */
  forget(date: string): void;
}

/** A run that cannot decide for this many bars in a row stops, rather than pass for one that chose to hold. */
const MOST_BLIND_BARS = 3;

/** The hub is read again just before sending, since a lock may have come after the verdict. */
async function sendApproved(floor: Floor): Promise<void> {
  const { books, broker, settings } = floor;
  for (const order of books.state.orders.filter(({ status }) => status === 'approved')) {
    const stance = order.side === 'buy' && !settings.alone ? await stanceOf(floor) : undefined;
    const isBarred = stance && (stance.bars.length > 0 || order.quantity * (order.ceiling ?? 0) > stance.allowance);
    const outcome = isBarred ? await broker.withdraw(order) : await broker.send(order);
    if (outcome) books.close(order, outcome);
    else books.opened(order);
  }
}

const STEPS: Record<Exclude<Stage, 'closed'>, Step> = {
  settle,
  async exits(floor) {
    await sendApproved(floor);
    return 'research';
  },
  research,
  challenge,
  remainders,
  strategy,
  limits: review,
  async execute(floor) {
    const { tally, work } = floor.books.state;
    await sendApproved(floor);
    tally.blindBarsInARow = work.blind ? tally.blindBarsInARow + 1 : 0;
    return 'closed';
  },
};

/** Takes up a day that was left half done or undecided, in a world that may have moved on. */
async function resume(floor: Floor, row: number, course: Course): Promise<void> {
  const { books, broker } = floor;
  const { state } = books;
  const mayRetry = floor.settings.kind === 'daily' && state.stage === 'closed' && state.work.blind;
  if (state.stage === 'closed' && !mayRetry) return;
  if (!floor.decidesOn(row)) {
    state.stage = 'closed';
    return;
  }
  const basis = basisOn(floor, row);
  if (mayRetry || !isDeepStrictEqual(basis, state.work.basis)) {
    for (const order of state.orders.filter(({ forced }) => !forced)) books.close(order, await broker.withdraw(order));
    course.forget(books.date);
    books.note({ kind: 'basis', basis });
    state.work = { ...noWork(), basis, partFilled: state.work.partFilled };
    state.stage = 'exits';
  }
  await publish(floor, row);
}

export async function advance(floor: Floor, course: Course): Promise<void> {
  const { state } = floor.books;
  const { dates } = floor.market;
  let row = state.date === null ? course.firstRow - 1 : dates.indexOf(state.date);
  await resume(floor, row, course);
  while (state.stage !== 'closed' || row + 1 < dates.length) {
    if (state.stage === 'closed') {
      if (state.tally.blindBarsInARow >= MOST_BLIND_BARS && floor.settings.kind === 'backtest') {
        state.tally.blindBarsInARow = 0;
        course.pause(row - course.firstRow, dates.length - course.firstRow);
        throw new Fault('desk_blind', { bars: MOST_BLIND_BARS, date: state.date as string });
      }
      state.date = dates[++row] as string;
      state.stage = 'settle';
    }
    state.stage = await STEPS[state.stage](floor, row);
    course.pause(row - course.firstRow, dates.length - course.firstRow);
  }
  if (floor.settings.kind === 'daily' && state.work.blind)
    throw new Fault('desk_undecided', { date: floor.books.date });
}
