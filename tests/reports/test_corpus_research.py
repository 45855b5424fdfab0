import re

import pytest

from mdcr_explore.analysis import published
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports import block_changes, chains, same_blocks, statistics
from mdcr_explore.reports import examples as examples_module
from mdcr_explore.reports.examples import PHENOMENA, examples
from mdcr_explore.reports.search import search
from mdcr_explore.reports.search_query import SCOPES, SearchQuery
from mdcr_explore.reports.table_1 import table_1, table_1_with_remarks
from mdcr_explore.store.workspace import Workspace


@pytest.fixture
def snapshot(real_workspace):
    return real_workspace.snapshot()


def test_table_1_and_the_switch(snapshot):
    everything = table_1(snapshot)
    assert list(everything["Here"]) == [81, 24085, 2733, 4760, 6287, 1620, 848, 161, 19, 136, 342, 957]
    assert list(everything["Here"] - everything["Paper"]) == list(everything["Difference"])
    annotated = table_1(snapshot, annotated_only=True)["Here"]
    assert annotated[0] == 61 and annotated[4] < 6287 and annotated[10] == 342
    assert search(snapshot, SearchQuery(annotated_only=True)).total == annotated[4]
    assert "unannotated" not in set(statistics.problems(snapshot, annotated_only=True)["kind"])


def remarks_in(table):
    return {
        name: remark for name, remark in zip(table["Statistic"], table.iloc[:, -1], strict=True) if remark
    }


def test_remarks_are_counted_from_what_is_loaded(snapshot, demo_workspace_template):
    assert [row.remarks for row in table_1_with_remarks(snapshot) if row.remarks] == [
        "Second readings add 16.",
        "Second readings add 23. The paper's rule is unknown.",
        "The paper subset (in an utterance that names an image) has 338.",
        "The paper subset has 950.",
    ]
    demo = Workspace(demo_workspace_template).snapshot()
    assert re.findall(r"\d+", " ".join(row.remarks for row in table_1_with_remarks(demo))) == [
        "0",
        "0",
        "137",
        "796",
    ]


def test_the_api_speaks_of_all_dialogues_only_when_they_are_counted(snapshot, monkeypatch):
    table = table_1(snapshot)
    assert list(table) == ["Statistic", "Here", "Paper", "Difference", "Counted as", "On all 101 dialogues"]
    assert remarks_in(table)["Bridging"] == "Not known. On the 81 counted here: Second readings add 16."
    assert all(remark.startswith("Not known.") for remark in remarks_in(table).values())
    monkeypatch.setitem(published.TABLE_1, "Documents", 81)
    whole = remarks_in(table_1(snapshot))
    assert whole["Bridging"] == "The full files give 848. Second readings add 16."
    assert whole["Plural"] == "The full files give 19." and "Documents" not in whole
    assert "On the 61 counted here" in remarks_in(table_1(snapshot, annotated_only=True))["Bridging"]


@pytest.mark.parametrize("scope", SCOPES)
def test_a_bar_counts_what_its_search_finds(snapshot, scope):
    for facet, counts in statistics.facet_counts(snapshot, scope).items():
        value, count = list(counts.items())[-1]
        assert (
            search(snapshot, SearchQuery(scope=scope, filters=(f"{facet}:{value}",)), limit=1).total == count
        )


def test_chain_lengths_count_each_chain_once(snapshot):
    assert sum(statistics.facet_counts(snapshot, "mentions")["chain"].values()) == 690


@pytest.mark.parametrize("pattern", [r"\b(red|blue) blocks?\b", r"^\w+", r"\?$", r"z*"])
def test_every_match_is_a_hit_in_its_context(snapshot, pattern):
    dialogues = map(snapshot.corpus.dialogue, snapshot.corpus.dialogue_ids)
    lines = [dialogue.text(line.start, line.end) for dialogue in dialogues for line in dialogue.spoken_lines]
    expected = [
        (t[: m.start()], m[0], t[m.end() :]) for t in lines for m in re.finditer(pattern, t, re.I) if m[0]
    ]
    hits = search(snapshot, SearchQuery(pattern, regex=True, scope="utterances")).table
    assert list(hits[["before", "hit", "after"]].itertuples(index=False, name=None)) == expected != []


