-- Users' own data, in SQLite. A change here needs a migration and a new NOTEBOOK_FORMAT.

CREATE TABLE notes (
    run TEXT NOT NULL, dialogue_id TEXT NOT NULL, mention_id TEXT NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (run, dialogue_id, mention_id)
);
CREATE TABLE tags (
    run TEXT NOT NULL, dialogue_id TEXT NOT NULL, mention_id TEXT NOT NULL, tag TEXT NOT NULL,
    PRIMARY KEY (run, dialogue_id, mention_id, tag)
);
CREATE TABLE bookmarks (id INTEGER PRIMARY KEY AUTOINCREMENT, view TEXT NOT NULL, caption TEXT NOT NULL);
CREATE TABLE tours (name TEXT PRIMARY KEY);
CREATE TABLE stops (
    tour TEXT NOT NULL REFERENCES tours ON DELETE CASCADE ON UPDATE CASCADE,
    bookmark INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    place INTEGER NOT NULL,
    PRIMARY KEY (tour, bookmark)
);
