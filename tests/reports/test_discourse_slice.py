"""Discourse as a slice and a filter of both tasks' cases."""

import re
from collections import Counter

import pytest

from mdcr_explore import Explorer
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.review import decide
from mdcr_explore.reports import cases, link_cases
from mdcr_explore.reports.filter_options import filter_options
from mdcr_explore.runs.links.answer import LinksAnswer
from tests.support.cli import cli_json
from tests.support.links import gold_answer, save_links_run
from tests.ui.test_link_errors_page import said
from tests.ui.test_pages import opened

ROLES_IN_SQL = """
WITH RECURSIVE
    spoken AS (
        SELECT r.*, s.speaker = t.speaker AS same_speaker FROM discourse_relations r
        JOIN discourse_units s ON s.dialogue_id = r.dialogue_id AND s.unit_id = source_id
        JOIN discourse_units t ON t.dialogue_id = r.dialogue_id AND t.unit_id = target_id
        WHERE NOT t.is_action
    ),
    ranked(dialogue_id, unit_id, rank) AS (
        SELECT dialogue_id, target_id, if(relation = 'Correction', 1, 2) FROM spoken
        WHERE relation IN ('Correction', 'Clarification_question')
        UNION
        SELECT s.dialogue_id, target_id, if(relation = 'Question-answer_pair', 3, rank)
        FROM ranked r JOIN spoken s ON s.dialogue_id = r.dialogue_id AND source_id = unit_id
        WHERE (relation = 'Question-answer_pair' AND rank = 2) OR same_speaker AND relation IN
            ('Elaboration', 'Continuation', 'Explanation', 'Contrast', 'Alternation', 'Conditional', 'Q-Elab')
    ),
    words AS (
        SELECT dialogue_id, position, rank
        FROM ranked JOIN discourse_units USING (dialogue_id, unit_id) JOIN tokens t USING (dialogue_id)
        WHERE position BETWEEN first_position AND last_position AND NOT t.is_action
    )
SELECT s.dialogue_id || '/' || name, if(
    has_discourse,
    ['correction', 'clarification question', 'after clarification', 'elsewhere'][coalesce(min(rank), 4)],
    'n/a'
)
FROM ({spans}) s JOIN dialogues USING (dialogue_id)
LEFT JOIN words w ON w.dialogue_id = s.dialogue_id AND position BETWEEN first_position AND last_position
GROUP BY s.dialogue_id, name, has_discourse
"""
MENTIONS = "SELECT *, mention_id AS name FROM mentions"
LINKED = """
SELECT *, coalesce(mention_id, first_position || '-' || last_position) AS name
FROM link_mentions WHERE run = 'inventive' AND cause IS NOT NULL
"""


def roles_in_sql(snapshot, spans):
    return dict(snapshot.tables.rows(ROLES_IN_SQL.format(spans=spans)))


def inventive(dialogue):
    """Gold, and one more chain of every ninth word that is in no mention."""
    taken = {position for mention in dialogue.mentions for position in mention.positions}
    invented = [(word, word) for word in range(0, len(dialogue.words), 9) if word not in taken]
    return LinksAnswer(dialogue.id, [*gold_answer(dialogue).clusters, *[invented] * bool(invented)])


def test_the_real_corpus_has_the_roles_that_sql_finds(real_workspace):
    snapshot = save_links_run(real_workspace, "inventive", inventive)
    targets = cases.all_cases(snapshot, "last-placed").facets["discourse"].to_dict()
    assert targets == roles_in_sql(snapshot, f"{MENTIONS} WHERE n_blocks > 0")
    assert Counter(targets.values()) == {
        "correction": 44,
        "clarification question": 8,
        "after clarification": 10,
        "elsewhere": 278,
        "n/a": 2,
    }
    linked = link_cases.all_cases(snapshot, "inventive").facets["discourse"].to_dict()
    assert linked == roles_in_sql(snapshot, LINKED)
    assert {role for case, role in linked.items() if re.search(r"/\d+-\d+$", case)} == set(targets.values())


