"""Turns a script's phrases into markables with the attributes that MDC-R uses."""

import json

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.sources.mmax.files import Markable
from mdcr_explore.scene.frame_view import FrameView
from mdcr_explore.scene.visibility import view_frame
from tools.demo.game import Frame, Game
from tools.demo.script import Phrase, Reading, Say

OUTLINE_PIXELS = 3
_LEAST_VISIBLE_SHARE = 0.03
_CATEGORIES = {"space", "time", "abstract", "person"}
_SPEAKER_WORDS, _HEARER_WORDS, _BOTH_WORDS = {"i", "me", "my"}, {"you", "your"}, {"we", "us", "our"}
_PLURAL_HEADS = {"they", "them", "their", "those", "these", "both", "and", *_BOTH_WORDS}
_SINGULARS_IN_S = {"this", "its"}
_OPERATORS = {"command": "operator-instruction", "question": "operator-question"}


class Annotation:
    def __init__(self, game: Game) -> None:
        self.markables: list[Markable] = []
        self.tagged: dict[str, str] = {}
        self._game = game
        self._latest: dict[str, Markable] = {}
        self._segments = {
            name: self._add(list(positions), {"mark_type": "segment"}).id
            for name, positions in game.segments.items()
        }
        for frame in game.frames:
            if say := frame.say:
                view = view_frame(frame.pose, frame.blocks)
                phrases = say.phrases + _participants(say)
                for phrase in sorted(phrases, key=lambda p: (p.offsets[0], -p.offsets[-1])):
                    self._mark(phrase, say, frame, view)

    def _add(self, positions: list[int], attributes: dict[str, str]) -> Markable:
        self.markables.append(Markable(f"markable_{len(self.markables)}", positions, attributes))
        return self.markables[-1]

    def _mark(self, phrase: Phrase, say: Say, frame: Frame, view: FrameView) -> None:
        first, *others = phrase.readings
        head = say.words[phrase.head]
        attributes = {"mark_type": "phrase", "min_ids": f"word_{frame.positions[phrase.head]}"}
        attributes |= {"min_words": head, **_agreement(head.lower(), first)}
        if first.referent.startswith("-"):
            attributes |= {"reference": "non_referring", "non_ref_type": first.referent[1:]}
        else:
            attributes |= self._reference(first)
            is_old = "ref_type" in attributes
            attributes["reference"] = "old" if is_old else "new"
            attributes["ambiguity"] = "ambiguous" if others else "unambiguous"
            if not (is_old or first.groups or attributes["category"] == "person"):
                attributes["generic"] = _OPERATORS.get(say.act, "generic-no")
        if first.groups:
            attributes |= self._gold(first, frame, view)
        elif first.referent in ("architect", "builder"):
            attributes["object"] = f"nb:{first.referent}"
        for second in others:
            stated = {"ref_type": "new"} | self._reference(second)
            attributes |= {f"{name}_2": value for name, value in stated.items()}
            attributes["object2"] = ",".join(block.label for block, _ in self._seen(second, frame, view))

        markable = self._add([frame.positions[offset] for offset in phrase.offsets], attributes)
        if first.referent != "_":
            self._latest[first.referent] = markable
        self.tagged |= {reading.tag: markable.id for reading in phrase.readings if reading.tag}

    def _reference(self, reading: Reading) -> dict[str, str]:
        attributes = {"category": "concrete", "generic": "generic-no", "related_object": "no"}
        if antecedent := self._latest.get(reading.referent):
            attributes["category"] = antecedent.attributes["category"]
            attributes |= {"ref_type": "phrase", "phrase_antecedent": "single_phrase"}
            attributes["single_phrase_antecedent"] = antecedent.id
        for category in reading.features & _CATEGORIES:
            attributes["category"] = category
        for relation, names in reading.links.items():
            if relation == "deixis":
                attributes |= {"ref_type": "segment", "segment_antecedent": self._segments[names[0]]}
                continue
            pointers = ";".join(self._latest[name].id for name in names)
            if relation == "split":
                attributes |= {"ref_type": "phrase", "phrase_antecedent": "multiple_phrases"}
                attributes["multiple_phrase_antecedents"] = pointers
            else:
                attributes |= {"related_object": "yes", "related_phrase": pointers, "related_rel": relation}
        return attributes

    def _gold(self, reading: Reading, frame: Frame, view: FrameView) -> dict[str, str]:
        seen = self._seen(reading, frame, view)
        image = self._game.image_name(frame)
        entries = [(b.label, (box.y1, box.y2, box.x1, box.x2), b.cell, b.colour, image) for b, box in seen]
        return {"object": ",".join(block.label for block, _ in seen), "objectFull": json.dumps(entries)}

    def _seen(self, reading: Reading, frame: Frame, view: FrameView) -> list[tuple[Block, Box]]:
        seen = [
            (block, _outlined(view.visible[block.label]))
            for block in self._game.members(reading.groups, frame.blocks)
            if view.by_label[block.label].visible_share >= _LEAST_VISIBLE_SHARE
        ]
        if not seen:
            raise ValueError(f"no block of {','.join(reading.groups)} can be seen in frame {frame.number}")
        return seen


def _outlined(box: Box) -> Box:
    """Grows a box by the width of an outline that is centred on the block's edge."""
    before = OUTLINE_PIXELS // 2
    after = OUTLINE_PIXELS - before
    return Box(box.x1 - before, box.y1 - before, box.x2 + after, box.y2 + after).clipped()


def _participants(say: Say) -> list[Phrase]:
    hearer = "builder" if say.speaker == "architect" else "architect"
    referents = {
        word: referent
        for words, referent in ((_SPEAKER_WORDS, say.speaker), (_HEARER_WORDS, hearer), (_BOTH_WORDS, "both"))
        for word in words
    }
    return [
        Phrase([offset], offset, [Reading(referents[word.lower()], features={"person"})])
        for offset, word in enumerate(say.words)
        if word.lower() in referents
    ]


def _agreement(head: str, reading: Reading) -> dict[str, str]:
    ends_in_s = head.endswith("s") and head not in _SINGULARS_IN_S
    is_plural = ends_in_s or head in _PLURAL_HEADS or "plural" in reading.features
    person = "per1" if head in _SPEAKER_WORDS | _BOTH_WORDS else "per2" if head in _HEARER_WORDS else "per3"
    return {
        "number": "mass" if "mass" in reading.features else "plur" if is_plural else "sing",
        "person": person,
        "gender": "unspecified" if "person" in reading.features else "neuter",
    }
