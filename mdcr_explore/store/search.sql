-- name: mentions_passages
-- This query and the next two list the passages that a search looks through. One replaces {passages} below.
SELECT
    c.rowid AS place, dialogue_id, mention_id, step, annotated, before, text, after, typed_before, typed_text,
    typed_after, speaker, dialogue_act, facets, mention_id AS passage, first_line, last_line, units, sequel
FROM corpus.internal.mention_contexts c JOIN corpus.mentions USING (dialogue_id, mention_id);

-- name: utterances_passages
SELECT
    rowid AS place, *, NULL::TEXT AS mention_id, '' AS before, '' AS after, '' AS typed_before, '' AS typed_after,
    step AS passage, line AS first_line, line AS last_line
FROM corpus.internal.spoken_lines;

-- name: units_passages
SELECT
    u.rowid AS place, u.dialogue_id, NULL::TEXT AS mention_id, step, annotated, speaker, dialogue_act,
    coalesce(before, '') AS before, coalesce(u.text, l.text) AS text, coalesce(after, '') AS after,
    coalesce(typed_before, '') AS typed_before, coalesce(u.typed_text, l.typed_text) AS typed_text,
    coalesce(typed_after, '') AS typed_after, u.facets, step AS passage, first_line, last_line, u.units, u.sequel
FROM corpus.internal.unit_contexts u
JOIN corpus.internal.spoken_lines l ON l.dialogue_id = u.dialogue_id AND l.line = u.first_line;

-- name: dialogue_facets
-- This query replaces {dialogue_facets} below.
SELECT
    dialogue_id, annotated, log_only,
    ['layer:' || if(log_only, 'log-only', 'mdc-r'), 'split:' || coalesce(split, 'none'),
        'structure:' || coalesce(structure_id, 'none')] AS facets
FROM corpus.dialogues;

-- name: facet_counts
WITH
    kept AS (FROM ({dialogue_facets}) WHERE (annotated OR NOT $annotated_only) AND NOT (log_only AND $mdcr_only)),
    passages AS (SELECT dialogue_id, facets FROM ({passages}) SEMI JOIN kept USING (dialogue_id))
SELECT facet, count(*) AS count
FROM (
    SELECT facet FROM passages, unnest(facets) AS f(facet) WHERE $of_mentions OR facet NOT LIKE 'act:%'
    UNION ALL SELECT unnest(kept.facets) FROM passages JOIN kept USING (dialogue_id)
    -- Acts are counted by utterance, as in Table 1, though an action may split one into two lines.
    UNION ALL SELECT 'act:' || coalesce(dialogue_act, 'none')
    FROM utterances SEMI JOIN kept USING (dialogue_id) WHERE NOT $of_mentions
    -- A search of utterances by relation finds units.
    UNION ALL SELECT facet FROM corpus.internal.unit_contexts SEMI JOIN kept USING (dialogue_id), unnest(facets) AS f(facet)
    WHERE NOT $of_mentions AND facet LIKE 'discourse:%'
)
GROUP BY ALL ORDER BY count DESC, facet;

-- name: search
-- A passage is searched in both its spellings. `start` and `stop` are offsets into the one that matched.
WITH
    passages AS (
        SELECT place, mention_id, text, typed_text FROM ({passages})
        WHERE (annotated OR NOT $annotated_only) AND {facets}
    ),
    spellings AS (
        SELECT place, mention_id, false AS is_typed, text AS spelling FROM passages
        UNION ALL SELECT place, mention_id, true, typed_text FROM passages WHERE typed_text <> text
    ),
    -- Each match is fenced with chr(1), so that it is every second piece of the text.
    found AS (
        SELECT *, string_split(regexp_replace(spelling, $pattern, chr(1) || '\0' || chr(1), 'g'), chr(1)) AS pieces
        FROM spellings WHERE regexp_matches(spelling, $pattern)
    ),
    matches AS (
        SELECT
            place, mention_id, is_typed, pieces[piece] AS hit, array_to_string(pieces[:piece - 1], '') AS head,
            length(head) AS start, start + length(hit) AS stop,
            -- Counted without spaces, a place is the same in both spellings.
            length(replace(head, ' ', '')) AS first, first + length(replace(hit, ' ', '')) AS last
        FROM (SELECT *, unnest(range(2, len(pieces), 2)) AS piece FROM found)
        WHERE pieces[piece] <> ''
            -- "can" is no whole word of "can't".
            AND NOT (is_typed AND $whole_words AND regexp_matches(spelling[stop + 1:], '^[''’][tT]\b'))
    ),
    tokenised AS (FROM matches WHERE mention_id IS NULL AND NOT is_typed),
    hits AS (
        SELECT place, false AS is_typed, 0 AS start, NULL AS stop, 0 AS first
        FROM (
            SELECT place FROM found WHERE mention_id IS NOT NULL AND NOT is_typed
            UNION SELECT place FROM matches WHERE mention_id IS NOT NULL
        )
        UNION ALL SELECT place, is_typed, start, stop, first FROM tokenised
        UNION ALL SELECT place, is_typed, start, stop, first
        FROM matches m ANTI JOIN tokenised t ON t.place = m.place AND t.first < m.last AND m.first < t.last
        WHERE mention_id IS NULL AND is_typed AND first < last
    ),
    page AS (
        SELECT *, count(*) OVER () AS total FROM hits ORDER BY place, first, is_typed, start LIMIT $limit OFFSET $offset
    )
