import { contract } from '../../shared/operations/hub.ts';
import type { Context } from '../engine/context.ts';
import { problemOf } from '../engine/problem.ts';
import { implement } from '../engine/subject.ts';
import { withHub } from './member.ts';

const seconds = (context: Context): number => context.now().getTime() / 1000;

export const operations = implement(contract, {
  'hub.push': (context, input) =>
    withHub(context.home, (hub) => hub.push({ ...input, agent: context.actor }, seconds(context))).catch((error) => ({
      status: 'error' as const,
      message: `[HUB_UNAVAILABLE] ${problemOf(error, context.say).cause}`,
    })),
  'hub.summary': (context, query) => withHub(context.home, (hub) => hub.summary(query, seconds(context))),
});
