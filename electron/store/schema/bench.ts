export const BENCH_SCHEMA = '';
