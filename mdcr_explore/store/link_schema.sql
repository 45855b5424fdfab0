-- The tables that scoring a links run fills.

CREATE TABLE link_errors (
    run TEXT, dialogue_id TEXT, first_position INTEGER, last_position INTEGER, mention_id TEXT, cause TEXT
);
CREATE TABLE link_mentions (
    run TEXT, dialogue_id TEXT, first_position INTEGER, last_position INTEGER, mention_id TEXT, typed_text TEXT,
    cluster INTEGER, cause TEXT, pairs INTEGER, gold_antecedent TEXT, predicted_antecedent TEXT, form TEXT,
    category TEXT, speaker TEXT, step INTEGER, distance INTEGER, explanation TEXT, reason TEXT
);
CREATE TABLE link_verdicts (
    run TEXT, dialogue_id TEXT, kind TEXT, outcome TEXT, first_position INTEGER, last_position INTEGER,
    antecedent_first INTEGER, antecedent_last INTEGER
);
CREATE TABLE link_counts (
    run TEXT, dialogue_id TEXT, answered BOOLEAN, subset TEXT, metric TEXT, singletons BOOLEAN,
    recall_hits DOUBLE, recall_total DOUBLE, precision_hits DOUBLE, precision_total DOUBLE
);
