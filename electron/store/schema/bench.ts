export const BENCH_SCHEMA = `
-- How each factor is benched, and what its readings are up to date with.
CREATE TABLE benches (
  artifact INTEGER PRIMARY KEY REFERENCES artifacts,
  -- Null where the formula's own words decide it.
  dialect TEXT,
  lag INTEGER NOT NULL CHECK (lag >= 0),
  horizon INTEGER NOT NULL CHECK (horizon >= 1),
  period TEXT NOT NULL CHECK (period IN ('weekly', 'monthly')),
  artifact_version INTEGER NOT NULL,
  data_universe TEXT NOT NULL,
  data_version INTEGER NOT NULL
) STRICT;

-- Every formula ever measured on a universe, whether or not it was registered.
CREATE TABLE trials (
  universe TEXT NOT NULL,
  -- Of the parsed formula with its lag and horizon, so that spacing and dialect make no new trial.
  digest TEXT NOT NULL,
  formula TEXT NOT NULL,
  at TEXT NOT NULL,
  PRIMARY KEY (universe, digest)
) STRICT, WITHOUT ROWID;
`;
