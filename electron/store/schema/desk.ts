export const DESK_SCHEMA = '';
