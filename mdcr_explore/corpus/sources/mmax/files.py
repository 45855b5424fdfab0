"""Reads the words and the markables of MMAX2 files, and resolves spans to positions.

Markables come in no order, and their namespace may be the default one or prefixed.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from lxml import etree

from mdcr_explore import limits
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.sources.mmax.spelling import as_published
from mdcr_explore.corpus.sources.xml import parse_xml
from mdcr_explore.errors import FileError

_IMAGE_NAME = re.compile(r"_(\d{1,9})\.png$", re.IGNORECASE)


@dataclass(slots=True)
class Words:
    texts: list[str]
    is_action: list[bool]
    position_of: dict[str, int]

    def span(self, text: str) -> list[int]:
        """Lists the positions in a span like `word_1,word_3..word_7`. Raises `ValueError` for an unknown word."""
        positions: set[int] = set()
        for part in text.split(","):
            first, _, last = (end.strip() for end in part.partition(".."))
            for word in (first, last or first):
                if word not in self.position_of:
                    raise ValueError(f"there is no word '{word[:40]}'")
            start, end = self.position_of[first], self.position_of[last or first]
            if end < start:
                raise ValueError(f"{part} runs backwards")
            positions.update(range(start, end + 1))
        return sorted(positions)


@dataclass(slots=True)
class Markable:
    id: str
    positions: list[int]
    attributes: dict[str, str]


def read_words(path: Path) -> Words:
    words = Words([], [], {})
    for element in parse_xml(path).iter("{*}word"):
        try:
            attributes = _attributes(element)
        except ValueError as error:
            raise FileError(path, f"line {element.sourceline}: {error}") from error
        word_id = attributes.get("id")
        if not word_id or word_id in words.position_of:
            raise FileError(path, f"line {element.sourceline}: a word's id is missing or repeated")
        words.position_of[word_id] = len(words.texts)
        words.texts.append(" ".join((element.text or "").split()))
        words.is_action.append(attributes.get("meta") == "true")
    if not words.texts:
        raise FileError(path, "it holds no <word> elements")
    return words


def read_markables(path: Path, words: Words, problems: list[Problem]) -> list[Markable]:
    """Reads one level's markables in text order. Of two that start together, the longer comes first."""
    root = parse_xml(path)
    if not root.tag.endswith("markables"):
        raise FileError(path, f"expected <markables>, found <{etree.QName(root).localname}>")
    markables: dict[str, Markable] = {}
    for element in root.iter("{*}markable"):
        markable_id = element.get("id", "")
        try:
            attributes = _attributes(element)
            markable_id = attributes.pop("id", "")
            if not markable_id or markable_id in markables:
                raise ValueError("its id is missing or repeated")
            positions = words.span(attributes.pop("span", ""))
        except ValueError as error:
            problems.append(Problem("bad_markable", f"{path}: markable '{markable_id}' is left out: {error}"))
            continue
        markables[markable_id] = Markable(markable_id, positions, attributes)
    return sorted(markables.values(), key=lambda m: (m.positions[0], -m.positions[-1], len(m.id), m.id))


def _attributes(element: etree._Element) -> dict[str, str]:
    return as_published(cast("list[tuple[str, str]]", element.items()))


def frame_of_image(name: str) -> int | None:
    """Returns the frame in a name like `images/<dialogue>_<frame>.png`. The name is never used as a path."""
    match = _IMAGE_NAME.search(name.strip())
    return int(match[1]) if match and int(match[1]) < limits.FRAMES_PER_DIALOGUE else None
