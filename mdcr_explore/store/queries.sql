-- name: dialogue_summary
-- `richness` picks the default dialogue. It favours many targets, then many gold blocks, then many links.
SELECT dialogue_id, annotated, has_log, has_discourse, log_only,
    n_targets + coalesce(gold, 0) / 4 + n_links / 100 AS richness
FROM corpus.dialogues d
LEFT JOIN (SELECT dialogue_id, sum(n_blocks) AS gold FROM targets GROUP BY ALL) USING (dialogue_id)
ORDER BY d.rowid;

-- name: dialogue_list
SELECT
    dialogue_id, annotated, log_only, has_discourse, split, structure_id, n_utterances, n_mentions, n_links,
    n_targets, opening, structure
FROM corpus.dialogues d JOIN corpus.internal.previews USING (dialogue_id)
ORDER BY d.rowid;

-- name: structures
SELECT structure_id, list(dialogue_id ORDER BY NOT annotated, log_only, dialogue_id)
FROM dialogues WHERE structure_id IS NOT NULL GROUP BY structure_id;

-- name: words
SELECT dialogue_id, list(text ORDER BY position)
FROM corpus.tokens JOIN corpus.dialogues d USING (dialogue_id)
GROUP BY dialogue_id, d.rowid ORDER BY d.rowid;

-- name: box_gold
-- A digest of all that scoring boxes reads. The pixel maps follow from the frames and the blocks.
WITH logs AS (SELECT dialogue_id FROM corpus.dialogues WHERE log_only)
SELECT
    (SELECT sum(hash(rowid, t)) FROM corpus.gold_boxes t),
    (SELECT sum(hash(rowid, t)) FROM corpus.internal.boxless_gold t),
    (SELECT sum(hash(t.rowid, t)) FROM corpus.blocks t ANTI JOIN logs USING (dialogue_id)),
    (SELECT sum(hash(t)) FROM corpus.block_views t),
    (SELECT sum(hash(t)) FROM corpus.frames t ANTI JOIN logs USING (dialogue_id)),
    (SELECT sum(hash(dialogue_id, mention_id, frame)) FROM corpus.mentions);

-- name: screenshots
SELECT frame, labelled, path FROM corpus.internal.screenshots WHERE dialogue_id = $dialogue;

-- name: scores_in
FROM scores WHERE run = $run AND dialogue_id = $dialogue;

-- name: status_counts
SELECT status, count(*) FROM scores JOIN runs USING (run) WHERE run_id = $run_id GROUP BY ALL;

-- name: run_scores
SELECT s.* EXCLUDE (boxes, picked, output, reason, explanation), in_paper_subset
FROM scores s JOIN targets USING (dialogue_id, mention_id);

-- name: ceilings
SELECT dialogue_id, mention_id, in_paper_subset, ceiling_precision, ceiling_recall, ceiling_f1 FROM targets;

-- name: cases
SELECT
    s.* EXCLUDE (boxes, picked), t.* EXCLUDE (dialogue_id, mention_id), m.text, m.typed_text, m.form,
    m.givenness, m.antecedent_distance, m.speaker, m.dialogue_act, m.step,
    if(m.ambiguous, 'ambiguous', 'unambiguous') AS ambiguity, m.first_position, m.last_position
FROM scores s
JOIN targets t USING (dialogue_id, mention_id)
JOIN mentions m USING (dialogue_id, mention_id)
WHERE run = $run
ORDER BY dialogue_id, first_position, mention_id;

-- name: target_cases
SELECT
    t.*, m.text, m.typed_text, m.form, m.givenness, m.antecedent_distance, m.speaker, m.dialogue_act,
    if(m.ambiguous, 'ambiguous', 'unambiguous') AS ambiguity, m.first_position, m.last_position
FROM targets t JOIN mentions m USING (dialogue_id, mention_id);

-- name: spoken_relations
-- A row for each annotated dialogue that has discourse, with the action words that lie inside its spoken units.
WITH
    kept AS (SELECT dialogue_id FROM dialogues WHERE annotated AND has_discourse),
    spoken AS (FROM discourse_units SEMI JOIN kept USING (dialogue_id) WHERE NOT is_action),
    related AS (
        SELECT r.dialogue_id, to_json(list(json_array(
            relation, source_id, target_id, s.speaker = t.speaker, t.first_position, t.last_position
        ))) AS relations
        FROM discourse_relations r
        JOIN spoken t ON t.dialogue_id = r.dialogue_id AND t.unit_id = target_id
        JOIN discourse_units s ON s.dialogue_id = r.dialogue_id AND s.unit_id = source_id
        WHERE relation IN $relations GROUP BY ALL
    ),
    acted AS (
        SELECT dialogue_id, list(position) AS positions
        FROM (SELECT dialogue_id, unnest(range(first_position, last_position + 1)) AS position FROM spoken)
        SEMI JOIN actions USING (dialogue_id, position) GROUP BY ALL
    )
