// A `day` counts days from 1970-01-01. A time is ISO 8601 in UTC, so it sorts as text.
const STATUS = `IN ('created', 'benching', 'active', 'monitoring', 'decayed', 'disabled')`;

export const REGISTRY_SCHEMA = `
CREATE TABLE artifacts (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  type TEXT NOT NULL CHECK (type IN ('factor', 'strategy')),
  name TEXT NOT NULL CHECK (name <> ''),
  universe TEXT NOT NULL CHECK (universe <> ''),
  status TEXT NOT NULL DEFAULT 'created' CHECK (status ${STATUS}),
  version INTEGER NOT NULL DEFAULT 1,
  live_from TEXT CHECK (live_from IS date(live_from)),
  source_paper TEXT,
  source_url TEXT,
  formula TEXT,
  formula_latex TEXT,
  theme TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(theme)),
  columns_required TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(columns_required)),
  decay_horizon INTEGER DEFAULT 20,
  signal_definition TEXT,
  entry_rules TEXT,
  exit_rules TEXT,
  position_sizing TEXT,
  signal_engine_path TEXT,
  run_dir TEXT,
  hypothesis_id TEXT,
  developer TEXT,
  owner TEXT,
  validator TEXT,
  approver TEXT,
  model_version TEXT,
  artifact_version TEXT,
  model_tier TEXT CHECK (model_tier IN ('tier_1_critical', 'tier_2_significant', 'tier_3_limited')),
  intended_use TEXT,
  limitations TEXT,
  validation_status TEXT NOT NULL DEFAULT 'unvalidated'
    CHECK (validation_status IN ('unvalidated', 'in_validation', 'validated', 'approved', 'rejected')),
  validation_date TEXT,
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  disabled_at TEXT,
  disabled_reason TEXT,
  archived_at TEXT,
  UNIQUE (name, universe)
) STRICT;

CREATE TABLE readings (
  artifact INTEGER NOT NULL REFERENCES artifacts,
  day INTEGER NOT NULL,
  ic_mean REAL CHECK (ic_mean BETWEEN -1 AND 1),
  ic_std REAL,
  ir REAL,
  ic_positive_ratio REAL,
  t_stat REAL,
  sharpe REAL CHECK (sharpe BETWEEN -1000 AND 1000),
  annual_return REAL,
  max_drawdown REAL,
  calmar REAL,
  category TEXT,
  bench_type TEXT,
  -- Where it came from: a file's name, a form, or the bench with its formula and data versions.
  source TEXT NOT NULL,
  PRIMARY KEY (artifact, day)
) STRICT, WITHOUT ROWID;

-- Readings as they were before a correction, or before the artifact's next version.
CREATE TABLE revisions (
  id INTEGER PRIMARY KEY,
  artifact INTEGER NOT NULL REFERENCES artifacts,
  version INTEGER NOT NULL,
  day INTEGER NOT NULL,
  reading TEXT NOT NULL CHECK (json_valid(reading)),
  replaced_at TEXT NOT NULL,
  actor TEXT NOT NULL
) STRICT;
CREATE INDEX revisions_by_artifact ON revisions (artifact, day);

-- Imported returns as fractions, so that a later file can extend a series.
CREATE TABLE returns (
  artifact INTEGER NOT NULL REFERENCES artifacts,
  day INTEGER NOT NULL,
  value REAL NOT NULL,
  PRIMARY KEY (artifact, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
  id INTEGER PRIMARY KEY,
  artifact INTEGER NOT NULL REFERENCES artifacts,
  version INTEGER NOT NULL,
  kind TEXT NOT NULL,
  at TEXT NOT NULL,
  -- The day from which it holds: a scan's is its reading's, anything else's is the day it was done.
  day INTEGER NOT NULL,
  -- The reading that it follows.
  after_day INTEGER,
  from_status TEXT CHECK (from_status ${STATUS}),
  to_status TEXT CHECK (to_status ${STATUS}),
  actor TEXT NOT NULL,
  reason TEXT NOT NULL,
  policy TEXT,
  policy_version INTEGER,
  evidence TEXT CHECK (json_valid(evidence))
) STRICT;
CREATE INDEX events_by_artifact ON events (artifact);
CREATE TRIGGER events_never_change BEFORE UPDATE ON events BEGIN SELECT raise(ABORT, 'events are kept for good'); END;
CREATE TRIGGER events_never_go BEFORE DELETE ON events BEGIN SELECT raise(ABORT, 'events are kept for good'); END;

-- How far scans have come with each artifact.
CREATE TABLE cursors (
  artifact INTEGER PRIMARY KEY REFERENCES artifacts,
  judged_through INTEGER,
  last_day INTEGER,
  readings INTEGER NOT NULL DEFAULT 0,
  -- A reading that was already judged has changed since.
  revised INTEGER NOT NULL DEFAULT 0 CHECK (revised IN (0, 1)),
  -- Counts every change that could alter a scan, so that an outdated preview is refused.
  changes INTEGER NOT NULL DEFAULT 0,
  -- The evaluator's state after the last judged reading. A cache: readings and events rebuild it.
  checkpoint TEXT,
  checkpoint_policy INTEGER REFERENCES policies
) STRICT;

CREATE TABLE policies (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  version INTEGER NOT NULL,
  settings TEXT NOT NULL CHECK (json_valid(settings)),
  saved_at TEXT,
  actor TEXT,
  UNIQUE (name, version)
) STRICT;
INSERT INTO policies (name, version, settings) VALUES
  ('evidence', 1, '{"kind":"evidence","min_readings":10,"admission_t":3,"useful_edge":{"ic_mean":0.01,"sharpe":0.5},
    "to_monitoring":3,"to_decayed":2,"to_disabled":3,"back_to_active":1,"back_to_monitoring":3,
    "false_retirement":0.05,"strong_edge":{"ic_mean":0.03,"sharpe":1.5}}'),
  ('classic', 1, '{"kind":"classic","min_readings":10,"admission_t":3,"useful_edge":{"ic_mean":0.01,"sharpe":0.5},
    "to_monitoring":3,"to_decayed":2,"to_disabled":3,"back_to_active":1,"back_to_monitoring":3,
    "floors":{"ic_ratio":[0.7,0.5,0.3],"rolling_ir":[1,0.5,0.1],"ic_positive_ratio":[0.55,0.45,0.35],
    "rolling_sharpe":[1,0.5,0]}}');

-- Which policy judges what. The narrowest scope wins; with none, it is "evidence".
CREATE TABLE policy_assignments (
  scope TEXT NOT NULL CHECK (scope IN ('workspace', 'universe', 'artifact')),
  -- Empty, a universe, or an artifact's id.
  target TEXT NOT NULL,
  policy TEXT NOT NULL,
  PRIMARY KEY (scope, target)
) STRICT;

-- The normal score that admits a factor, where trying many formulas on a universe has raised it.
CREATE TABLE hurdles (
  universe TEXT PRIMARY KEY,
  t REAL NOT NULL
) STRICT;
`;
