import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.runs.boxes.reading.boxes import content_in

A, B = [40, 50, 60, 70], [15, 25, 35, 45]
ONE = [
    "<box>40 50 60 70</box>",
    "<bbox>40 50 60 70</bbox> on cell (1, 0, 2)",
    "<ref>row [1, 2, 3, 4]</ref><box>[[40, 50, 60, 70]]</box>",
    "<box>(40,50),(60,70)</box>",
    "<box>[[40, 50], [60, 70]]</box>",
    "<box><40><50><60><70></box>",
    "<|box_start|>40 50 60 70<|box_end|>",
    "<|box_start|>(x1,y1),(x2,y2)<|box_end|> is <|box_start|>(40,50),(60,70)<|box_end|>",
    "<|ref|>it<|/ref|><|det|>[[40, 50, 60, 70]]<|/det|><\uff5cend▁of▁sentence\uff5c>",
    "<40,50,60,70>",
    "[40\uff0c50\uff0c60\uff0c70]",
    '{"bbox_2d": ["40", "50", "60", "70"]}',
    'As {"bbox_2d": [x1, y1, x2, y2]}: {"bbox_2d": [40, 50, 60, 70]}',
    '{"bbox": [40, 50, 60, 70], "color": [255, 0, 0, 255], "gt_bbox": [1, 2, 3, 4]}',
    '{"bbox": [40, 50, 60, 70], "polygon": [[40, 50], [60, 50], [50, 70]], "point_2d": [50, 60]}',
    '{"<CAPTION_TO_PHRASE_GROUNDING>": {"bboxes": [[40, 50, 60, 70]], "polygons": []}}',
    '{"box": [40, 50, 60, 70], "box_center": [50, 60]}',
    '{"points": [40, 50, 60, 70]}',
    "It is <bounding_box>40 50 60 70</bounding_box>",
    'As {"bbox_2d": [...]}: {"bbox_2d": [40, 50, 60, 70]}',
    "x1=40, y1=50, x2=60, y2=70",
    "**x1**: 40\n**y1**: 50\n**x2**: 60\n**y2**: 70",
    '{"ymin": 50, "xmin": 40, "ymax": 70, "xmax": 60}',
    '{"x0": 40, "y0": 50, "x1": 60, "y1": 70}',
    "{'left': 40, 'top': 50, 'width': 20, 'height': 20}",
    '{"x_center": 50, "y_center": 60, "w": 20, "h": 20}',
    '{"width": 1366, "height": 745, "box": {"left": 40, "top": 50, "right": 60, "bottom": 70}}',
    '<box x1="40" y1="50" x2="60" y2="70"/>',
    "<bndbox><xmin>40</xmin><ymin>50</ymin><xmax>60</xmax><ymax>70</ymax></bndbox>",
    "Top-left: (40, 50)\nBottom-right: (60, 70)",
    '{"top_left": [40, 50], "bottom_right": [60, 70]}',
    "BoundingBox(xmin=40, ymin=50, xmax=60, ymax=70)",
    "tensor([[4.0000e+01, 5.0000e+01, 60., 70.]], device='cuda:0', grad_fn=<MulBackward0>)",
    "[tensor(40., device='cuda:0'), tensor(50.), np.float32(60.0), np.int64(70)]",
    "array([40, 50, 60, 70], dtype=int32)",
    '[{"name": "it", "box": "40 50 60 70"}]',
    '{"bbox_2d": "40, 50, 60, 70"}',
    "The bounding box is 40, 50, 60, 70.",
    "[40px, 50px, 60px, 70px]",
    "(x1, y1) = (40, 50) and (x2, y2) = (60, 70)",
    "$x_{min}=40, y_{min}=50, x_{max}=60, y_{max}=70$",
    "x-min: 40, y-min: 50, x-max: 60, y-max: 70",
    '{"bbox_x1": 40, "bbox_y1": 50, "bbox_x2": 60, "bbox_y2": 70}',
    '{"top_left_x": 40, "top_left_y": 50, "bottom_right_x": 60, "bottom_right_y": 70}',
    '{"steps": ["It is not [1, 2, 3, 4]"], "final_answer": [40, 50, 60, 70]}',
    '{"answer": "[40, 50, 60, 70]", "logprobs": [-0.4, -0.3, -0.2, -0.1]}',
]
TWO = [
    "[[40,50,60,70;15,25,35,45]]",
    "40,50,60,70; 15,25,35,45",
    "40 50 60 70\n15 25 35 45",
    "[40,50,60,70];[15,25,35,45]",
    "(40,50),(60,70);(15,25),(35,45)",
    "(40,50),(60,70),(15,25),(35,45)",
    "<box>40 50 60 70 15 25 35 45</box>",
    "<box>40 50 60 70; 15 25 35 45</box>",
    "<box>40 50 60 70</box><box>15 25 35 45</box>",
    "<|box_start|>(40,50),(60,70);(15,25),(35,45)<|box_end|>",
    "<loc_40><loc_50><loc_60><loc_70><loc_15><loc_25><loc_35><loc_45>",
    "[[40. 50. 60. 70.]\n [15. 25. 35. 45.]]",
    "x1=40 y1=50 x2=60 y2=70 and x1=15 y1=25 x2=35 y2=45",
]


@pytest.mark.parametrize(
    ("text", "boxes"), [*((text, [A]) for text in ONE), *((text, [A, B]) for text in TWO)]
)
def test_notations(text, boxes):
    content = content_in(text)
    assert (content.numbers, content.fault, content.doubts, content.scores) == (boxes, "", [], None)