@pytest.mark.parametrize(
    ("text", "hit"),
    [("DON'T", "do n't"), ("don\u2019t", "do n't"), ("it's", "it 's"), ("here?", "here ?"), ("(", "(")],
)
def test_text_is_found_as_typed(snapshot, text, hit):
    assert hit in set(search(snapshot, SearchQuery(text, scope="utterances")).table["hit"])


@pytest.mark.parametrize("text", ["it", "red", "on to"])
def test_text_is_found_as_whole_words(snapshot, text):
    as_text, as_words, anywhere = (
        search(snapshot, SearchQuery(pattern, regex, "utterances")).total
        for pattern, regex in ((text, False), (rf"\b{text}\b", True), (text, True))
    )
    assert 0 < as_text == as_words < anywhere


def test_text_is_never_sql_or_a_pattern(snapshot):
    for text in ("'; DROP TABLE x; --", ".*", "$limit {facets}", "\\"):
        assert search(snapshot, SearchQuery(text)).total == 0


@pytest.mark.parametrize("pattern", ["(", "(?<=a)b", "((a{999}){999}){999}", "a" * 600])
def test_a_bad_pattern_gets_a_message(snapshot, pattern):
    with pytest.raises(MdcrError, match=r"pattern cannot be used|at most"):
        search(snapshot, SearchQuery(pattern, regex=True))


def test_a_pattern_that_would_backtrack_for_ever_just_ends(snapshot):
    assert search(snapshot, SearchQuery(r"^(.*.*)*\x00$", regex=True, scope="utterances")).total == 0


def test_every_phenomenon_has_an_example(snapshot, demo_workspace_template):
    for loaded in (snapshot, Workspace(demo_workspace_template).snapshot()):
        assert [example.phenomenon for example in examples(loaded)][1:] == list(PHENOMENA)
    assert all(e.phenomenon.cited in (None, e.dialogue_id) for e in examples(snapshot))


def test_the_papers_dialogue_is_preferred_and_then_a_clear_example(real_workspace, monkeypatch):
    def named_before():
        found = examples_module._find(real_workspace.snapshot())
        return next(example[1:] for example in found if example.phenomenon.title == "Named before it exists")

    assert named_before() == ("B29-A8-C1-1522863856364", "markable_89")
    monkeypatch.setattr(examples_module, "PHENOMENA", [each._replace(cited=None) for each in PHENOMENA])
    assert named_before() == ("B1-A3-C1-1522435497386", "markable_14")


def test_a_referent_grows_under_new_names(demo_workspace):
    dialogue = demo_workspace.snapshot().corpus.dialogue("demo-C901-lighthouse")
    entity = chains.most_interesting(chains.entities_of(dialogue))
    changes = block_changes.change_of_blocks(demo_workspace.snapshot(), dialogue, entity)
    assert any("newly placed" in change for change in changes)
    assert len({mention.text for mention in entity.mentions}) > 2


def test_different_expressions_for_the_same_blocks(snapshot):
    sets = same_blocks.same_blocks(snapshot)
    assert len(sets) > 10
    for found in sets.to_dict("records"):
        mentions = [
            snapshot.corpus.dialogue(found["dialogue_id"]).mention(name) for name in found["mention_ids"]
        ]
        assert {" ".join(sorted(mention.gold_labels)) for mention in mentions} == {found["blocks"]}
        assert len({mention.text.lower() for mention in mentions}) == found["expressions"] > 1


def test_dialogue_acts_add_up_to_the_utterances_of_table_1(real_workspace):
    snapshot = real_workspace.snapshot()
    acts = statistics.facet_counts(snapshot, "utterances")["act"]
    assert sum(acts.values()) == table_1(snapshot).set_index("Statistic")["Here"]["Utterances"]
    assert search(snapshot, SearchQuery(scope="utterances", filters=("act:none",))).total == acts["none"]
