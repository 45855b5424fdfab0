"""The headings of a file of boxes."""

import re
from collections.abc import Collection, Mapping

from mdcr_explore.runs.boxes.readers.fields import (
    ANSWER_FIELDS,
    ANSWER_FORMS,
    CONTEXT_FIELDS,
    ID_FIELDS,
    NUMERIC_FIELDS,
)
from mdcr_explore.runs.rows.headings import Headings, Vocabulary, spelling_of

SECOND_CHOICES = ("prediction", "pred", "modeloutput", "filteredresps")
"""Headings that count as `output` in a file with no other answer column, best first."""
REPLY_PARTS = ("choices", "candidates", "result", "message")
"""Keys of a server's reply object. A row may be such an object itself, with ids added to it."""

_OTHER_NAMES = {
    "dialogue_id": "dialogue dialogid dialog",
    "mention_id": "markableid markable",
    "image_id": "",
    "custom_id": "",
    "output": "response",
    "boxes": "bboxes",
    "bbox": "box",
    "blocks": "blockids",
    "scores": "confidences",
    "score": "confidence",
    "x1": "xmin left",
    "y1": "ymin top",
    "x2": "xmax right",
    "y2": "ymax bottom",
    "x": "",
    "y": "",
    "width": "w",
    "height": "h",
    "finish_reason": "stopreason donereason incompletedetails",
    "error": "",
    "prompt": "input question",
}
FIELDS = tuple(_OTHER_NAMES)
_LAST_RESORTS = {
    **{
        f"doc{spelling}": name
        for name in ID_FIELDS
        for spelling in [name.replace("_", ""), *_OTHER_NAMES[name].split()]
    },
    "mention": "mention_id",
    "docmention": "mention_id",
    **dict.fromkeys(("conf", "prob", "probability", "confidencescore", "detscore", "predscore"), "score"),
    **dict.fromkeys(("confs", "probs", "probabilities", "predscores"), "scores"),
}
_LIKE_AN_ANSWER = re.compile(
    r"(?:pred|predicted|prediction|model|raw|generated|parsed)s?"
    r"(?:b?box(?:es)?|x1|xmin|answers?|outputs?|responses?|text|blocks|coords|xyxy)"
    r"|(?:model|b?box(?:es)?|x1)?pred(?:ict(?:ed|ion)?)?s?|outputs|responses|completion|generation|reply"
)
# These headings may also name a phrase, a count or some reasoning, so only the cells show whether they hold answers.
_AT_TIMES_AN_ANSWER = re.compile(
    r"(?!gt|gold|true|ground|ref)\w*(?:answer|output|response)(?:text)?|text|content|generated|(?:raw)?resps"
)


class BoxHeadings(Headings):
    vocabulary = Vocabulary(
        _OTHER_NAMES,
        expected=(
            "dialogue_id, mention_id and one of output, boxes, x1/y1/x2/y2 or blocks. For links, each dialogue "
            "has one row, with dialogue_id and clusters such as [[[8, 9], [14, 14]], [[20, 21]]]"
        ),
        too_many_rows="has more rows than the limit of {limit:,} boxes for a target",
        ids=ID_FIELDS,
        free_text=("output", "boxes", "bbox", "blocks"),
        last_resorts=_LAST_RESORTS,
        repeatable=CONTEXT_FIELDS,
        numeric=NUMERIC_FIELDS,
    )

    def __init__(self, file_name: str, chosen: Mapping[str, str] | None = None) -> None:
        super().__init__(file_name, chosen)
        answer = {name for name in self.chosen if name in ANSWER_FIELDS and self.chosen[name]}
        self.has_chosen_answer = bool(answer)
        self.left_out |= ANSWER_FIELDS - {
            name for form in ANSWER_FORMS if answer <= set(form) for name in form
        }
        if self.left_out & {"score", "scores"}:
            self.left_out |= {"score", "scores"}

    def has_ids(self, fields: Collection[str | None]) -> bool:
        return (
            "image_id" in fields
            or "custom_id" in fields
            or ("dialogue_id" in fields and "mention_id" in fields)
        )

    def are_a_header(self, headings: Collection[str]) -> bool:
        is_of_a_harness = "doc" in headings and "filteredresps" in map(spelling_of, headings)
        return is_of_a_harness or super().are_a_header(headings)

    def may_be_answer(self, spelling: str) -> bool:
        name = self.vocabulary.field_of.get(spelling)
        if name in self.vocabulary.free_text:
            return name not in self.left_out
        return spelling in (*SECOND_CHOICES, *REPLY_PARTS) or any(
            pattern.fullmatch(spelling) for pattern in (_LIKE_AN_ANSWER, _AT_TIMES_AN_ANSWER)
        )

    def names_an_answer(self, heading: str) -> bool:
        spelling = spelling_of(heading)
        return spelling in (*self.vocabulary.field_of, *SECOND_CHOICES) or bool(
            _LIKE_AN_ANSWER.fullmatch(spelling)
        )
