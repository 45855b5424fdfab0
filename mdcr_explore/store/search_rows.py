"""A dialogue as rows of the indexes that Search looks through: its mentions, spoken lines and discourse units."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from mdcr_explore.analysis import facets
from mdcr_explore.analysis.sequels import sequels
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.discourse import Unit
from mdcr_explore.store.records import Record

_OF_A_WHOLE_LINE = dict.fromkeys(("before", "text", "after", "typed_before", "typed_text", "typed_after"))


def search_rows(dialogue: Dialogue) -> Iterator[tuple[str, Record]]:
    """Yields the index rows. A line or a unit also gets the facets of the mentions in it."""
    index = _Index(dialogue)
    yield from (("internal.mention_contexts", row) for row in index.mention_rows())
    yield from (("internal.spoken_lines", row) for row in index.line_rows())
    yield from (("internal.unit_contexts", row) for row in index.unit_rows())


class _TypedText:
    """All of a dialogue's words as they were typed. Cutting stretches from it is quicker than joining their words."""

    def __init__(self, dialogue: Dialogue) -> None:
        spaced = [word if at in dialogue.joined else f"{word} " for at, word in enumerate(dialogue.words)]
        self.text = "".join(spaced)
        self._words = dialogue.words
        self._starts = list(accumulate(map(len, spaced), initial=0))

    def start_of(self, position: int) -> int:
        return self._starts[position]

    def end_of(self, position: int) -> int:
        return self._starts[position] + len(self._words[position])


class _Index:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._typed = _TypedText(dialogue)
        self._sequels = sequels(dialogue)
        self._line_at = [at for at, line in enumerate(dialogue.lines) for _ in range(line.start, line.end)]
        self._mention_facets = [facets.mention_facets(dialogue, mention) for mention in dialogue.mentions]
        self._in_line: dict[int, set[str]] = defaultdict(set)
        self._in_unit: dict[int, set[str]] = defaultdict(set)
        for mention, own in zip(dialogue.mentions, self._mention_facets, strict=True):
            self._in_line[self._line_at[mention.positions[0]]] |= own
            for unit in dialogue.discourse.units_at(mention.positions):
                self._in_unit[unit.id] |= own

    def mention_rows(self) -> Iterator[Record]:
        dialogue = self._dialogue
        for mention, own in zip(dialogue.mentions, self._mention_facets, strict=True):
            place = self._place(mention.positions, dialogue.discourse.units_at(mention.positions), own)
            context = self._context(mention.positions)
            yield {"mention_id": mention.id, "annotated": dialogue.annotated, **context, **place}

    def line_rows(self) -> Iterator[Record]:
        dialogue, typed = self._dialogue, self._typed
        units_in: dict[int, list[Unit]] = defaultdict(list)
        for unit in dialogue.discourse.units:
            if unit.positions:
                units_in[self._line_at[unit.positions[0]]].append(unit)
        for at, line in enumerate(dialogue.lines):
            if not line.is_action:
                yield {
                    "step": line.step,
                    "annotated": dialogue.annotated,
                    "text": dialogue.text(line.start, line.end),
                    "typed_text": typed.text[typed.start_of(line.start) : typed.end_of(line.end - 1)],
                    "speaker": line.speaker,
                    "dialogue_act": line.dialogue_act,
                    # A line that is no utterance has no dialogue act, not even "none".
                    "facets": (facets.line_facets(line, self._sequels[at]) | self._in_line.get(at, set()))
                    - (set() if line.utterance_id else {"act:none"}),
                    "line": at,
                    "units": self._relations_of(units_in[at]),
                    "sequel": self._sequels[at],
                }

    def unit_rows(self) -> Iterator[Record]:
        dialogue = self._dialogue
        for unit in dialogue.discourse.units:
            if unit.is_action or not unit.positions or not dialogue.discourse.relations_to(unit):
                continue
            place = self._place(unit.positions, [unit], self._in_unit.get(unit.id, set()))
            line = dialogue.lines[self._line_at[unit.positions[0]]]
            if (unit.positions[0], unit.positions[-1] + 1) == (line.start, line.end):
                yield {**_OF_A_WHOLE_LINE, **place}
            else:
                text = " ".join(dialogue.words[position] for position in unit.positions)
                words = {"text": text, "typed_text": dialogue.typed_text(unit.positions)}
                yield {**words, **self._context(unit.positions), **place}

    def _place(self, positions: Sequence[int], units: Iterable[Unit], own: set[str]) -> Record:
        """Locates a passage. It takes the speaker and act of its first line, and the sequel of its last."""
        first, last = self._line_at[positions[0]], self._line_at[positions[-1]]
        relations, sequel = self._relations_of(units), self._sequels[last]
        of_line = facets.line_facets(self._dialogue.lines[first], sequel)
        return {
            "facets": own | of_line | facets.discourse_facets(relations),
            "first_line": first,
            "last_line": last,
            "units": relations,
            "sequel": sequel,
        }

    def _context(self, positions: Sequence[int]) -> Record:
        """Returns the text before and after a passage. The typed forms keep any space next to the passage."""
        dialogue, first, last = self._dialogue, positions[0], positions[-1]
        start, end = dialogue.lines[self._line_at[first]].start, dialogue.lines[self._line_at[last]].end
        typed = self._typed
        return {
            "before": dialogue.text(start, first),
            "after": dialogue.text(last + 1, end),
            "typed_before": typed.text[typed.start_of(start) : typed.start_of(first)],
            "typed_after": typed.text[typed.end_of(last) : typed.end_of(end - 1)],
        }

    def _relations_of(self, units: Iterable[Unit]) -> dict[str, int]:
        """Maps each relation whose target is one of these spoken units to that unit's id."""
        relations_to = self._dialogue.discourse.relations_to
        return {each.name: unit.id for unit in units if not unit.is_action for each in relations_to(unit)}
