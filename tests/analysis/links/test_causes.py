"""Each cause, from a response built to have it and no other."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.analysis.links import metrics
from mdcr_explore.analysis.links.causes import CAUSES, judge, mended
from mdcr_explore.analysis.links.explanation import explain
from mdcr_explore.analysis.links.verdicts import identity_verdicts, pair_verdicts
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.runs.links.answer import LinksAnswer
from tests.support.clusters import clusterings, word, words

KEY = words("adg", "be", "c")
WIDE_D = (30, 31)


def errors(response, key=KEY):
    return [(found.span, found.cause) for found in judge(key, response) if found.cause in CAUSES]


def as_sets(clusters):
    return {frozenset(cluster) for cluster in clusters}


@pytest.mark.parametrize(
    ("response", "letter", "cause", "pairs", "explanation"),
    [
        (words("ag", "be"), "d", "missed_mention", 2, "not found; gold links it to “a”"),
        (words("dg", "be"), "a", "missed_mention", 2, "not found; it starts a gold chain"),
        (words("adfg", "be"), "f", "spurious_mention", 3, "linked to “d”, but gold has no mention here"),
        ([[word("a"), WIDE_D, word("g")], *words("be")], "d", "wrong_span", 4, "found as “d+”; gold has “d”"),
        (words("a", "dg", "be"), "d", "missed_link", 2, "taken as new; gold links it to “a”"),
        (words("ad", "beg"), "g", "wrong_antecedent", 4, "linked to “e”; gold links it to “d”"),
        (words("abdeg"), "b", "link_from_new_entity", 6, "linked to “a”; in gold it is new"),
        (words("adg", "bce"), "c", "link_from_new_entity", 2, "linked to “b”; in gold it is new"),
    ],
)
def test_one_fault_is_one_error(response, letter, cause, pairs, explanation):
    assert errors(response) == [(word(letter), cause)]
    judged = judge(KEY, response)
    (error,) = (found for found in judged if found.cause == cause)
    assert error.pairs == pairs
    assert explain(error, lambda s: chr(ord("a") + s[0] // 10) + "+" * (s[1] - s[0]), None) == explanation
    assert as_sets(metrics.without_singletons(mended(judged, [cause]))) == as_sets(KEY[:2])
    assert as_sets(mended(judged, set(CAUSES) - {cause})) == as_sets(response)


def test_singletons_are_no_errors():
    assert errors(words("adg", "be")) == errors(words("adg", "be", "c", "x")) == []


def test_a_span_that_shares_under_a_third_of_the_words_is_another_mention():
    response = [[word("a"), (30, 33), word("g")], *words("be")]
    assert errors(response) == [(word("d"), "missed_mention"), ((30, 33), "spurious_mention")]


def test_a_wrong_span_goes_to_the_gold_mention_of_its_own_chain():
    key = [[(0, 0), (10, 14)], [(5, 5), (10, 12)]]
    assert errors([[(0, 0), (10, 11)]], key) == [
        ((5, 5), "missed_mention"),
        ((10, 12), "missed_mention"),
        ((10, 14), "wrong_span"),
    ]


def test_the_gold_antecedent_is_the_annotated_one_and_not_just_the_nearest():
    a, d, g = (Mention(letter, [word(letter)[0]], letter) for letter in "adg")
    gold = Coreference.from_links([a, d, g], [Link(d, a, "identity"), Link(g, a, "identity")]).scored()
    response = words("ad", "g")
    assert judge(gold.clusters, response, gold.antecedents)[-1].gold_antecedent.gold == a.span
    assert identity_verdicts(gold, coreference(response))[-1] == ("identity", "missed", g.span, a.span)


@pytest.mark.parametrize(
    ("reference", "said"),
    [("new", "in gold it is new"), ("old", "marks it as old"), (None, "no earlier mention")],
)
def test_a_mention_is_called_new_only_if_gold_marks_it_so(reference, said):
    (error,) = (found for found in judge(KEY, words("adg", "bce")) if found.cause in CAUSES)
    assert said in explain(error, str, Mention("c", [20], "c", reference=reference))


@given(clusterings(), clusterings(), st.booleans())
def test_mending_nothing_changes_nothing_and_mending_all_gives_gold(key, response, points_to_first):
    judged = judge(
        key, response, {span: entity[0] for entity in key for span in entity[1:] if points_to_first}
    )
    assert as_sets(mended(judged, [])) == as_sets(response)
    assert as_sets(metrics.without_singletons(mended(judged, CAUSES))) == as_sets(
        metrics.without_singletons(key)
    )
    assert all((found.pairs > 0) == (found.cause in CAUSES) for found in judged)


def coreference(clusters, **pairs):
    return LinksAnswer("d", clusters, **pairs).coreference(1000)


@given(clusterings(), clusterings())
def test_the_identity_links_drawn_are_those_that_muc_counts(key, response):
    drawn = Counter(verdict.outcome for verdict in identity_verdicts(coreference(key), coreference(response)))
    right = drawn["right"]
    assert (right, right + drawn["missed"], right, right + drawn["spurious"]) == metrics.muc(key, response)


def test_a_bridge_may_go_to_any_mention_of_its_anchor_and_counts_once():
    gold = coreference(KEY, bridging=[(word("e"), word("a")), (word("c"), word("b"))])
    given = coreference([], bridging=[(word("e"), word("a")), (word("e"), word("d")), (word("c"), word("a"))])
    assert [verdict[1:] for verdict in pair_verdicts(gold, given, "bridging")] == [
        ("right", word("e"), word("d")),
        ("spurious", word("c"), word("a")),
        ("missed", word("c"), word("b")),
    ]
