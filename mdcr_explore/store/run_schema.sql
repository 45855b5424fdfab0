-- The list of runs. Each task adds the tables of its scores: see `tasks.py`.

CREATE TABLE runs (
    run TEXT, source TEXT, convention TEXT, threshold DOUBLE, uses_world_state BOOLEAN, images TEXT,
    created TEXT, task TEXT, run_id TEXT, gold_mentions BOOLEAN, run_group TEXT
);
