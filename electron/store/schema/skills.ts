export const SKILLS_SCHEMA = '';
