"""Reads mentions, clusters and pairs from a row's cells, which may hold typed values or a spreadsheet's text."""

import re
from contextlib import suppress
from dataclasses import dataclass

from mdcr_explore import limits
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import FileError, NotFoundError
from mdcr_explore.runs.links.answer import SPAN_ID, span_with_id
from mdcr_explore.runs.links.readers.document import Report, StatedMention
from mdcr_explore.runs.links.readers.offsets import Offsets
from mdcr_explore.runs.literals import arrays_as_lists, literal_in
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.row import is_blank

_MENTION_ID = re.compile(rf"markable_\d+|{SPAN_ID.pattern}", re.IGNORECASE)


class NeedsDialogueError(Exception):
    """A row uses mention ids or character offsets, but the corpus lacks the dialogue or its mentions."""


def value_of(cell: object) -> object:
    """Parses a list or a dict that was saved as text. A blank cell gives None."""
    if is_blank(cell):
        return None
    if isinstance(cell, str) and cell.lstrip().startswith(("[", "(", "{", "array(", "tensor(")):
        value = literal_in(arrays_as_lists(cell))
        return value if isinstance(value, list) or (isinstance(value, dict) and value) else cell
    return cell


def is_shortened(value: object) -> bool:
    """Whether the value contains the `...` that NumPy prints for the middle of a long array."""
    return value is ... or (isinstance(value, list) and any(map(is_shortened, value)))


def holds_clusters(cell: object) -> bool:
    match value_of(cell):
        case [[str(name), *_], *_]:
            return bool(_MENTION_ID.fullmatch(name))
        case [[[int() | float(), int() | float()], *_], *_]:
            return True
    return False


def words_in(value: object) -> list[str] | None:
    """Flattens a list of words, or a list of such lists. Returns None for anything else."""
    if not isinstance(value, list):
        return None
    words = [word for item in value for word in (item if isinstance(item, list) else [item])]
    return words if words and all(isinstance(word, str) for word in words) else None


def whole_numbers(value: object) -> list[int] | None:
    if isinstance(value, list) and all(
        type(n) is int or (type(n) is float and n.is_integer()) for n in value
    ):
        return list(map(int, value))
    return None


@dataclass(slots=True)
class MentionReader:
    report: Report
    place: str
    dialogue: Dialogue | None
    offsets: Offsets

    def clusters(self, value: object) -> list[list[StatedMention]]:
        clusters = self._items(list(value.values()) if isinstance(value, dict) else value, "list of clusters")
        mentions = [self._items(cluster, "cluster: a cluster is a list of mentions") for cluster in clusters]
        check_count(self.report, self.place, sum(map(len, mentions)))
        return [list(map(self._mention, cluster)) for cluster in mentions]

    def pairs(self, value: object) -> list[tuple[StatedMention, StatedMention]]:
        """Reads pairs. An anaphor may have a list of antecedents, and a pair may end with the name of its relation."""
        pairs = []
        for pair in self._items(value, "list of pairs"):
            match pair:
                case [anaphor, antecedent] | [anaphor, antecedent, str() | None] if not whole_numbers(pair):
                    antecedents = (
                        [antecedent]
                        if whole_numbers(antecedent) or isinstance(antecedent, str)
                        else self._items(antecedent, "mention")
                    )
                    pairs += [(self._mention(anaphor), self._mention(each)) for each in antecedents]
                case _:
                    raise self._refusal(pair, "pair: a pair is [anaphor, antecedent]")
            check_count(self.report, self.place, len(pairs))
        return pairs

    def _items(self, value: object, what: str) -> list[object]:
        if not isinstance(value, list | None):
            raise self._refusal(value, what)
        return value or []

    def _mention(self, value: object) -> StatedMention:
        if isinstance(value, str):
            return self._named(value)
        if (ends := whole_numbers(value)) and len(ends) == 2:
            return self.offsets.mention(self.report, self.place, *ends)
        forms = 'a mention is [first, last], or an id such as "markable_85"'
        if type(value) is int:
            forms = (
                f'write an id in quotes, as "{value}" or "markable_{value}", and a position as [{value}, {value}]. '
                "A cluster is a list of these, such as [[8, 9], [14, 14]]"
            )
        elif isinstance(value, list) and value and all(isinstance(n, str) and n.isdecimal() for n in value):
            forms = "write positions without quotes, since a number in quotes is a mention's id"
        raise self._refusal(value, f"mention: {forms}")

    def _named(self, name: str) -> StatedMention:
        if self.dialogue:
            with suppress(NotFoundError):
                mention = self.dialogue.mention(name)
                return StatedMention(
                    mention.span, self.place, mention.id, variant=mention.id, name=mention.id
                )
        if span := span_with_id(name):
            return Offsets().mention(self.report, self.place, *span)
        if self.dialogue is None or self.dialogue.is_log_only:
            raise NeedsDialogueError
        raise self._refusal(
            name, f"mention id of {self.dialogue.id}; give an id or [first, last], not the words"
        )

    def _refusal(self, value: object, what: str) -> FileError:
        return self.report.error(self.place, f"'{excerpt(str(value))}' is no {what}")


def check_count(report: Report, place: str, count: int) -> None:
    if count > limits.MENTIONS_PER_DIALOGUE:
        limit = f"{limits.MENTIONS_PER_DIALOGUE:,} mentions, or pairs of one kind"
        raise report.error(place, f"the dialogue has more than the limit of {limit}")