FROM page JOIN ({passages}) USING (place) ORDER BY place, first, is_typed, start;

-- name: search_all
-- With no pattern there is one hit for each passage, and nothing to cut.
SELECT count(*) OVER () AS total, false AS is_typed, 0 AS start, NULL AS stop, *
FROM ({passages})
WHERE (annotated OR NOT $annotated_only) AND {facets}
ORDER BY place LIMIT $limit OFFSET $offset;

-- name: hits_by_passage_facet
-- This query and the next two count a search's hits for each value of a facet.
SELECT value[length($facet) + 2:], count(*) FROM ({search}), unnest(facets) AS f(value)
WHERE starts_with(value, $facet || ':') GROUP BY ALL;

-- name: hits_by_dialogue_facet
SELECT value[length($facet) + 2:], count(*)
FROM ({search}) JOIN ({dialogue_facets}) d USING (dialogue_id), unnest(d.facets) AS f(value)
WHERE starts_with(value, $facet || ':') GROUP BY ALL;

-- name: hits_by_code
SELECT code, count(*) FROM ({search}) JOIN ({coded}) USING (dialogue_id, passage) GROUP BY ALL;

-- name: unplaced_targets
SELECT relation, (u.dialogue_id, unit_id)
FROM corpus.discourse_units u JOIN corpus.dialogues USING (dialogue_id)
JOIN corpus.discourse_relations r ON r.dialogue_id = u.dialogue_id AND target_id = unit_id
WHERE first_position IS NULL AND NOT is_action AND (annotated OR NOT $annotated_only);

-- name: lines_round_hits
-- The lines in some stretches of dialogues. A run of actions comes with its words, positions and frames.
WITH
    wanted AS (
        SELECT DISTINCT dialogue_id, unnest(range(first, last + 1)) AS line
        FROM (SELECT unnest($dialogues::TEXT[]) AS dialogue_id, unnest($firsts::INTEGER[]) AS first,
            unnest($lasts::INTEGER[]) AS last)
    ),
    lines AS (
        FROM (
            SELECT *, row_number() OVER (PARTITION BY dialogue_id ORDER BY first_position) - 1 AS line
            FROM corpus.internal.lines WHERE dialogue_id IN $dialogues
        ) SEMI JOIN wanted USING (dialogue_id, line)
    )
SELECT
    l.dialogue_id, l.line, l.step, l.frame, l.speaker, l.is_action, s.typed_text,
    list((a.position, a.frame, a.text) ORDER BY a.position) FILTER (a.position IS NOT NULL)
FROM lines l
LEFT JOIN corpus.internal.spoken_lines s ON s.dialogue_id = l.dialogue_id AND s.line = l.line
LEFT JOIN corpus.actions a ON a.dialogue_id = l.dialogue_id AND a.position BETWEEN l.first_position AND l.last_position
GROUP BY ALL;

-- name: sources_of_hits
SELECT place, max(step)
FROM (SELECT unnest($targets, recursive := true))
JOIN corpus.discourse_relations r USING (dialogue_id, relation, target_id)
JOIN corpus.discourse_units u ON u.dialogue_id = r.dialogue_id AND unit_id = source_id
GROUP BY place;

-- name: hit_scene
SELECT
    (SELECT list((block_id, (x, y, z), colour, placed_frame, removed_frame) ORDER BY rowid)
        FROM corpus.blocks WHERE dialogue_id = $dialogue),
    (SELECT (eye_x, eye_y, eye_z, yaw, pitch) FROM corpus.frames WHERE dialogue_id = $dialogue AND frame = $frame),
    (SELECT list(block_id) FROM (
        SELECT dialogue_id, mention_id, block_id FROM corpus.gold_boxes
        UNION ALL SELECT dialogue_id, mention_id, block_id FROM corpus.internal.boxless_gold
    ) WHERE dialogue_id = $dialogue AND mention_id = $mention AND block_id IS NOT NULL);
