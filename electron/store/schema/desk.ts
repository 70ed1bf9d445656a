export const DESK_SCHEMA = `
CREATE TABLE desks (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL UNIQUE,
  settings TEXT NOT NULL CHECK (json_valid(settings)),
  -- The state machine after its last whole step, with the account.
  state TEXT NOT NULL CHECK (json_valid(state)),
  status TEXT NOT NULL DEFAULT 'stopped' CHECK (status IN ('running', 'stopped', 'failed', 'done')),
  -- Why the last run failed.
  problem TEXT CHECK (json_valid(problem)),
  -- The backtest that this one replays, or is compared with.
  origin INTEGER REFERENCES desks ON DELETE CASCADE,
  artifact INTEGER REFERENCES artifacts,
  created_at TEXT NOT NULL
) STRICT;

CREATE TABLE desk_journal (
  id INTEGER PRIMARY KEY,
  desk INTEGER NOT NULL REFERENCES desks ON DELETE CASCADE,
  date TEXT NOT NULL,
  kind TEXT NOT NULL,
  symbol TEXT,
  happening TEXT NOT NULL
) STRICT;
CREATE INDEX desk_journal_by_date ON desk_journal (desk, date, kind);

CREATE TABLE desk_orders (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  desk INTEGER NOT NULL REFERENCES desks ON DELETE CASCADE,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX desk_orders_by_desk ON desk_orders (desk);

CREATE TABLE desk_equity (
  desk INTEGER NOT NULL REFERENCES desks ON DELETE CASCADE,
  date TEXT NOT NULL,
  cash REAL NOT NULL,
  equity REAL NOT NULL,
  PRIMARY KEY (desk, date)
) STRICT, WITHOUT ROWID;

-- A model's answers as they came, so that a run resumes without asking twice and replays without asking at all.
CREATE TABLE desk_answers (
  desk INTEGER NOT NULL REFERENCES desks ON DELETE CASCADE,
  date TEXT NOT NULL,
  question TEXT NOT NULL,
  reply TEXT NOT NULL CHECK (json_valid(reply)),
  tokens INTEGER NOT NULL,
  PRIMARY KEY (desk, date, question)
) STRICT;

-- "model" holds the endpoint's settings, never its key. "halted" is the kill switch.
CREATE TABLE desk_options (
  name TEXT PRIMARY KEY CHECK (name IN ('model', 'halted')),
  value TEXT NOT NULL CHECK (json_valid(value))
) STRICT;

-- In both tables the date is the first on which the public could know it.
CREATE TABLE news (
  universe TEXT NOT NULL,
  symbol TEXT NOT NULL,
  date TEXT NOT NULL,
  headline TEXT NOT NULL,
  PRIMARY KEY (universe, symbol, date, headline)
) STRICT, WITHOUT ROWID;

CREATE TABLE fundamentals (
  universe TEXT NOT NULL,
  symbol TEXT NOT NULL,
  date TEXT NOT NULL,
  metric TEXT NOT NULL,
  value REAL NOT NULL,
  PRIMARY KEY (universe, symbol, date, metric)
) STRICT, WITHOUT ROWID;
`;
