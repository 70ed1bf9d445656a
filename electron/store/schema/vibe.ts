export const VIBE_SCHEMA = `
-- Vibe-Trading's rows as it wrote them. They hold what a reading has no place for, and tell an import what is new.
CREATE TABLE vibe_rows (
  id INTEGER PRIMARY KEY,
  artifact INTEGER NOT NULL REFERENCES artifacts,
  kind TEXT NOT NULL CHECK (kind IN ('artifact', 'bench', 'snapshot', 'run')),
  -- Those that one import added, as a line of JSON each.
  lines TEXT NOT NULL
) STRICT;
CREATE INDEX vibe_rows_by_artifact ON vibe_rows (artifact, kind);
`;
