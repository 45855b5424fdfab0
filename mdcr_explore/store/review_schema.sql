-- Copies of what coders have stored in notes.sqlite, for queries.

CREATE TABLE decisions (
    coder TEXT, dialogue_id TEXT, mention_id TEXT, reading INTEGER, blocks TEXT[], excluded BOOLEAN, links JSON,
    reason TEXT, origin TEXT, made TEXT
);
CREATE TABLE codes (coder TEXT, dialogue_id TEXT, unit TEXT, unit_id TEXT, code TEXT);