SELECT dialogue_id, coalesce(relations, '[]'), coalesce(positions, [])
FROM kept LEFT JOIN related USING (dialogue_id) LEFT JOIN acted USING (dialogue_id);

-- name: case_boxes
SELECT dialogue_id, mention_id, boxes, iou FROM scores WHERE run = $run;

-- name: failed_by_every_run
-- A run that was never asked about a target has not failed on it.
SELECT dialogue_id, mention_id, max(iou) FROM scores GROUP BY ALL
HAVING count(*) FILTER (diagnosis <> 'correct') = (SELECT count(*) FROM runs WHERE task = 'boxes');

-- name: table_1
WITH
    kept AS (SELECT dialogue_id FROM dialogues WHERE NOT log_only AND (annotated OR NOT $annotated_only)),
    m AS (FROM mentions SEMI JOIN kept USING (dialogue_id)),
    paper_subset AS (FROM targets SEMI JOIN kept USING (dialogue_id) WHERE in_paper_subset)
SELECT
    (SELECT count(*) FROM kept),
    (SELECT count(*) FROM tokens SEMI JOIN kept USING (dialogue_id)),
    (SELECT count(*) FROM utterances SEMI JOIN kept USING (dialogue_id)),
    (SELECT count(*) FROM actions SEMI JOIN kept USING (dialogue_id)),
    count(*),
    count(*) FILTER (reference = 'old'),
    count(*) FILTER ((attributes ->> 'related_object') = 'yes'),
    count(*) FILTER ((attributes ->> 'ref_type') = 'segment'),
    count(*) FILTER ((attributes ->> 'phrase_antecedent') = 'multiple_phrases'),
    count(*) FILTER (ambiguous),
    count(*) FILTER (n_blocks > 0),
    coalesce(sum(n_blocks), 0),
    -- The remaining columns are for the remarks under the table.
    count(*) FILTER ((attributes ->> 'related_object_2') = 'yes'),
    count(*) FILTER ((attributes ->> 'ref_type_2') = 'segment'),
    (SELECT count(*) FROM paper_subset),
    (SELECT coalesce(sum(n_blocks), 0) FROM paper_subset)
FROM m;

-- name: unannotated
SELECT dialogue_id FROM dialogues WHERE NOT annotated;

-- name: mentions_coded
-- This query and the next list the passages that have each code, one for each scope. One replaces {coded} below.
SELECT code, dialogue_id, mention_id AS passage
FROM codes JOIN corpus.mentions USING (dialogue_id) WHERE unit = 'mention' AND unit_id = mention_id
UNION SELECT code, dialogue_id, mention_id
FROM codes JOIN corpus.mentions USING (dialogue_id) WHERE unit = 'utterance' AND unit_id = utterance_id;

-- name: utterances_coded
SELECT code, dialogue_id, step AS passage
FROM codes JOIN corpus.internal.lines USING (dialogue_id)
WHERE unit = 'utterance' AND unit_id = utterance_id AND NOT is_action
UNION SELECT code, dialogue_id, l.step
FROM codes JOIN corpus.mentions m USING (dialogue_id) JOIN corpus.internal.lines l USING (dialogue_id, step)
WHERE unit = 'mention' AND unit_id = mention_id AND NOT is_action AND m.first_position <= l.last_position;

-- name: has_code
-- A WHERE condition that keeps the passages with any of $codes.
(dialogue_id, passage) IN (SELECT (dialogue_id, passage) FROM ({coded}) WHERE code IN $codes);

-- name: line_utterances
SELECT dialogue_id, step, utterance_id FROM corpus.internal.lines WHERE NOT is_action;

-- name: coded_cases
SELECT code, list(dialogue_id || '/' || passage) FROM ({coded}) GROUP BY ALL ORDER BY code;

-- name: code_counts
SELECT code, count(*) AS count FROM ({coded}) JOIN corpus.dialogues USING (dialogue_id)
WHERE annotated OR NOT $annotated_only
GROUP BY ALL ORDER BY count DESC, code;

-- name: problems
WITH p AS (SELECT *, row_number() OVER (PARTITION BY dialogue_id ORDER BY rowid) - 1 AS place FROM corpus.problems)
SELECT
    p.* EXCLUDE (place) REPLACE (if($as_typed, coalesce(typed_message, message), message) AS message),
    d.dialogue_id IS NOT NULL AS loaded, coalesce(d.annotated, true) AS annotated,
    if($as_typed, m.typed_text, m.text) AS mention, l.speaker, if($as_typed, l.typed_text, l.text) AS utterance,
    w.positions[1] AS position
