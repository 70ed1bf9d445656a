export const SCHEDULE_SCHEMA = '';
