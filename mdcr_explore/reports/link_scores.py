"""Scores links runs: the leaderboard, two runs compared, and what mending each cause of error would gain."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from mdcr_explore.analysis.links import summary
from mdcr_explore.analysis.links.causes import CAUSES, judge, mended
from mdcr_explore.analysis.links.scoring import paired
from mdcr_explore.analysis.links.summary import SUBSETS, Comparison, Tally
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

_HEADLINE = ("muc_f1", "b3_f1", "ceafe_f1", "lea_f1", "conll_f1", "mention_f1", "bridging_f1")


def link_leaderboard(
    snapshot: Snapshot,
    runs: Sequence[str] | None = None,
    subset: str = "all",
    singletons: bool = False,
    dialogue_ids: frozenset[str] | None = None,
) -> pd.DataFrame:
    """Returns a row for each links run, best CoNLL F1 first."""
    check_subset(subset)
    which = subset, singletons, dialogue_ids
    rows = [
        snapshot.remember(("link summary", name, *which), partial(_row, snapshot, name, *which))
        for name in dict.fromkeys(runs or snapshot.link_runs)
    ]
    about = ["concrete_conll_f1", "subset", "singletons", "gold_mentions", "dialogues", "answered"]
    columns = dict.fromkeys(["run", *_HEADLINE, *about, *summary.summarise({})])
    board = pd.DataFrame(rows, columns=list(columns))
    return board.sort_values("conll_f1", ascending=False, kind="stable", ignore_index=True)


def check_subset(subset: str) -> None:
    if subset not in SUBSETS:
        raise MdcrError(f"Links have no subset '{subset}'. Subsets: {', '.join(SUBSETS)}.")


def scored_dialogues(snapshot: Snapshot, dialogue_ids: frozenset[str] | None) -> list[str]:
    return [id_ for id_ in snapshot.corpus.annotated_ids if dialogue_ids is None or id_ in dialogue_ids]


def tally(
    snapshot: Snapshot,
    run: str,
    subset: str = "all",
    singletons: bool = False,
    dialogue_ids: frozenset[str] | None = None,
) -> Tally:
    """Returns each metric's counts, with a row for each dialogue in the order of `scored_dialogues`."""

    def read() -> Tally:
        which = {"run": snapshot.link_runs.named(run).name, "subset": subset, "singletons": singletons}
        counts: dict[str, dict[str, list[float]]] = defaultdict(dict)
        for metric, dialogue_id, *numbers in snapshot.tables.rows(QUERIES["link_counts"], which):
            counts[metric][dialogue_id] = numbers
        ids = snapshot.corpus.annotated_ids
        return {metric: np.array([rows[id_] for id_ in ids]) for metric, rows in counts.items()}

    whole = snapshot.remember(("tally", run, subset, singletons), read)
    if dialogue_ids is None:
        return whole
    kept = [id_ in dialogue_ids for id_ in snapshot.corpus.annotated_ids]
    return {metric: counts[kept] for metric, counts in whole.items()}


def unanswered(snapshot: Snapshot, run: str) -> list[str]:
    """Lists the annotated dialogues for which the run has no row."""
    read = partial(snapshot.tables.rows, QUERIES["unanswered_dialogues"], {"run": run})
    return [row[0] for row in snapshot.remember(("unanswered", run), read)]


def compare_links(snapshot: Snapshot, first: str, second: str, subset: str = "all") -> Comparison:
    return summary.compare(tally(snapshot, first, subset), tally(snapshot, second, subset), "conll")


def gains(snapshot: Snapshot, run: str) -> dict[str, float]:
    """Computes, for each cause, the CoNLL F1 that the run would gain if only those errors were mended."""

    def compute() -> dict[str, float]:
        answers = snapshot.load_run(snapshot.link_runs.named(run).name).answers
        judged = []
        for gold, answer in paired(snapshot.corpus.link_gold.values(), answers):
            response = answer.coreference(len(gold.dialogue.words)).clusters if answer else []
            key = gold.coreference
            judged.append((key.clusters, judge(key.clusters, response, key.antecedents)))

        def f1(*causes: str) -> float:
            return summary.overall_f1(summary.tally_of((key, mended(found, causes)) for key, found in judged))

        present, now = {mention.cause for _, found in judged for mention in found}, f1()
        return {cause: f1(cause) - now if cause in present else 0.0 for cause in CAUSES}

    return snapshot.remember(("gains", run), compute)


def _row(
    snapshot: Snapshot, run: str, subset: str, singletons: bool, dialogue_ids: frozenset[str] | None
) -> dict[str, object]:
    dialogues = set(scored_dialogues(snapshot, dialogue_ids))
    concrete = summary.estimates(tally(snapshot, run, "concrete", singletons, dialogue_ids), "conll")
    return {
        "run": run,
        **summary.summarise(tally(snapshot, run, subset, singletons, dialogue_ids)),
        "concrete_conll_f1": concrete["f1"].mean,
        "subset": subset,
        "singletons": singletons,
        "gold_mentions": snapshot.link_runs[run].gold_mentions,
        "dialogues": len(dialogues),
        "answered": len(dialogues.difference(unanswered(snapshot, run))),
    }
