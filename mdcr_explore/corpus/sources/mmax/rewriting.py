"""Rewrites a mention's attributes after a correction, in the forms that `phrases.py` and `gold.py` read."""

import json
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.decisions import Antecedent
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.corpus.sources.mmax.gold import entries_in, gold_slot, listed_labels, parse_gold
from mdcr_explore.corpus.sources.mmax.phrases import (
    ANNOTATED,
    GOLD_FRAME,
    POINTERS,
    READING_SUFFIXES,
    read_features,
    shows_annotation,
)


class GoldForm(Enum):
    """The ways in which MDC-R has written gold blocks. `gold.py` has an example of each."""

    TUPLES = auto()
    LABELS_AND_JSON = auto()
    LABELS_IN_LISTS = auto()
    BOXES_IN_LISTS = auto()
    PLAIN_LABELS = auto()


def form_of(mentions: Iterable[Mention]) -> GoldForm:
    """Returns the form used by the first of these mentions that has gold blocks, or else MDC-R's latest form."""
    attributes = next((mention.attributes for mention in mentions if mention.gold), None)
    if attributes is None or attributes.get("objectFull", "").strip():
        return GoldForm.LABELS_AND_JSON
    if not entries_in(gold_slot(attributes)):
        return GoldForm.PLAIN_LABELS
    blocks, _ = parse_gold(attributes)
    if any(block.cell or block.colour for block in blocks):
        return GoldForm.TUPLES
    return GoldForm.BOXES_IN_LISTS if any(block.box for block in blocks) else GoldForm.LABELS_IN_LISTS


def write_links(mention: Mention, reading: int, links: Sequence[Antecedent]) -> None:
    """Writes the pointers, and the attributes that the MMAX2 scheme needs beside them.

    Any link other than a bridge makes the mention `old`.
    """
    kinds = {link.kind for link in links}
    is_old, has_phrase = bool(kinds - {"bridging"}), bool(kinds & {"identity", "split"})
    values: dict[str, str | None] = {
        attribute: ";".join(link.mention_id.lower() for link in links if link.kind == kind) or None
        for attribute, kind in POINTERS.items()
    }
    values["related_rel"] = next((link.relation for link in links if link.kind == "bridging"), None)
    values["phrase_antecedent"] = None
    if has_phrase:
        values["phrase_antecedent"] = "single_phrase" if "identity" in kinds else "multiple_phrases"
    suffix = READING_SUFFIXES[reading]
    if links or "related_object" + suffix in mention.attributes:
        values["related_object"] = "yes" if "bridging" in kinds else "no"
    if is_old:
        values["ref_type"] = "phrase" if has_phrase else "segment"
    if reading == 2:
        if not is_old and (links or mention.attributes.get("ref_type_2") in ("phrase", "segment")):
            values["ref_type"] = "new"
    elif not mention.is_segment and (links or mention.reference == "old"):
        values["reference"] = "old" if is_old else "new"
    if reading == 1 and not is_old and mention.reference == "old":
        values["ref_type"] = None
    if links:
        values["non_ref_type"] = None
    _write(mention, {name + suffix: value for name, value in values.items()})
    if reading == 2 and links:
        _make_ambiguous(mention)


def write_second_reading_labels(mention: Mention) -> None:
    _write(mention, {"object2": _listed(mention.second_reading_labels) or None})
    if mention.second_reading_labels:
        _make_ambiguous(mention)


def write_gold(
    dialogue: Dialogue, mention: Mention, before: Mention, form: GoldForm, visible: Mapping[str, Box]
) -> None:
    """Writes `mention.gold` into its attributes. The blocks that it keeps from `before.gold` must come first."""
    values: dict[str, str | None] = {"objectFull": None}
    names_an_image = form in (GoldForm.TUPLES, GoldForm.LABELS_AND_JSON)
    if names_an_image:
        stated = entries_in(gold_slot(before.attributes)) if before.gold else []
        kept = [
            e for e, block in zip(stated, before.gold, strict=False) if block.label in mention.gold_labels
        ]
        entries = kept + [_full_entry(dialogue, mention.frame, block) for block in mention.gold[len(kept) :]]
        values["object"] = repr(entries)
        if form is GoldForm.LABELS_AND_JSON:
            values = {"object": _listed(mention.gold_labels), "objectFull": json.dumps(entries)}
    elif form is GoldForm.BOXES_IN_LISTS:
        values["object"] = repr([_box_entry(block, visible) for block in mention.gold])
    elif form is GoldForm.LABELS_IN_LISTS:
        values["object"] = repr([[label] for label in mention.gold_labels])
    else:
        values["object"] = _listed(mention.gold_labels)
    frame_is_plain = (names_an_image and mention.gold) or mention.frame == dialogue.line_of(mention).frame
    values[GOLD_FRAME] = None if frame_is_plain else str(mention.frame)
    _write(mention, values)
    if not dialogue.annotated:
        _write(mention, {ANNOTATED: "no" if mention.gold else None})
    elif not any(map(shows_annotation, dialogue.mentions)):
        _write(mention, {ANNOTATED: "yes"})


def _full_entry(dialogue: Dialogue, frame: int, block: GoldBlock) -> tuple[object, ...]:
    """A block that is absent from the frame gets no cell, or reading would give its label to the block in that cell."""
    cell = next((each.cell for each in dialogue.blocks_in(frame) if each.label == block.label), None)
    parts = block.label, block.box and _edges(block.box), cell, block.colour, f"{dialogue.id}_{frame}.png"
    return tuple(part for part in parts if part is not None)


def _box_entry(block: GoldBlock, visible: Mapping[str, Box]) -> list[object]:
    """The label is added where the box alone would not tell which block it is."""
    if block.box is None:
        return [block.label]
    overlaps = {label: block.box.iou(seen) for label, seen in visible.items()}
    own = overlaps.pop(block.label or "", 0)
    return (
        [_edges(block.box)] if own > max(overlaps.values(), default=0) else [block.label, _edges(block.box)]
    )


def _edges(box: Box) -> tuple[float, ...]:
    return tuple(int(edge) if edge == int(edge) else edge for edge in (box.y1, box.y2, box.x1, box.x2))


def _listed(labels: list[str]) -> str:
    """Joins labels with commas. Labels past 9z are plain numbers, which are only recognised inside a list."""
    text = ",".join(labels)
    return text if listed_labels(text) == labels else repr([[label] for label in labels])


def _make_ambiguous(mention: Mention) -> None:
    defaults = {"ref_type_2": "new", "related_object_2": "no"}
    missing = {name: value for name, value in defaults.items() if name not in mention.attributes}
    _write(mention, {"ambiguity": "ambiguous", **missing})


def _write(mention: Mention, values: Mapping[str, str | None]) -> None:
    """Sets attributes, and removes those given as None.

    It copies the dictionary, which the published mention shares.
    """
    merged = {**mention.attributes, **values}
    mention.attributes = {name: value for name, value in sorted(merged.items()) if value is not None}
    read_features(mention)
