import type { Messages } from '../catalogue.ts';

export const messages = {
  'skills.source.own': ['Yours', '自建'],
  'skills.source.added': ['Added', '添加'],
  'skills.source.bundled': ['Bundled', '内置'],
} as const satisfies Messages;
