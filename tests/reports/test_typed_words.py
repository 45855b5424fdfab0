"""People read words as they were typed, and programs get them tokenised."""

import pytest

from mdcr_explore import open_workspace
from mdcr_explore.analysis.facets import value_title
from mdcr_explore.reports import same_blocks, statistics
from mdcr_explore.reports.search import search
from mdcr_explore.reports.search_query import SearchQuery

PARTS = ["before", "hit", "after"]


@pytest.fixture
def snapshot(real_workspace):
    return real_workspace.snapshot()


def hits(snapshot, text, regex=False, scope="utterances", as_typed=False):
    return search(snapshot, SearchQuery(text, regex, scope), as_typed=as_typed).table


def unspaced(table):
    return table.replace(" ", "", regex=True)


@pytest.mark.parametrize("regex", [False, True])
@pytest.mark.parametrize(("typed", "tokenised", "count"), [("gonna", "gon na", 11), ("don't", "do n't", 2)])
def test_either_spelling_finds_the_same_hits(snapshot, regex, typed, tokenised, count):
    for text in (typed, tokenised):
        assert list(hits(snapshot, text, regex)["hit"].str.lower()) == [tokenised] * count
        assert list(hits(snapshot, text, regex, as_typed=True)["hit"].str.lower()) == [typed] * count
    of_mentions = [hits(snapshot, text, regex, "mentions") for text in (typed, tokenised)]
    assert of_mentions[0].equals(of_mentions[1])


def test_a_match_in_both_spellings_is_one_hit(snapshot):
    assert len(hits(snapshot, "gon ?na", regex=True)) == 11
    ((words,),) = snapshot.tables.rows(
        r"SELECT sum(len(regexp_extract_all(text, '\w+'))) FROM tokens WHERE NOT is_action"
    )
    assert len(hits(snapshot, r"\w+", regex=True)) == words
    assert not hits(snapshot, r"\w[,.]|e", True, "mentions").duplicated(["dialogue_id", "mention_id"]).any()


def test_the_start_of_a_contraction_is_no_whole_word(snapshot):
    assert hits(snapshot, "don").empty and not hits(snapshot, r"\bdon\b", regex=True).empty


@pytest.mark.parametrize("pattern", [r"\w,", r" n't ", r"s\b", r"\w+ \?", "^"])
@pytest.mark.parametrize("scope", ["utterances", "mentions"])
def test_typed_hits_differ_only_in_their_spaces(snapshot, pattern, scope):
    tokenised, typed = (hits(snapshot, pattern, True, scope, as_typed) for as_typed in (False, True))
    assert unspaced(typed).equals(unspaced(tokenised))
    assert list(typed)[-3:] == PARTS


def test_the_tables_end_with_the_typed_text(real_workspace):
    explorer = open_workspace(real_workspace.root)
    for name in ("utterances", "mentions"):
        table = explorer.table(name)
        assert list(table)[-1] == "typed_text"
        assert list(unspaced(table["typed_text"])) == list(unspaced(table["text"]))
        assert (
            not table["text"].str.contains("gonna").any() and table["typed_text"].str.contains("gonna").any()
        )
    assert "typed_text" not in explorer.cases("last-placed")


def test_problems_and_expressions_come_in_either_spacing(snapshot):
    tokenised, typed = (statistics.problems(snapshot, as_typed=as_typed) for as_typed in (False, True))
    assert unspaced(typed).equals(unspaced(tokenised))
    for column in ("message", "mention", "utterance"):
        assert typed[column].str.len().sum() < tokenised[column].str.len().sum()
    texts = {row[0] for row in snapshot.tables.rows("SELECT typed_text FROM mentions")}
    assert {text for found in same_blocks.same_block_sets(snapshot, None) for text in found["texts"]} <= texts


def test_every_relation_is_spelt_out_in_its_own_words(snapshot):
    titles = {
        name: value_title("relation", name)
        for name in statistics.facet_counts(snapshot, "mentions")["relation"]
    }
    assert titles["poss"] == "part or possession (poss)"
    assert [name for name, title in titles.items() if title == name] == ["subset"]
    assert len({title.partition(" (")[0] for title in titles.values()}) == len(titles)