FROM p
LEFT JOIN dialogues d USING (dialogue_id)
LEFT JOIN corpus.internal.problem_words w USING (dialogue_id, place)
LEFT JOIN corpus.internal.typed_messages USING (dialogue_id, place)
LEFT JOIN mentions m USING (dialogue_id, mention_id)
LEFT JOIN corpus.internal.spoken_lines l ON l.dialogue_id = p.dialogue_id AND l.step = p.step
WHERE coalesce(d.annotated, true) OR NOT $annotated_only
ORDER BY p.dialogue_id, p.step, place;

-- name: columns
SELECT table_name, list(column_name || ' ' || lower(data_type) ORDER BY column_index)
FROM duckdb_columns() WHERE database_name = 'memory' AND schema_name = 'main' AND NOT internal GROUP BY ALL;

-- name: example_candidates
WITH
    -- Blocks placed since a referent was first mentioned.
    grown AS (
        SELECT m.dialogue_id, m.mention_id, count(*) AS growth
        FROM mentions m
        JOIN mentions opening ON opening.dialogue_id = m.dialogue_id AND opening.mention_id = m.chain_id
        JOIN blocks b ON b.dialogue_id = m.dialogue_id AND b.placed_frame > opening.frame AND b.placed_frame <= m.frame
        WHERE m.n_blocks > 0 GROUP BY ALL
    ),
    linked AS (SELECT dialogue_id, mention_id, list(kind) AS kinds FROM links WHERE reading = 1 GROUP BY ALL),
    -- Nouns that were brought in with "a", while there were no blocks to point at.
    planned AS (
        SELECT dialogue_id, regexp_extract(lower(text), '(\w{4,})\W*$', 1) AS noun, min(step) AS step
        FROM mentions WHERE n_blocks = 0 AND regexp_matches(lower(text), '^an? \w+\W*$') GROUP BY ALL
    )
SELECT
    m.dialogue_id, m.mention_id, m.text, m.form, m.category, m.n_blocks, m.ambiguous,
    coalesce(u.text, m.text) AS utterance, coalesce(kinds, []) AS kinds, coalesce(growth, 0) AS growth,
    (m.dialogue_id, m.mention_id) IN (SELECT (dialogue_id, mention_id) FROM links WHERE reading = 2) AS has_second_link,
    coalesce(p.step + 5 < m.step AND p.noun NOT IN ('', 'block', 'blocks'), false) AS named_before,
    -- A good picture has several blocks in it, with the referent whole and in plain sight.
    coalesce(least(t.n_blocks, 12) / 12 + least(t.distractors, 20) / 20 + 1 - 3 * t.hidden_share
        - 4 * t.cut_off_share, least(m.step, 20) / 40) AS quality
FROM mentions m
JOIN dialogues d USING (dialogue_id)
LEFT JOIN targets t USING (dialogue_id, mention_id)
LEFT JOIN linked USING (dialogue_id, mention_id)
LEFT JOIN grown USING (dialogue_id, mention_id)
LEFT JOIN planned p ON p.dialogue_id = m.dialogue_id AND p.noun = regexp_extract(lower(m.text), '(\w{4,})\W*$', 1)
LEFT JOIN utterances u ON u.dialogue_id = m.dialogue_id AND u.utterance_id = m.utterance_id
WHERE d.annotated AND NOT m.is_segment
ORDER BY quality DESC, m.dialogue_id, m.first_position;

-- name: visible_blocks
SELECT frame, block_id FROM block_views WHERE dialogue_id = $dialogue;

-- name: same_blocks
WITH named AS (
    SELECT dialogue_id, mention_id, any_value(text) AS text, any_value(typed_text) AS typed_text,
        any_value(first_position) AS position, string_agg(block_id, ' ' ORDER BY block_id) AS blocks
    FROM gold_boxes JOIN mentions USING (dialogue_id, mention_id)
    WHERE dialogue_id = $dialogue OR $dialogue IS NULL
    GROUP BY ALL
)
SELECT dialogue_id, blocks, count(DISTINCT lower(text)) AS expressions,
    list(if($as_typed, typed_text, text) ORDER BY position) AS texts,
    list(mention_id ORDER BY position) AS mention_ids
FROM named WHERE blocks IS NOT NULL GROUP BY ALL HAVING expressions > 1
ORDER BY expressions DESC, dialogue_id, min(position);

