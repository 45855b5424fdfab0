"""Prints what `import` or `predict` has saved."""

import shlex
from collections import Counter

from mdcr_explore.analysis.boxes.scoring import STATUSES
from mdcr_explore.cli.messages import say, warn
from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.operations.made_run import MadeRun
from mdcr_explore.reports.scores import count_statuses
from mdcr_explore.runs.run import LINKS, RunInfo


def print_summary(made: MadeRun, gold: str | None = None) -> None:
    warn(made.warnings)
    info = made.run.info
    if info.task == LINKS:
        _report_links(info.name)
    else:
        _report_boxes(info, made.added, gold)
    if filters := info.settings.get("filters"):
        words = [
            "mdcr-explore",
            "score",
            info.name,
            *(word for text in filters for word in ("--filter", text)),
        ]
        command = shlex.join([*words, "--gold", gold] if gold else words)
        say(f"Only what passes the filters was asked. To score just that: {command}")


def _report_boxes(info: RunInfo, added: int | None, gold: str | None) -> None:
    counts = Counter(count_statuses(current_snapshot(gold), info.id))
    summary = ", ".join(f"{counts[status]} {status}" for status in STATUSES)
    if added is None:
        done = f"Saved run '{info.name}' ({info.convention})"
    elif added:
        done = f"Added {added:,} answer{'s' * (added != 1)} to run '{info.name}'"
    else:
        done = f"Run '{info.name}' already has every answer that can be asked for"
    print(f"{done}. Of {counts.total()} targets: {summary}.")
    if info.has_scores and not info.threshold:
        say("Every box is scored, whatever its confidence. --threshold or the Runs page changes that.")
    elif info.has_scores:
        say(f"Boxes with a confidence under {info.threshold:g} are not scored.")


def _report_links(name: str) -> None:
    from mdcr_explore.export.score_notes import fitted_notes
    from mdcr_explore.export.score_text import percent
    from mdcr_explore.reports.link_scores import link_leaderboard

    snapshot = current_snapshot()
    row = link_leaderboard(snapshot, [name]).iloc[0]
    print(
        f"Saved run '{name}' (links{', given the gold mentions' if row['gold_mentions'] else ''}). "
        f"Of {row['dialogues']} annotated dialogues: {row['answered']} answered. "
        f"CoNLL F1 without singletons: {percent(row['conll_f1'])}."
    )
    for note in fitted_notes(snapshot, [name]):
        say(note)
