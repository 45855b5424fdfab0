"""Figures as reported by Madge et al. (2025), on all 101 dialogues. Scores are in percent."""

TABLE_1 = {
    "Documents": 101,
    "Tokens": 29_174,
    "Utterances": 3_343,
    "Actions": 5_793,
    "Markables": 7_600,
    "Discourse old": 1_960,
    "Bridging": 1_053,
    "Discourse deixis": 500,
    "Plural": 24,
    "Ambiguous": 149,
    "Referring expressions": 423,
    "Bounding boxes": 1_150,
}
TABLE_2_QWEN2_VL = {"mIoU": 30.4, "Acc@0.25": 38.7, "Acc@0.5": 28.8, "Acc@0.75": 21.2}
TABLE_3_MDETR = {"mIoU": 19.6, "F1@0.25": 19.8, "F1@0.5": 9.0, "F1@0.75": 2.1}
REPORTED = {
    metric: (model, figure)
    for model, metrics, table in (
        ("Qwen2-VL", ("miou", "acc_25", "acc_50", "acc_75"), TABLE_2_QWEN2_VL),
        ("MDETR", ("grec_miou", "f1_25", "f1_50", "f1_75"), TABLE_3_MDETR),
    )
    for metric, figure in zip(metrics, table.values(), strict=True)
}
"""Maps our name for each metric in Tables 2 and 3 to the paper's model and its score."""

TABLE_4 = {
    1: (21.8, 20.3, 246),
    2: (27.6, 22.7, 66),
    3: (39.5, 36.4, 33),
    4: (36.3, 31.8, 22),
    5: (19.8, 22.2, 9),
    6: (76.7, 85.7, 7),
    7: (20.6, 0.0, 1),
    8: (49.2, 53.8, 13),
    9: (41.5, 42.9, 7),
    10: (71.2, 100.0, 1),
    12: (95.0, 100.0, 2),
    13: (4.8, 0.0, 2),
    14: (0.0, 0.0, 1),
    15: (27.4, 0.0, 1),
    16: (98.5, 100.0, 4),
    18: (65.8, 100.0, 2),
    19: (96.8, 100.0, 1),
    20: (98.4, 100.0, 3),
    28: (95.8, 100.0, 2),
}
"""Qwen2-VL's mIoU, Acc@0.5 and number of targets, by number of blocks."""

TABLE_5 = {
    "Object blocks (OB)": 0.21,
    "Scene blocks (SB)": -0.29,
    "Object/scene ratio (OB/SB)": 0.46,
    "Distractor blocks (SB − OB)": -0.34,
    "Gold box area": 0.32,
    "Utterances": -0.25,
    "Architect utterances": -0.23,
    "Builder utterances": -0.23,
    "Remove actions": -0.17,
    "Add actions": -0.26,
}
"""Pearson's correlation with Qwen2-VL's IoU."""
