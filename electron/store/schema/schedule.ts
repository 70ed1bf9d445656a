export const SCHEDULE_SCHEMA = `
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  settings TEXT NOT NULL CHECK (json_valid(settings)),
  -- Null while it is paused.
  next_due TEXT,
  -- What its last run found, so that the user is told of each thing once.
  known TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(known))
) STRICT;

CREATE TABLE job_sources (
  id INTEGER PRIMARY KEY,
  job INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
  path TEXT NOT NULL,
  settings TEXT NOT NULL CHECK (json_valid(settings)),
  -- Each file's size and times when it was last read without a fault.
  stamps TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(stamps)),
  UNIQUE (job, path)
) STRICT;

CREATE TABLE job_runs (
  id INTEGER PRIMARY KEY,
  job INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
  -- Null for a run by hand.
  due TEXT,
  started TEXT NOT NULL,
  finished TEXT,
  outcome TEXT NOT NULL CHECK (outcome IN ('running', 'ok', 'failed', 'interrupted')),
  steps TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(steps)),
  alerts TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(alerts)),
  -- It has alerts that the desktop has yet to show.
  unannounced INTEGER NOT NULL DEFAULT 0 CHECK (unannounced IN (0, 1))
) STRICT;
CREATE INDEX job_runs_by_job ON job_runs (job, outcome);
CREATE INDEX job_runs_unannounced ON job_runs (id) WHERE unannounced;
CREATE INDEX job_runs_running ON job_runs (id) WHERE outcome = 'running';
`;
