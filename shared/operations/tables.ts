import { z } from 'zod';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Spread into the input of any operation that reads a table. Each settles what a file may leave open. */
export const tableOptions = {
  encoding: z.string().trim().min(1).max(40).optional(),
  sheet: z.string().min(1).max(200).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  decimal: z.enum(DECIMAL_MARKS).optional(),
};
export type TableOptions = z.infer<z.ZodObject<typeof tableOptions>>;

export const TABLE_EXTENSIONS = ['csv', 'tsv', 'txt', 'xlsx', 'parquet', 'zip', 'gz'];
