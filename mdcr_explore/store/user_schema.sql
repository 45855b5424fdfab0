-- Users' own data, in SQLite, at format 2. Renaming or dropping anything here needs a new format.

-- A note or tag is on one run and one mention. For a span that is no gold mention, `mention_id` is "first-last".
CREATE TABLE notes (
    run_id TEXT NOT NULL, dialogue_id TEXT NOT NULL, mention_id TEXT NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (run_id, dialogue_id, mention_id)
);
CREATE TABLE tags (
    run_id TEXT NOT NULL, dialogue_id TEXT NOT NULL, mention_id TEXT NOT NULL, tag TEXT NOT NULL,
    PRIMARY KEY (run_id, dialogue_id, mention_id, tag)
);
CREATE TABLE run_names (run_id TEXT PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE bookmarks (id INTEGER PRIMARY KEY AUTOINCREMENT, view TEXT NOT NULL, caption TEXT NOT NULL);
-- The run that each name in a bookmark's view stands for. It is null until the workspace has such a run.
CREATE TABLE bookmark_runs (
    bookmark INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE, name TEXT NOT NULL, run_id TEXT,
    PRIMARY KEY (bookmark, name)
);
CREATE TABLE tours (name TEXT PRIMARY KEY);
CREATE TABLE stops (
    tour TEXT NOT NULL REFERENCES tours ON DELETE CASCADE ON UPDATE CASCADE,
    bookmark INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    place INTEGER NOT NULL,
    PRIMARY KEY (tour, bookmark)
);

-- A coder's decisions on gold, only ever appended to. `decided` is JSON: blocks, links or an exclusion.
-- `mention_seen` is the mention as it then was, by which a rebuild can tell that it has changed.
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, coder TEXT NOT NULL, dialogue_id TEXT NOT NULL,
    mention_id TEXT NOT NULL, reading INTEGER NOT NULL, decided TEXT NOT NULL, reason TEXT NOT NULL,
    origin TEXT NOT NULL, mention_seen TEXT NOT NULL, made TEXT NOT NULL, undone TEXT
);
-- `unit` is "mention" or "utterance".
CREATE TABLE codes (
    coder TEXT NOT NULL, dialogue_id TEXT NOT NULL, unit TEXT NOT NULL, unit_id TEXT NOT NULL, code TEXT NOT NULL,
    PRIMARY KEY (coder, dialogue_id, unit, unit_id, code)
);
CREATE TABLE saved_filters (name TEXT PRIMARY KEY, query TEXT NOT NULL);
