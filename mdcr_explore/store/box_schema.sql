-- The tables that scoring a box run fills.

CREATE TABLE scores (
    run TEXT, dialogue_id TEXT, mention_id TEXT, iou DOUBLE, diagnosis TEXT, explanation TEXT, status TEXT,
    f1_25 DOUBLE, f1_50 DOUBLE, f1_75 DOUBLE, grec_iou DOUBLE, grefcoco_exact BOOLEAN,
    block_precision DOUBLE, block_recall DOUBLE, block_f1 DOUBLE, miss_distance DOUBLE, clipped BOOLEAN,
    boxes DOUBLE[][], picked TEXT[], output TEXT, reason TEXT
);
CREATE TABLE predictions (
    run TEXT, dialogue_id TEXT, mention_id TEXT, x1 DOUBLE, y1 DOUBLE, x2 DOUBLE, y2 DOUBLE, score DOUBLE
);
