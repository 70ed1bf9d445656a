export const DATASETS_SCHEMA = `
CREATE TABLE datasets (
  universe TEXT PRIMARY KEY,
  version INTEGER NOT NULL,
  -- The version that created it, or last replaced it.
  first_version INTEGER NOT NULL,
  days BLOB NOT NULL,
  symbols TEXT NOT NULL,
  sectors TEXT NOT NULL,
  -- From each field's name to its column file.
  files TEXT NOT NULL,
  -- Set where the user has overruled the frequency that the dates suggest.
  frequency TEXT,
  updated_at TEXT NOT NULL
) STRICT;

-- Outlives a removed dataset, so that a version number never stands for two sets of prices.
CREATE TABLE dataset_versions (
  universe TEXT NOT NULL,
  version INTEGER NOT NULL,
  at TEXT NOT NULL,
  actor TEXT NOT NULL,
  source TEXT NOT NULL,
  first_changed INTEGER NOT NULL,
  added INTEGER NOT NULL,
  corrected INTEGER NOT NULL,
  notes TEXT NOT NULL,
  -- The findings about repeated rows, of which the panel itself keeps no trace.
  repeats TEXT NOT NULL,
  PRIMARY KEY (universe, version)
) STRICT;
`;
