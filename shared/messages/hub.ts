import type { Faults, Messages } from './catalogue.ts';

export const messages = {} as const satisfies Messages;

export const faults = {
  hub_unavailable: {
    cause: ['The process that holds the data hub does not answer.', '持有数据中枢的进程没有响应。'],
    remedy: [
      'Try again. If it happens again, close the other Shelflife windows and MCP servers.',
      '请重试。若再次出现，请关闭其他 Shelflife 窗口和 MCP 服务。',
    ],
  },
} as const satisfies Faults;
