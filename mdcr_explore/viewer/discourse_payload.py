"""A dialogue's discourse layer, as JSON for the viewer."""

from typing import Any

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.discourse import CLARIFICATION_QUESTION, CORRECTION, relation_title
from mdcr_explore.corpus.repairs import Repair, repairs_of

_KINDS = {CORRECTION: "correction", CLARIFICATION_QUESTION: "clarification"}


def discourse_payload(dialogue: Dialogue) -> dict[str, Any] | None:
    if "discourse" not in dialogue.layers:
        return None
    return {
        "units": [
            {
                "speaker": unit.speaker,
                "isAction": unit.is_action,
                "positions": unit.positions,
                # The text of a run of actions is MSDC's codes, which are not for people.
                "text": "" if unit.is_action else dialogue.typed_text(unit.positions) or unit.text,
            }
            for unit in dialogue.discourse.units
        ],
        "relations": [
            {
                "source": relation.source.id,
                "target": relation.target.id,
                "title": relation_title(relation.name),
                "kind": _KINDS.get(relation.name, "other"),
            }
            for relation in dialogue.discourse.relations
        ],
        "repairs": [_repair(repair) for repair in repairs_of(dialogue)],
    }


def _repair(repair: Repair) -> dict[str, Any]:
    units = {
        "faulty": repair.faulty.id,
        "said": [unit.id for unit in repair.said],
        "mends": [unit.id for unit in repair.mends],
    }
    if isinstance(repair.outcome, str):
        return units | {"mending": None, "whyNot": repair.outcome}
    mending = {
        "before": repair.outcome.before,
        "after": repair.outcome.after,
        "removed": [block.label for block in repair.outcome.removed],
        "added": [block.label for block in repair.outcome.added],
        "otherActions": repair.outcome.other_actions,
    }
    return units | {"mending": mending, "whyNot": None}