-- name: link_gold
-- A digest of all that scoring links reads.
WITH logs AS (SELECT dialogue_id FROM corpus.dialogues WHERE log_only)
SELECT
    (SELECT sum(hash(dialogue_id, annotated)) FROM corpus.dialogues WHERE NOT log_only),
    (SELECT sum(hash(t)) FROM corpus.mentions t),
    (SELECT sum(hash(t)) FROM corpus.links t),
    (SELECT sum(hash(t)) FROM corpus.tokens t ANTI JOIN logs USING (dialogue_id)),
    (SELECT sum(hash(t)) FROM corpus.internal.joined_words t ANTI JOIN logs USING (dialogue_id)),
    (SELECT sum(hash(t)) FROM corpus.internal.lines t ANTI JOIN logs USING (dialogue_id));

-- name: link_counts
SELECT metric, dialogue_id, recall_hits, recall_total, precision_hits, precision_total
FROM link_counts
WHERE run = $run AND subset = $subset AND coalesce(singletons = $singletons, true);

-- name: unanswered_dialogues
SELECT DISTINCT dialogue_id FROM link_counts WHERE run = $run AND NOT answered ORDER BY dialogue_id;

-- name: link_cases
WITH
    judged AS (
        SELECT l.*, coalesce(mention_id, l.first_position || '-' || l.last_position) AS name, m.text
        FROM link_mentions l LEFT JOIN mentions m USING (dialogue_id, mention_id)
        WHERE run = $run AND cause IS NOT NULL
    ),
    spans AS (
        SELECT j.dialogue_id, name, string_agg(t.text, ' ' ORDER BY position) AS text
        FROM judged j JOIN tokens t ON t.dialogue_id = j.dialogue_id AND position BETWEEN first_position AND last_position
        WHERE j.text IS NULL GROUP BY ALL
    ),
    worded AS (
        SELECT j.* REPLACE (coalesce(j.text, s.text) AS text) FROM judged j LEFT JOIN spans s USING (dialogue_id, name)
    )
SELECT
    w.run, w.dialogue_id, w.name AS mention_id, w.text, w.typed_text, w.cause, w.pairs, w.explanation,
    w.cause <> 'correct' AS is_error, w.reason, w.gold_antecedent, g.text AS gold_antecedent_text,
    w.predicted_antecedent, p.text AS predicted_antecedent_text, w.form, w.distance AS antecedent_distance,
    w.category, w.speaker, w.step, w.first_position, w.last_position, w.cluster,
    -- As in the score, a spurious mention counts if its cluster has a concrete one.
    coalesce(if(
        w.cause = 'spurious_mention',
        bool_or(w.category = 'concrete' AND w.cause <> 'spurious_mention') OVER (PARTITION BY w.dialogue_id, w.cluster),
        w.category = 'concrete'
    ), false) AS in_concrete_subset
FROM worded w
LEFT JOIN worded g ON g.dialogue_id = w.dialogue_id AND g.name = w.gold_antecedent
LEFT JOIN worded p ON p.dialogue_id = w.dialogue_id AND p.name = w.predicted_antecedent
ORDER BY is_error DESC, w.pairs DESC, w.dialogue_id, w.first_position, w.last_position;

-- name: failed_by_every_links_run
SELECT dialogue_id || '/' || coalesce(mention_id, first_position || '-' || last_position) FROM link_errors
GROUP BY ALL HAVING count(DISTINCT run) = (SELECT count(*) FROM runs WHERE task = 'links');

-- name: pair_verdicts
WITH
    pairs AS (FROM link_verdicts WHERE run = $run AND kind <> 'identity'),
    spans AS (
        SELECT dialogue_id, first_position AS first, last_position AS last FROM pairs
        UNION SELECT dialogue_id, antecedent_first, antecedent_last FROM pairs
    ),
    worded AS (
        SELECT s.*, string_agg(text, ' ' ORDER BY position) AS text
        FROM spans s JOIN tokens t ON t.dialogue_id = s.dialogue_id AND position BETWEEN first AND last GROUP BY ALL
    )
SELECT pairs.*, anaphor.text, antecedent.text AS antecedent_text
FROM pairs
JOIN worded anaphor
    ON (anaphor.dialogue_id, anaphor.first, anaphor.last) = (pairs.dialogue_id, first_position, last_position)
JOIN worded antecedent
    ON (antecedent.dialogue_id, antecedent.first, antecedent.last) = (pairs.dialogue_id, antecedent_first, antecedent_last)
ORDER BY pairs.dialogue_id, first_position, last_position, outcome, kind, antecedent_first, antecedent_last;
