"""The verbs `export corefud` and `export conllua`."""

from collections.abc import Callable
from pathlib import Path

from mdcr_explore.cli.messages import warn
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import Dialogues, Gold, Output
from mdcr_explore.cli.output import write_file
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.export.conll import Converted

_Converter = Callable[[list[Dialogue], str | None], Converted]


def corefud(output: Output, dialogue: Dialogues = None, gold: Gold = None) -> None:
    """Write the gold coreference as CorefUD (CoNLL-U)."""
    from mdcr_explore.export.corefud import to_corefud

    _write(to_corefud, output, dialogue, gold)


def conllua(output: Output, dialogue: Dialogues = None, gold: Gold = None) -> None:
    """Write the gold coreference as CoNLL-UA.

    This is Universal Anaphora's format. Unlike CorefUD, it includes discourse deixis.
    """
    from mdcr_explore.export.conllua import to_conllua

    _write(to_conllua, output, dialogue, gold)


def _write(convert: _Converter, output: Path, dialogue_ids: list[str] | None, gold: str | None) -> None:
    snapshot = current_snapshot(gold)
    corpus = snapshot.corpus
    # A log-only dialogue's empty document would tell a scorer that it has no mentions.
    if corpus.log_only_ids and not dialogue_ids:
        count = len(corpus.log_only_ids)
        warn([f"Dialogues that have only a game log are left out ({count}). Name one with --dialogue."])
    converted = convert(corpus.dialogues(dialogue_ids or corpus.mdcr_ids), snapshot.coder)
    warn(converted.warnings)
    write_file(output, converted.text)
