"""Coders' decisions and codes as JSON for the viewer, with gold and runs withheld from a blind coder."""

from collections.abc import Iterable
from dataclasses import replace

from mdcr_explore.corpus.decisions import BLIND, Antecedent, published_labels, published_links
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.drift import Drift
from mdcr_explore.store.codes import Code
from mdcr_explore.store.decisions import Entry
from mdcr_explore.viewer.payload import Json


def entry_payload(entry: Entry, drift: Drift | None = None, *, blind: bool = False) -> Json:
    """A blind coder is not reminded of what they decided with the gold in sight."""
    decision = entry.decision
    if blind and decision.origin != BLIND:
        decision = replace(decision, blocks=None, exclude=False, reason="", origin="")
    if blind and drift and drift.still_applies:
        drift = None
    return {
        "id": entry.id,
        "dialogue": decision.dialogue_id,
        "mention": decision.mention_id,
        "text": entry.seen.text,
        "reading": decision.reading,
        "blocks": decision.blocks,
        "exclude": decision.exclude,
        "links": None if decision.links is None else _links(decision.links),
        "reason": decision.reason,
        "origin": decision.origin,
        "skipped": decision.skipped,
        "made": entry.made,
        "undone": entry.undone is not None,
        "flag": drift and {"message": drift.message, "stillApplies": drift.still_applies},
    }


def codes_payload(codes: Iterable[Code]) -> list[Json]:
    return [{"coder": code.coder, "unit": code.unit, "id": code.unit_id, "code": code.code} for code in codes]


def published_payload(dialogue: Dialogue, *, blind: bool) -> dict[str, list[Json]]:
    """Both readings of each mention, from which a coder's changes start."""
    return {
        mention.id: [
            {
                "blocks": () if blind else published_labels(mention, reading),
                "links": _links(published_links(dialogue, mention, reading)),
            }
            for reading in (1, 2)
        ]
        for mention in dialogue.mentions
    }


def blind_catalogue(payload: Json) -> Json:
    return payload | {"runs": [], "defaultRuns": [], "hasDiscourse": False}


def blind_dialogue_list(listed: Iterable[Json]) -> list[Json]:
    return [summary | {"n_targets": None} for summary in listed]


def blind_dialogue(payload: Json) -> Json:
    """Removes the gold. The Builder's response and the discourse layer give it away, so they are removed too."""
    unmarked: Json = {"gold": [], "secondReading": [], "attributes": {}, "problems": []}
    return payload | {
        "mentions": [mention | unmarked for mention in payload["mentions"]],
        "lines": [line | {"responseEnd": None} for line in payload["lines"]],
        "discourse": None,
        "visible": {},
        "wordProblems": [],
        "decisions": [],
    }


def _links(links: Iterable[Antecedent]) -> list[Json]:
    return [{"to": link.mention_id, "kind": link.kind, "relation": link.relation} for link in links]
