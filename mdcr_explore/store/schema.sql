-- The corpus database. Tables in `main` are public and described in docs/tables.md; `internal` is not.

CREATE TABLE dialogues (
    dialogue_id TEXT, annotated BOOLEAN, has_log BOOLEAN, n_utterances INTEGER, n_mentions INTEGER,
    n_links INTEGER, n_targets INTEGER, structure_id TEXT, architect TEXT, builder TEXT, split TEXT,
    has_discourse BOOLEAN, log_only BOOLEAN
);
CREATE TABLE tokens (dialogue_id TEXT, position INTEGER, text TEXT, is_action BOOLEAN, step INTEGER);
CREATE TABLE utterances (
    dialogue_id TEXT, utterance_id TEXT, speaker TEXT, dialogue_act TEXT, text TEXT, frame INTEGER,
    step INTEGER, first_position INTEGER, last_position INTEGER, has_image BOOLEAN, typed_text TEXT
);
CREATE TABLE actions (dialogue_id TEXT, position INTEGER, frame INTEGER, verb TEXT, text TEXT);
CREATE TABLE mentions (
    dialogue_id TEXT, mention_id TEXT, text TEXT, reference TEXT, chain_id TEXT, category TEXT,
    is_segment BOOLEAN, ambiguous BOOLEAN, form TEXT, givenness TEXT, antecedent_distance INTEGER,
    n_blocks INTEGER, speaker TEXT, dialogue_act TEXT, utterance_id TEXT, step INTEGER, frame INTEGER,
    first_position INTEGER, last_position INTEGER, attributes JSON, typed_text TEXT
);
CREATE TABLE links (
    dialogue_id TEXT, mention_id TEXT, antecedent_id TEXT, kind TEXT, relation TEXT, reading INTEGER
);
CREATE TABLE chains (dialogue_id TEXT, chain_id TEXT, size INTEGER);
CREATE TABLE frames (
    dialogue_id TEXT, frame INTEGER, eye_x DOUBLE, eye_y DOUBLE, eye_z DOUBLE, yaw DOUBLE, pitch DOUBLE
);
CREATE TABLE blocks (
    dialogue_id TEXT, block_id TEXT, colour TEXT, x INTEGER, y INTEGER, z INTEGER,
    placed_frame INTEGER, removed_frame INTEGER
);
CREATE TABLE targets (
    dialogue_id TEXT, mention_id TEXT, frame INTEGER, n_blocks INTEGER, in_paper_subset BOOLEAN,
    x1 DOUBLE, y1 DOUBLE, x2 DOUBLE, y2 DOUBLE,
    hidden_share DOUBLE, cut_off_share DOUBLE, camera_distance DOUBLE, distractors INTEGER,
    same_colour_distractors INTEGER, gold_fault TEXT,
    architect_utterances INTEGER, builder_utterances INTEGER, add_actions INTEGER, remove_actions INTEGER,
    ceiling_precision DOUBLE, ceiling_recall DOUBLE, ceiling_f1 DOUBLE
);
CREATE TABLE gold_boxes (
    dialogue_id TEXT, mention_id TEXT, block_id TEXT, frame INTEGER,
    x1 DOUBLE, y1 DOUBLE, x2 DOUBLE, y2 DOUBLE, colour TEXT, projected BOOLEAN
);
CREATE TABLE block_views (
    dialogue_id TEXT, frame INTEGER, block_id TEXT, x1 DOUBLE, y1 DOUBLE, x2 DOUBLE, y2 DOUBLE,
    visible_share DOUBLE, pixels INTEGER, cut_off_share DOUBLE
);
CREATE TABLE problems (dialogue_id TEXT, kind TEXT, message TEXT, mention_id TEXT, step INTEGER);
CREATE TABLE discourse_units (
    dialogue_id TEXT, unit_id INTEGER, speaker TEXT, text TEXT, is_action BOOLEAN, first_position INTEGER,
    last_position INTEGER, step INTEGER
);
CREATE TABLE discourse_relations (dialogue_id TEXT, source_id INTEGER, target_id INTEGER, relation TEXT);

-- These tables hold the details that the public tables have no column for.
CREATE SCHEMA internal;
CREATE TABLE internal.lines (
    dialogue_id TEXT, first_position INTEGER, last_position INTEGER, step INTEGER, frame INTEGER,
    is_action BOOLEAN, speaker TEXT, dialogue_act TEXT, utterance_id TEXT
);
-- The words that were typed with no space after them.
CREATE TABLE internal.joined_words (dialogue_id TEXT, positions INTEGER[]);
-- `gaps` are the positions between the first and the last that are no part of the utterance or mention.
CREATE TABLE internal.utterance_gaps (dialogue_id TEXT, utterance_id TEXT, gaps INTEGER[]);
CREATE TABLE internal.mention_details (
    dialogue_id TEXT, mention_id TEXT, gaps INTEGER[], head INTEGER[], non_referring_kind TEXT,
    is_marked_bridging BOOLEAN, second_reading_labels TEXT[]
);
-- Gold blocks that have a label and no box. `place` is the block's index among all of its mention's.
CREATE TABLE internal.boxless_gold (dialogue_id TEXT, mention_id TEXT, place INTEGER, block_id TEXT, colour TEXT);
-- The words that a problem is about. `place` is the problem's index among all of its dialogue's.
CREATE TABLE internal.problem_words (dialogue_id TEXT, place INTEGER, positions INTEGER[]);
CREATE TABLE internal.structures (dialogue_id TEXT, x INTEGER, y INTEGER, z INTEGER, colour TEXT);
CREATE TABLE internal.pixel_maps (dialogue_id TEXT, frame INTEGER, strips BLOB);
CREATE TABLE internal.screenshots (dialogue_id TEXT, frame INTEGER, labelled BOOLEAN, path TEXT);

-- Indexes, worked out from the tables above to keep the list of dialogues, Data health and Search quick.
CREATE TABLE internal.previews (dialogue_id TEXT, opening TEXT, structure TEXT);
CREATE TABLE internal.typed_messages (dialogue_id TEXT, place INTEGER, typed_message TEXT);
-- A dialogue's lines are numbered from 0. `units` gives a unit for each relation that the words are a target of, and
-- `sequel` gives the line of each thing that follows them.
CREATE TABLE internal.mention_contexts (
    dialogue_id TEXT, mention_id TEXT, annotated BOOLEAN, before TEXT, after TEXT, typed_before TEXT,
    typed_after TEXT, facets TEXT[], first_line INTEGER, last_line INTEGER, units MAP(TEXT, INTEGER),
    sequel MAP(TEXT, INTEGER)
);
CREATE TABLE internal.spoken_lines (
    dialogue_id TEXT, step INTEGER, annotated BOOLEAN, text TEXT, typed_text TEXT, speaker TEXT, dialogue_act TEXT,
    facets TEXT[], line INTEGER, units MAP(TEXT, INTEGER),
    sequel MAP(TEXT, INTEGER)
);
-- The spoken units that are a relation's target. A unit that is just one whole line has no words of its own here.
CREATE TABLE internal.unit_contexts (
    dialogue_id TEXT, before TEXT, text TEXT, after TEXT, typed_before TEXT, typed_text TEXT, typed_after TEXT,
    facets TEXT[], first_line INTEGER, last_line INTEGER, units MAP(TEXT, INTEGER),
    sequel MAP(TEXT, INTEGER)
);
