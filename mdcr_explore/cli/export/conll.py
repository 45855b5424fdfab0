"""The verbs `export corefud` and `export conllua`."""

from mdcr_explore.cli.messages import warn
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import Dialogues, Gold, Output
from mdcr_explore.cli.output import write_file
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.store.snapshot import Snapshot


def _conll_dialogues(snapshot: Snapshot, dialogue_ids: list[str] | None) -> list[Dialogue]:
    """Those named, or else MDC-R's: an empty document would tell a scorer that it has no mentions."""
    corpus = snapshot.corpus
    if corpus.log_only_ids and not dialogue_ids:
        count = len(corpus.log_only_ids)
        warn([f"Dialogues that have only a game log are left out ({count}). Name one with --dialogue."])
    return corpus.dialogues(dialogue_ids or corpus.mdcr_ids)


def corefud(output: Output, dialogue: Dialogues = None, gold: Gold = None) -> None:
    """CorefUD CoNLL-U."""
    from mdcr_explore.export.corefud import to_corefud

    snapshot = current_snapshot(gold)
    converted = to_corefud(_conll_dialogues(snapshot, dialogue), snapshot.coder)
    warn(converted.warnings)
    write_file(output, converted.text)


def conllua(output: Output, dialogue: Dialogues = None, gold: Gold = None) -> None:
    """Universal Anaphora CoNLL-UA, with discourse deixis."""
    from mdcr_explore.export.conllua import to_conllua

    snapshot = current_snapshot(gold)
    converted = to_conllua(_conll_dialogues(snapshot, dialogue), snapshot.coder)
    warn(converted.warnings)
    write_file(output, converted.text)
