"""Breaks a links run's errors down by cause, by dialogue and by kind of link."""

import pandas as pd

from mdcr_explore.analysis.links.causes import CAUSES
from mdcr_explore.analysis.links.summary import f1_by_dialogue
from mdcr_explore.reports import link_cases
from mdcr_explore.reports.case_selection import CaseQuery, select_cases
from mdcr_explore.reports.cases import Cases
from mdcr_explore.reports.link_scores import gains, tally, unanswered
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def judged_mentions(workspace: Workspace, snapshot: Snapshot, query: CaseQuery) -> Cases:
    """Returns the denominator of an error rate: the mentions, right or wrong, that pass the query's filters.

    Filters on the outcome (`cause`, `versus` and `every_run`) are not applied.

    Under a filter on causes, only those causes count as errors.
    """
    unjudged = query.without("cause", "versus", "every_run")
    alone = CaseQuery(query.run, subset=query.subset, filters=unjudged.filters, note_text=query.note_text)
    table, facets = select_cases(workspace, snapshot, alone, correct_too=True)
    return Cases(table.assign(is_error=table["cause"].isin(counted_causes(query) or list(CAUSES))), facets)


def counted_causes(query: CaseQuery) -> list[str]:
    return [cause for cause in CAUSES if cause in query.values_of("cause")]


def by_cause(snapshot: Snapshot, run: str, cases: pd.DataFrame) -> pd.DataFrame:
    """Lists the run's causes of error, most costly first.

    `errors` counts only `cases`, but `gain` is for the whole run.
    """
    present, counts = set(link_cases.all_cases(snapshot, run).facets["cause"]), cases["cause"].value_counts()
    rows = [
        (cause, int(counts.get(cause, 0)), gain)
        for cause, gain in gains(snapshot, run).items()
        if cause in present
    ]
    return pd.DataFrame(rows, columns=["cause", "errors", "gain"]).sort_values("gain", ascending=False)


def by_dialogue(snapshot: Snapshot, query: CaseQuery, cases: pd.DataFrame) -> pd.DataFrame:
    """Lists the annotated dialogues, lowest CoNLL F1 first.

    `errors` counts only `cases`, but the F1 is for the whole dialogue.
    """
    ids = pd.Index(snapshot.corpus.annotated_ids, name="dialogue_id")
    errors = cases.loc[cases["is_error"], "dialogue_id"].value_counts()
    table = pd.DataFrame(
        {
            "conll_f1": f1_by_dialogue(tally(snapshot, query.run, query.subset)),
            "errors": errors.reindex(ids, fill_value=0),
            "answered": ~ids.isin(unanswered(snapshot, query.run)),
        },
        ids,
    )
    if query.versus:
        table["versus_conll_f1"] = f1_by_dialogue(tally(snapshot, query.versus, query.subset))
    return table.sort_values(["conll_f1", "errors"], ascending=[True, False], kind="stable").reset_index()


def pair_verdicts(snapshot: Snapshot, run: str) -> pd.DataFrame:
    """Returns the `link_verdicts` rows for bridging, split antecedents and discourse deixis, in text order."""
    return snapshot.remember(
        ("pair verdicts", run), lambda: snapshot.tables.dataframe(QUERIES["pair_verdicts"], {"run": run})
    )
