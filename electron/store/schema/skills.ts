// A skill's folder is the truth. The store keeps its history, and an index that the folders can rebuild.
export const SKILLS_SCHEMA = `
CREATE TABLE skill_folders (
  id INTEGER PRIMARY KEY,
  path TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE skill_blobs (
  hash TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
) STRICT;

CREATE TABLE skill_versions (
  skill TEXT NOT NULL,
  number INTEGER NOT NULL,
  action TEXT NOT NULL,
  -- The file, version or former name that the action concerns.
  note TEXT NOT NULL,
  at TEXT NOT NULL,
  -- Null for a change that another program made.
  actor TEXT,
  -- Each file's blob. Empty once the skill is deleted.
  files TEXT NOT NULL CHECK (json_valid(files)),
  -- For a fork, the original's files as they were last taken in.
  base TEXT CHECK (json_valid(base)),
  PRIMARY KEY (skill, number)
) STRICT;

-- Changes that are in the history and not yet wholly on disk.
CREATE TABLE skill_journal (
  skill TEXT PRIMARY KEY,
  -- The last version before the change, and the files that were then in the folder.
  after_number INTEGER NOT NULL,
  files TEXT NOT NULL CHECK (json_valid(files))
) STRICT;

-- The name that a skill was saved under, which its folder's name may only approximate.
CREATE TABLE skill_titles (
  skill TEXT PRIMARY KEY,
  title TEXT NOT NULL
) STRICT;

CREATE TABLE skill_index (
  folder TEXT PRIMARY KEY,
  stamp TEXT NOT NULL,
  card TEXT NOT NULL CHECK (json_valid(card))
) STRICT;

CREATE TABLE skill_texts (
  folder TEXT PRIMARY KEY REFERENCES skill_index ON DELETE CASCADE,
  lowered TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;
`;
