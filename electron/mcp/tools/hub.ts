import { NAMESPACES } from '../../../shared/hub.ts';
import { contract } from '../../../shared/operations/hub.ts';
import { tool } from '../tool.ts';

export const HUB_TOOLS = {
  push_data: tool({
    description: 'Write to the data hub that agents share. Each namespace takes writes from one named agent only.',
    input: contract['hub.push'].input,
    writes: true,
    paged: null,
    async run({ call }, input) {
      const reply = await call('hub.push', input);
      return reply.status === 'error' ? { ...reply, error: reply.message } : reply;
    },
  }),
  get_summary: tool({
    description: 'Read the data hub: quotes with whether they are stale, indicators, intelligence and the risk state.',
    input: contract['hub.summary'].input,
    writes: false,
    paged: NAMESPACES,
    run: ({ call }, input) => call('hub.summary', input),
  }),
};
