"""Discourse structure, as the Minecraft Structured Dialogue Corpus has it: units, and relations between them."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

CORRECTION = "Correction"
CLARIFICATION_QUESTION = "Clarification_question"


@dataclass(frozen=True, slots=True)
class Unit:
    """Part of a chat line, or a run of the Builder's actions."""

    id: int
    """Its place among the dialogue's units, from 0."""
    speaker: str
    text: str
    is_action: bool
    positions: tuple[int, ...] = ()
    """Empty if it could not be placed. A run of actions may go on after a line, whose words are not among them."""


@dataclass(frozen=True, slots=True)
class Relation:
    """The name says what the target does to the source: a Correction's target is the unit that corrects."""

    source: Unit
    target: Unit
    name: str


@dataclass
class Discourse:
    units: list[Unit] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)

    @classmethod
    def of(cls, units: Sequence[Unit], relations: Iterable[tuple[int, int, str]]) -> "Discourse":
        """Each relation is a source's id, a target's id and a name."""
        return cls(
            list(units), [Relation(units[source], units[target], name) for source, target, name in relations]
        )

    def units_at(self, positions: Iterable[int]) -> list[Unit]:
        """The units that have any of these words, in order."""
        ids = {unit_id for position in positions for unit_id in self._ids_at.get(position, ())}
        return [self.units[unit_id] for unit_id in sorted(ids)]

    def relations_to(self, unit: Unit) -> list[Relation]:
        """Those whose target it is, which say what the unit does."""
        return self._by_target.get(unit.id, [])

    @cached_property
    def _ids_at(self) -> dict[int, list[int]]:
        ids: dict[int, list[int]] = {}
        for unit in self.units:
            for position in unit.positions:
                ids.setdefault(position, []).append(unit.id)
        return ids

    @cached_property
    def _by_target(self) -> dict[int, list[Relation]]:
        by_target: dict[int, list[Relation]] = {}
        for relation in self.relations:
            by_target.setdefault(relation.target.id, []).append(relation)
        return by_target


def own_words(extent: Iterable[int], is_action: bool, action_positions: Container[int]) -> tuple[int, ...]:
    """Of the positions from a unit's first word to its last, those that are of its kind."""
    return tuple(position for position in extent if (position in action_positions) == is_action)


def relation_title(name: str) -> str:
    """`Clarification question` for `Clarification_question`."""
    return "Question elaboration" if name == "Q-Elab" else name.replace("_", " ")
