-- name: Mentions with the most blocks
SELECT dialogue_id, mention_id, text, n_blocks
FROM mentions
WHERE n_blocks > 0
ORDER BY n_blocks DESC;

-- name: Bridges, with both ends
SELECT l.dialogue_id, l.mention_id, m.text, l.relation, a.text AS antecedent
FROM links l
JOIN mentions m USING (dialogue_id, mention_id)
JOIN mentions a ON a.dialogue_id = l.dialogue_id AND a.mention_id = l.antecedent_id
WHERE l.kind = 'bridging' AND l.reading = 1;

-- name: Forms of reference, by speaker
SELECT form, count(*) FILTER (speaker = 'architect') AS architect,
    count(*) FILTER (speaker = 'builder') AS builder
FROM mentions JOIN dialogues USING (dialogue_id)
WHERE annotated AND category = 'concrete'
GROUP BY form;

-- name: Mentions with a comment
SELECT dialogue_id, mention_id, text, attributes ->> 'comment' AS comment
FROM mentions
WHERE comment IS NOT NULL;

-- name: Clarification questions, with their answers
SELECT asks.dialogue_id, question.step, question.text AS question, answer.text AS answer
FROM discourse_relations asks
JOIN discourse_units question ON (question.dialogue_id, question.unit_id) = (asks.dialogue_id, asks.target_id)
LEFT JOIN discourse_relations answers ON (answers.dialogue_id, answers.source_id) = (asks.dialogue_id, asks.target_id)
    AND answers.relation = 'Question-answer_pair'
LEFT JOIN discourse_units answer ON (answer.dialogue_id, answer.unit_id) = (asks.dialogue_id, answers.target_id)
    AND NOT answer.is_action
WHERE asks.relation = 'Clarification_question' AND NOT question.is_action
GROUP BY ALL
ORDER BY asks.dialogue_id, question.step;

-- name: Mentions inside corrections
SELECT DISTINCT m.dialogue_id, m.mention_id, m.text, m.n_blocks, u.text AS correction
FROM discourse_relations r
JOIN discourse_units u ON (u.dialogue_id, u.unit_id) = (r.dialogue_id, r.target_id)
JOIN mentions m ON m.dialogue_id = u.dialogue_id AND m.first_position BETWEEN u.first_position AND u.last_position
WHERE r.relation = 'Correction' AND NOT u.is_action AND m.category = 'concrete'
ORDER BY m.n_blocks DESC, m.dialogue_id, m.mention_id;

-- name: Each run's errors, by cause
SELECT run, diagnosis, count(*) AS targets, round(avg(iou), 3) AS miou
FROM scores
GROUP BY ALL
ORDER BY run, targets DESC;

-- name: Phrases that links runs get wrong
SELECT run, lower(typed_text) AS phrase, count(*) AS mentions, count(*) FILTER (cause <> 'correct') AS errors,
    mode(cause) FILTER (cause <> 'correct') AS commonest_cause
FROM link_mentions
WHERE cause IS NOT NULL
GROUP BY ALL HAVING errors > 0
ORDER BY errors DESC, run, phrase;

-- name: Mentions, with their codes
SELECT m.dialogue_id, m.mention_id, m.text, string_agg(DISTINCT c.code, ', ' ORDER BY c.code) AS codes
FROM mentions m
LEFT JOIN codes c ON c.dialogue_id = m.dialogue_id AND c.unit = 'mention' AND c.unit_id = m.mention_id
GROUP BY ALL
ORDER BY codes NULLS LAST, m.dialogue_id, m.mention_id;

-- name: Targets and other mentions, with coders' decisions
SELECT dialogue_id, mention_id, text, n_blocks, coder, blocks, excluded, reason
FROM mentions
LEFT JOIN decisions USING (dialogue_id, mention_id)
WHERE n_blocks > 0 OR coder IS NOT NULL
ORDER BY made DESC NULLS LAST, dialogue_id, first_position;
