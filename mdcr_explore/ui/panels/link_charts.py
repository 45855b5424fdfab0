"""The charts beside the gallery of a links run. A click on any of them filters it."""

import streamlit as st

from mdcr_explore.analysis.links import slices
from mdcr_explore.analysis.links.causes import CAUSES, CORRECT
from mdcr_explore.analysis.links.summary import p_value
from mdcr_explore.export.score_text import percent
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports import link_breakdown
from mdcr_explore.reports.case_selection import CaseQuery, select_cases
from mdcr_explore.reports.cases import Cases, with_gold_named
from mdcr_explore.reports.link_cases import failed_by_every_run
from mdcr_explore.reports.link_scores import compare_links, tally
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import charts, downloads, session, tables, url
from mdcr_explore.ui.panels import case_slices, paired_difference
from mdcr_explore.ui.panels.filter_links import filter_href, filter_link
from mdcr_explore.ui.panels.link_cards import CAMERA
from mdcr_explore.ui.text import count_of

_LIST_PIXELS = 560
_DIALOGUES_WITHOUT_SCROLLING = 9


def causes(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    st.header("What fixing each cause would gain", anchor=False)
    mentions = select_cases(session.workspace(), snapshot, query.without("cause"), correct_too=True).table
    rows = link_breakdown.by_cause(snapshot, query.run, mentions)
    if rows.empty:
        st.caption("There are no errors to fix.")
    else:
        figure = charts.bars(
            [
                f"{CAUSES[cause]} ({count})"
                for cause, count in zip(rows["cause"], rows["errors"], strict=True)
            ],
            list(rows["gain"] * 100),
            [filter_href(f"cause:{cause}") for cause in rows["cause"]],
            texts=[f"{gain * 100:+.1f}" for gain in rows["gain"]],
            axis_title="CoNLL F1 points",
        )
        with charts.about(
            "Each gain is from fixing that cause alone, in the whole run. Filters change only the counts."
        ):
            charts.show(figure, "causes", "CoNLL F1 gained by fixing each cause")
        is_narrowed = query.without("cause") != CaseQuery(query.run, query.versus, order=query.order)
        st.caption(
            "**The gains are for the whole run;** only the counts follow the filters. " * is_narrowed
            + "Click a bar to see its mentions. Each cause is fixed alone, so the gains do not add up to the loss."
        )
    correct = int((mentions["cause"] == CORRECT).sum())
    tables.links([filter_link(count_of(correct, "correct mention"), f"cause:{CORRECT}")])


def dialogues(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    st.header("Dialogues, worst first", anchor=False)
    mentions = select_cases(session.workspace(), snapshot, query.without("dialogue")).table
    table, chosen = link_breakdown.by_dialogue(snapshot, query, mentions), query.values_of("dialogue")
    rows = []
    for row in table.to_dict("records"):
        name = row["dialogue_id"]
        viewer = tables.link("Open", url.href("dialogue", CAMERA, id=name, run=query.runs))
        label = tables.flagged(filter_link(name, f"dialogue:{name}"), "shown" if name in chosen else None)
        facts = [count_of(row["errors"], "error"), *["no row"] * (not row["answered"]), viewer]
        rows.append((tables.with_small(label, tables.joined(facts, " · ")), percent(row["conll_f1"])))
    with st.container(
        height=_LIST_PIXELS if len(rows) > _DIALOGUES_WITHOUT_SCROLLING else "content", border=False
    ):
        tables.table(["Dialogue", "CoNLL F1"], rows, {"CoNLL F1": "right tight"})
    st.caption("Click a dialogue to see its errors. Filters change the counts of errors, but not F1.")
    downloads.download("Dialogues CSV", lambda: to_csv(with_gold_named(snapshot, table)), "dialogues.csv")


def by_slice(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    judged = link_breakdown.judged_mentions(session.workspace(), snapshot, query)
    facet = case_slices.chart(snapshot, query.run, judged, slices.FACETS_WITHOUT_A_RUN, slices.ERROR_RATE)
    counted = " or ".join(f"“{CAUSES[cause]}”" for cause in link_breakdown.counted_causes(query))
    st.caption(
        f"The share of mentions in chains that have {counted or 'an error'}."
        + " Distance is to the gold antecedent, or else to the run's." * (facet == "distance")
        + " Filters on other runs are ignored here." * (query.without("versus", "every_run") != query)
    )
    case_slices.worst(snapshot, judged, slices.ERROR_RATE)


def comparison(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    if query.versus:
        _against(snapshot, query, query.versus)
    else:
        st.info("Choose a second links run under “Compare with” for the paired difference, wins and losses.")
    if len(snapshot.link_runs) > 1:
        failed = count_of(int(cases.table.index.isin(failed_by_every_run(snapshot)).sum()), "mention")
        label = f"{failed} that all {len(snapshot.link_runs)} links runs get wrong"
        tables.links([filter_link(label, "every_run:fails")])


VIEWS = {"causes": causes, "dialogues": dialogues, "slices": by_slice, "compare": comparison}


def _against(snapshot: Snapshot, query: CaseQuery, versus: str) -> None:
    difference, wins, ties, losses = compare_links(snapshot, query.run, versus, subset=query.subset)
    first, second = (tally(snapshot, run, query.subset) for run in (query.run, versus))
    paired_difference.show(
        f"CoNLL F1 of {query.run} minus {versus}",
        difference,
        p_value([first], [second]),
        f"It wins {count_of(wins, 'dialogue')}, ties {ties:,} and loses {losses:,}."
        + " These figures are for the whole runs, and ignore the filters."
        * bool(query.filters or query.note_text),
    )
    table, facets = select_cases(session.workspace(), snapshot, query.without("versus"), correct_too=True)
    counts = facets["versus"].value_counts()
    tables.links(
        filter_link(f"Only {run} is right: {counts.get(outcome, 0):,}", f"versus:{outcome}")
        for run, outcome in ((query.run, "win"), (versus, "loss"))
    )
    scores = link_breakdown.by_dialogue(snapshot, query, table).dropna()
    figure = charts.points(
        (f"CoNLL F1 of {versus}", list(scores["versus_conll_f1"] * 100)),
        (f"CoNLL F1 of {query.run}", list(scores["conll_f1"] * 100)),
        list(scores["dialogue_id"]),
        list(scores["dialogue_id"]),
        href=filter_href("dialogue:"),
        diagonal=100,
    )
    charts.show(figure, "points", "CoNLL F1 of two runs: a point for each dialogue")
    st.caption("Click a point to see its dialogue's errors.")