@pytest.mark.parametrize(
    "text",
    [
        *(
            json.dumps([{key: 0.9, "bbox_2d": A}, {"bbox_2d": B, key: 0.2}])
            for key in ("score", "Confidence", "conf", "prob", "probability", "confidence_score")
        ),
        str([{"Position": A, "Confidence": "90%"}, {"Position": B, "Confidence": "0.2"}]),
        f"{A} (confidence: 0.9), {B} (confidence: 0.2)",
        f"{{'scores': tensor([0.9000, 0.2000], device='cuda:0'), 'labels': ['a', 'b'], 'boxes': tensor({[A, B]})}}",
        json.dumps(
            [
                {"score": s, "box": dict(zip(("xmin", "ymin", "xmax", "ymax"), b, strict=True))}
                for s, b in ((0.9, A), (0.2, B))
            ]
        ),
    ],
)
def test_confidences(text):
    content = content_in(text)
    assert (content.numbers, content.scores, content.doubts) == ([A, B], [0.9, 0.2], [])


def test_four_scores_or_classes_are_no_box():
    content = content_in(str({"scores": [0.1, 0.2, 0.3, 0.4], "labels": [1, 2, 3, 4], "found": [A, B, A, B]}))
    assert (content.numbers, content.scores) == ([A, B, A, B], [0.1, 0.2, 0.3, 0.4])


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (json.dumps([{"bbox": A, "score": 0.9}, {"bbox": B}]), "differ in number"),
        (json.dumps({"anchor_box": A, "target_box": B}), "several different keys"),
    ],
)
def test_doubts(text, doubt):
    content = content_in(text)
    assert (content.numbers, content.scores) == ([A, B], None) and doubt in content.doubts[0]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("<poly><loc_1><loc_1><loc_2><loc_2><loc_3><loc_3><loc_4><loc_9></poly>", "polygon"),
        ("text<loc_10><loc_10><loc_90><loc_12><loc_88><loc_50><loc_11><loc_52>", "polygon"),
        ("(10,10),(90,10),(90,50),(10,50)", "polygon"),
        ("(10,10),(90,20),(50,50)", "polygon"),
        ("<|quad_start|>(1,1),(2,2),(3,3),(4,4)<|quad_end|>", "polygon"),
        ("[[10, 10], [90, 10], [90, 50], [10, 50]]", "polygon"),
        ("[10, 10, 90, 10, 90, 50, 10, 50]", "polygon"),
        ('{"polygon": [(1, 1), (2, 2), (3, 3), (4, 4)]}', "polygon"),
        ('<points x1="10" y1="20" x2="30" y2="40" alt="posts">posts</points>', "points"),
        ("(x1,y1),(x2,y2)", "format"),
        ('{"bbox_2d": [x1, y1, x2, y2]}', "format"),
        ('[{"x1": 1, "y1": 2, "x2": 3, "y2": 4}, {"x1": 1, "y1": 2}]', "lacks"),
        (f"tensor([{A},\n ...,\n {B}])", "left out"),
    ],
)
def test_what_is_no_box(text, fault):
    content = content_in(text)
    assert fault in content.fault and not content.numbers


@pytest.mark.parametrize(
    "text", ['{"objects": []}', '{"boxes": [], "scores": []}', "tensor([], size=(0, 4))", '{"bbox": null}']
)
def test_nothing_found_is_empty(text):
    content = content_in(text)
    assert (content.numbers, content.fault) == ([], "")


WRITERS = [
    json.dumps,
    lambda boxes: "".join("<box>{} {} {} {}</box>".format(*box) for box in boxes),
    lambda boxes: "[[" + ";".join(",".join(map(str, box)) for box in boxes) + "]]",
    lambda boxes: " and ".join("({},{}),({},{})".format(*box) for box in boxes),
    lambda boxes: str([{"y_max": d, "x_max": c, "y_min": b, "x_min": a} for a, b, c, d in boxes]),
    lambda boxes: f"tensor({boxes}, dtype=torch.float16)",
]


@given(
    st.lists(st.lists(st.floats(0, 2000), min_size=4, max_size=4), min_size=1, max_size=4),
    st.sampled_from(WRITERS),
)
def test_any_boxes_are_read_as_they_were_written(boxes, write):
    assert content_in(write(boxes)).numbers == boxes


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (f"Detected it with confidence 0.9 at location {A}", [0.9]),
        (f"{A}, with a confidence of 90%", [0.9]),
        (str({"box": A, "confidence_level": 0.9}), [0.9]),
        (str({"box": A, "logit": 0.9}), [0.9]),
        (str({"box": A, "logit": -1.5}), None),
        (f"I score 3 blocks in {A}", None),
    ],
)
def test_a_confidence_is_told_from_other_numbers(text, scores):
    content = content_in(text)
    assert (content.numbers, content.scores) == ([A], scores)


def test_roboflow_s_position_is_a_centre_with_a_doubt():
    content = content_in('[{"x": 50, "y": 60, "width": 20, "height": 20, "detection_id": "u"}]')
    assert content.numbers == [A] and "centre" in content.doubts[0]


def test_named_corners_of_an_outline_are_no_box():
    assert "outline" in content_in("x1=4, y1=5, x2=9, y2=6, x3=9, y3=8, x4=4, y4=8").fault