def test_it_filters_everywhere_and_adds_no_column(demo_workspace):
    save_links_run(demo_workspace, "gold")
    snapshot, explorer = save_links_run(demo_workspace, "inventive", inventive), Explorer(demo_workspace.root)
    corrections = {
        case
        for spans in (MENTIONS, LINKED)
        for case, role in roles_in_sql(snapshot, spans).items()
        if role == "correction"
    }
    explorer.save_filter("repairs", "discourse:Correction")
    for run, versus in (("last-placed", None), ("last-placed", "all-blocks"), ("inventive", "gold")):
        every = explorer.cases(run, versus=versus)
        found = explorer.cases(run, versus=versus, filters="saved:repairs")
        names = [list(table["dialogue_id"] + "/" + table["mention_id"]) for table in (every, found)]
        assert names[1] == [case for case in names[0] if case in corrections] != []
        assert "discourse" not in every and ("first_position" in every) == (run == "inventive")

    chosen = explorer.cases("last-placed", filters="discourse:correction")
    (row,) = cli_json("score", "last-placed", "--filter", "discourse:correction")
    assert (row["targets"], row["miou"]) == (len(chosen), pytest.approx(chosen["iou"].mean(), abs=1e-4))
    (row,) = explorer.compare("last-placed", "all-blocks", filters="saved:repairs").itertuples()
    assert row.wins + row.ties + row.losses == len(chosen)
    with pytest.raises(MdcrError, match=r"no value 'repair'\. Values: correction, clarification question"):
        explorer.cases("last-placed", filters="discourse:repair")


def test_a_target_that_a_coder_added_has_its_role(demo_workspace):
    snapshot, explorer = demo_workspace.snapshot(), Explorer(demo_workspace.root)
    roles = roles_in_sql(snapshot, MENTIONS)
    dialogue_id, mention = next(
        (dialogue.id, mention)
        for dialogue in snapshot.corpus.annotated_dialogues()
        for mention in dialogue.mentions
        if roles[f"{dialogue.id}/{mention.id}"] == "correction"
        and not mention.gold
        and mention.frame in snapshot.corpus.views(dialogue.id)
    )
    label = next(iter(snapshot.corpus.views(dialogue_id)[mention.frame].visible))
    decide(demo_workspace, "me", Decision(dialogue_id, mention.id, blocks=(label,)))

    filters = ["discourse:correction", f"case:{dialogue_id}/{mention.id}"]
    assert explorer.cases("whole-image", filters=filters).empty
    assert list(explorer.cases("whole-image", filters=filters, gold="me")["mention_id"]) == [mention.id]
    assert list(explorer.score("whole-image", filters=filters, gold="me")["targets"]) == [1]


def test_the_page_sets_each_slice_against_elsewhere(demo_workspace):
    save_links_run(demo_workspace, "inventive", inventive)
    for run in ("last-placed", "inventive"):
        for filters, is_compared in (([], True), (["discourse:correction"], False)):
            page = opened("errors", run=run, view="slices", by="discourse", filter=filters)
            tables = "".join(element.proto.body for element in page.get("html"))
            assert ("Against elsewhere" in tables) == is_compared
            assert "What these slices mean" in said(page) and not page.warning


def test_a_corpus_without_discourse_offers_none_and_refuses_a_filter_on_it(demo_workspace, demo_copy):
    explorer = Explorer(demo_workspace.root)
    explorer.save_filter("repairs", "discourse:correction")
    build_corpus(demo_workspace, demo_copy / "corpus", DEMO_ROOT)
    snapshot = save_links_run(demo_workspace, "inventive", inventive)
    for run in ("last-placed", "inventive"):
        assert "discourse" not in str(filter_options(demo_workspace, snapshot, run, comparing=False))
        for text in ("discourse:elsewhere", "discourse:n/a", "saved:repairs"):
            with pytest.raises(MdcrError, match="No annotated dialogue of this corpus has a discourse layer"):
                explorer.cases(run, filters=text)
    page = opened("errors", view="slices", filter="saved:repairs")
    assert "Discourse" not in [option for box in page.selectbox for option in box.options]
    assert "is ignored" in said(page) and "has a discourse layer" in said(page)
    assert "build --discourse" in said(opened("errors", view="slices", by="discourse"))
