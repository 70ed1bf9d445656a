import { contract, type Job } from '../../shared/operations/schedule.ts';
import type { Context } from '../engine/context.ts';
import { ownCommand } from '../engine/self.ts';
import { implement } from '../engine/subject.ts';
import { read, write } from '../store/store.ts';
import { commandLine } from './command-line.ts';
import { addJob, allJobs, editJob, findJob, removeJob, type StoredJob, unwatch, viewOf, watch } from './jobs.ts';
import { findRuns, takeUnannounced } from './log.ts';
import { runByHand, runDue } from './run.ts';
import { upcoming } from './timing.ts';

const TIMES_SHOWN = 3;

function changeSources({ store }: Context, name: string, work: (job: StoredJob) => void): Job {
  return write(store, () => {
    const job = findJob(store, name);
    work(job);
    return viewOf(store, job);
  });
}

export const operations = implement(contract, {
  'schedule.list': ({ store }) => read(store, () => ({ jobs: allJobs(store).map((job) => viewOf(store, job)) })),
  'schedule.add': (context, job) => write(context.store, () => viewOf(context.store, addJob(context, job))),
  'schedule.edit': (context, { job, changes }) =>
    write(context.store, () => viewOf(context.store, editJob(context, findJob(context.store, job), changes))),
  'schedule.remove': ({ store }, { job }) => {
    write(store, () => removeJob(store, findJob(store, job)));
    return {};
  },
  'schedule.watch': (context, { job, path, ...settings }) =>
    changeSources(context, job, (found) => watch(context.store, found, path, settings)),
  'schedule.unwatch': (context, { job, source }) =>
    changeSources(context, job, (found) => unwatch(context.store, found, source)),
  'schedule.upcoming': ({ now }, { timing }) => ({
    times: upcoming(timing, now(), TIMES_SHOWN).map((time) => time.toISOString()),
  }),
  'schedule.run': (context, { job }) => runByHand(context, job),
  'schedule.runDue': runDue,
  'schedule.command': ({ home }) => ({ command: commandLine(ownCommand(home, ['run-due'])) }),
  'schedule.log': ({ store }, filter) => {
    if (filter.job !== undefined) findJob(store, filter.job);
    return { runs: findRuns(store, filter) };
  },
  'schedule.announce': ({ store }) => ({ runs: takeUnannounced(store) }),
});
