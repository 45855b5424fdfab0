"""Checks a coder's decisions and codes against the corpus, and saves them."""

from collections.abc import Iterable

from mdcr_explore.corpus.decisions import Decision, checked_decision
from mdcr_explore.corpus.drift import seen_now
from mdcr_explore.corpus.mention import normal_mention_id
from mdcr_explore.errors import NotFoundError
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.codes import Code
from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.decisions import Change, Entry
from mdcr_explore.store.workspace import Workspace


def decide(workspace: Workspace, coder: str, decision: Decision, base: int | None = None) -> Entry:
    """Replaces the coder's whole decision on that reading. Saving a flagged decision again confirms it."""
    change = checked_change(open_snapshot(workspace).corpus, decision, base)
    return workspace.decisions.record(coder, [change])[0]


def checked_change(published: Corpus, decision: Decision, base: int | None = None) -> Change:
    dialogue = published.dialogue(decision.dialogue_id)
    decision = checked_decision(dialogue, decision)
    return Change(decision, seen_now(dialogue, decision), base)


def add_codes(workspace: Workspace, codes: Iterable[Code]) -> list[Code]:
    """Returns the codes that were not there yet."""
    corpus, codes = open_snapshot(workspace).corpus, list(codes)
    corpus.read_ahead(code.dialogue_id for code in codes)
    return workspace.codes.add([checked_code(corpus, code) for code in codes])


def checked_code(published: Corpus, code: Code) -> Code:
    """Checks that the mention or utterance exists, and respells the code's ids as the corpus has them."""
    dialogue = published.dialogue(code.dialogue_id)
    if code.unit == "mention":
        return code._replace(dialogue_id=dialogue.id, unit_id=dialogue.mention(code.unit_id).id)
    for utterance in dialogue.utterances:
        if utterance.id.lower() in (code.unit_id.strip().lower(), normal_mention_id(code.unit_id)):
            return code._replace(dialogue_id=dialogue.id, unit_id=utterance.id)
    raise NotFoundError(f"Dialogue {dialogue.id} has no utterance '{code.unit_id[:80]}'.")
