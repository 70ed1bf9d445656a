export const VIBE_SCHEMA = '';
