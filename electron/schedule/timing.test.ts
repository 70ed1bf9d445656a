import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { workspace } from '../testing/workspace.ts';
import { nextDue } from './timing.ts';

const MINUTE = 60_000;
const NEW_YORK = 'America/New_York';

/** A job, and a clock that is looked at every ten minutes while the computer is awake. */
async function clockedJob(timing, start) {
  const { call, clock } = workspace(start);
  await call('schedule.add', { name: 'job', timing });
  const short = (time) => time.slice(5, 16).replace('T', ' ');
  return {
    sleepUntil(time) {
      clock.now = new Date(time);
    },
    async awakeUntil(time) {
      const starts = [];
      for (; clock.now <= new Date(time); clock.now = new Date(clock.now.getTime() + 10 * MINUTE)) {
        starts.push(...(await call('schedule.runDue')).runs.map(({ started }) => short(started)));
      }
      return starts;
    },
  };
}

test('a job keeps its wall-clock time across both changes of daylight saving', async () => {
  const spring = await clockedJob({ cron: '30 16 * * *', zone: NEW_YORK }, '2030-03-09T00:00Z');
  expect(await spring.awakeUntil('2030-03-11T00:00Z')).toEqual(['03-09 21:30', '03-10 20:30']);
  const autumn = await clockedJob({ cron: '30 16 * * *', zone: NEW_YORK }, '2030-11-02T00:00Z');
  expect(await autumn.awakeUntil('2030-11-04T00:00Z')).toEqual(['11-02 20:30', '11-03 21:30']);
});

test('a time that the clocks skip runs once, as they change', async () => {
  const job = await clockedJob({ cron: '30 2 * * *', zone: NEW_YORK }, '2030-03-09T00:00Z');
  expect(await job.awakeUntil('2030-03-11T12:00Z')).toEqual(['03-09 07:30', '03-10 07:00', '03-11 06:30']);
});

test('a time that the clocks repeat runs once, even on waking within the repeated hour', async () => {
  const timing = { cron: '30 1 * * *', zone: NEW_YORK };
  const awake = await clockedJob(timing, '2030-11-03T00:00Z');
  expect(await awake.awakeUntil('2030-11-04T12:00Z')).toEqual(['11-03 05:30', '11-04 06:30']);
  const asleep = await clockedJob(timing, '2030-11-03T00:00Z');
  asleep.sleepUntil('2030-11-03T06:10Z');
  expect(await asleep.awakeUntil('2030-11-04T12:00Z')).toEqual(['11-03 06:10', '11-04 06:30']);
});

test('runs missed in a sleep across a change of daylight saving become one', async () => {
  const job = await clockedJob({ cron: '0 9 * * 1-5', zone: NEW_YORK }, '2030-03-05T00:00Z');
  expect(await job.awakeUntil('2030-03-05T20:00Z')).toEqual(['03-05 14:00']);
  job.sleepUntil('2030-03-12T18:00Z');
  expect(await job.awakeUntil('2030-03-13T18:00Z')).toEqual(['03-12 18:00', '03-13 13:00']);
});

test('an interval runs once after a sleep and keeps its step, and not again when the clock is set back', async () => {
  const job = await clockedJob({ every: '1h' }, '2030-01-01T00:00Z');
  job.sleepUntil('2030-01-03T05:40Z');
  expect(await job.awakeUntil('2030-01-03T07:00Z')).toEqual(['01-03 05:40', '01-03 06:00', '01-03 07:00']);
  job.sleepUntil('2030-01-03T05:00Z');
  expect(await job.awakeUntil('2030-01-03T08:00Z')).toEqual(['01-03 08:00']);
});

test('around any change of the clocks, the next time is in the future and within the period', async () => {
  const changes = fc.constantFrom(
    [NEW_YORK, '2030-03-10T07:00Z'],
    [NEW_YORK, '2030-11-03T06:00Z'],
    ['Europe/London', '2030-10-27T01:00Z'],
    ['Australia/Lord_Howe', '2030-04-06T15:00Z'],
  );
  const crons = fc.constantFrom(['* * * * *', 61], ['*/15 * * * *', 75], ['0 * * * *', 120], ['45 1 * * *', 1500]);
  await fc.assert(
    fc.property(changes, crons, fc.integer({ min: -7200, max: 7200 }), ([zone, change], [cron, longest], seconds) => {
      const now = new Date(Date.parse(change) + seconds * 1000);
      const wait = nextDue({ cron, zone }, now) - now;
      return wait > 0 && wait <= longest * MINUTE;
    }),
  );
});

test.each([
  [{ every: '5s' }, 'job_interval'],
  [{ every: '1.5h' }, 'job_interval'],
  [{ every: '400d' }, 'job_interval'],
  [{ cron: '0 0 9 * * *', zone: 'UTC' }, 'job_cron'],
  [{ cron: '@daily', zone: 'UTC' }, 'job_cron'],
  [{ cron: '61 * * * *', zone: 'UTC' }, 'job_cron'],
  [{ cron: '0 9 30 2 *', zone: 'UTC' }, 'job_never'],
  [{ cron: '0 9 * * *', zone: 'Mars/Olympus' }, 'job_zone'],
])('%o is refused, and makes no job', async (timing, code) => {
  const { call, refusal } = workspace();
  expect((await refusal('schedule.add', { name: 'job', timing })).code).toBe(code);
  expect((await call('schedule.list')).jobs).toEqual([]);
});
