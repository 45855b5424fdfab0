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
    """Its index among the dialogue's units."""
    speaker: str
    text: str
    is_action: bool
    positions: tuple[int, ...] = ()
    """Empty if the unit was not found. A run of actions leaves out any spoken words that interrupt it."""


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
        """Makes a discourse from relations that are given as (source id, target id, name)."""
        return cls(
            list(units), [Relation(units[source], units[target], name) for source, target, name in relations]
        )

    def units_at(self, positions: Iterable[int]) -> list[Unit]:
        """Lists the units that contain any of these words, in order."""
        ids = {unit_id for position in positions for unit_id in self._ids_at.get(position, ())}
        return [self.units[unit_id] for unit_id in sorted(ids)]

    def relations_to(self, unit: Unit) -> list[Relation]:
        """Lists the relations that have the unit as their target. Their names say what the unit does."""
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
    """Filters a unit's extent to its action words if it is an action, and otherwise to its spoken words."""
    return tuple(position for position in extent if (position in action_positions) == is_action)


def relation_title(name: str) -> str:
    """Turns `Clarification_question` into `Clarification question`."""
    return "Question elaboration" if name == "Q-Elab" else name.replace("_", " ")
