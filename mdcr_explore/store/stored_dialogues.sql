-- What `stored_dialogues.py` reads. Each query gives the rows of the dialogues $ids, in the order of the build.

-- name: dialogues
SELECT dialogue_id, annotated, has_log FROM corpus.dialogues WHERE dialogue_id IN $ids;

-- name: words
SELECT dialogue_id, list(text ORDER BY position) AS words FROM corpus.tokens WHERE dialogue_id IN $ids GROUP BY ALL;

-- name: lines
FROM corpus.internal.lines WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: utterances
SELECT u.* EXCLUDE (text), gaps
FROM corpus.utterances u LEFT JOIN corpus.internal.utterance_gaps USING (dialogue_id, utterance_id)
WHERE dialogue_id IN $ids ORDER BY u.rowid;

-- name: actions
FROM corpus.actions WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: mentions
SELECT m.* EXCLUDE (chain_id), d.* EXCLUDE (dialogue_id, mention_id), coalesce(c.chain_id, m.mention_id) AS chain_id
FROM (SELECT rowid AS place, * FROM corpus.mentions WHERE dialogue_id IN $ids) m
LEFT JOIN (FROM corpus.internal.mention_details WHERE dialogue_id IN $ids) d USING (dialogue_id, mention_id)
LEFT JOIN (FROM corpus.chains WHERE dialogue_id IN $ids) c USING (dialogue_id, chain_id)
ORDER BY place;

-- name: links
FROM corpus.links WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: gold_boxes
FROM corpus.gold_boxes WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: boxless_gold
FROM corpus.internal.boxless_gold WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: blocks
FROM corpus.blocks WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: frames
FROM corpus.frames WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: structures
FROM corpus.internal.structures WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: problems
FROM corpus.problems WHERE dialogue_id IN $ids ORDER BY rowid;

-- name: target_mentions
SELECT dialogue_id, mention_id, text, frame
FROM corpus.mentions m SEMI JOIN corpus.gold_boxes USING (dialogue_id, mention_id)
WHERE dialogue_id IN $ids ORDER BY m.rowid;

-- name: pixel_maps
FROM corpus.internal.pixel_maps JOIN corpus.frames USING (dialogue_id, frame) WHERE dialogue_id IN $ids;

-- name: block_views
FROM corpus.block_views WHERE dialogue_id IN $ids;
