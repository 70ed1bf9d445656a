import type { Faults, Messages } from './catalogue.ts';

export const messages = {} as const satisfies Messages;

export const faults = {
  dataset_none: {
    cause: ['The universe "{{universe}}" has no prices.', '股票池“{{universe}}”没有价格数据。'],
    remedy: ['Import prices into it first.', '请先导入价格。'],
  },
  dataset_unknown: {
    cause: ['The universe "{{universe}}" has no prices.', '股票池“{{universe}}”没有价格数据。'],
    remedy: ['Import some, or choose from: {{known}}.', '请先导入价格，或从以下股票池中选择：{{known}}。'],
  },
  dataset_damaged: {
    cause: ['The stored prices in {{path}} are cut short.', '{{path}} 中保存的价格数据不完整。'],
    remedy: ['Import the prices again, replacing the stored ones.', '请重新导入价格并替换已有数据。'],
  },
} as const satisfies Faults;
