from pathlib import Path

import pytest

from mdcr_explore.corpus.sources.mmax.files import Markable, Words
from mdcr_explore.corpus.sources.mmax.phrases import read_phrases
from mdcr_explore.corpus.sources.mmax.spelling import as_published

WORDS = Words(["a", "roof", "the", "wall", "that", "one"], [False] * 6, {f"word_{i}": i for i in range(6)})


def read(**attributes):
    """Three mentions, the last of which has the attributes, and the kinds of problem."""
    attributes = as_published(attributes.items())
    markables = [Markable("m0", [0, 1], {}), Markable("m1", [2, 3], {}), Markable("m2", [4, 5], attributes)]
    problems = []
    phrases = read_phrases(Path("file"), markables, WORDS, problems)
    return phrases, [problem.kind for problem in problems]


@pytest.mark.parametrize(
    ("attributes", "links", "chain"),
    [
        ({"single_phrase_antecedent": "m0"}, [("m0", "identity", None, 1)], "m0"),
        ({"single_phrase_antecedent": "phrase:m0"}, [("m0", "identity", None, 1)], "m0"),
        ({"single_phrase_antecedent_2": "m0"}, [("m0", "identity", None, 2)], "m2"),
        ({"multiple_phrase_antecedents": "m0;m1"}, [(m, "split", None, 1) for m in ("m0", "m1")], "m2"),
        ({"related_phrase": "m1", "related_rel": "poss"}, [("m1", "bridging", "poss", 1)], "m2"),
        ({"segment_antecedent": "m1"}, [("m1", "discourse_deixis", None, 1)], "m2"),
    ],
)
def test_pointers_are_links_and_only_first_identity_makes_a_chain(attributes, links, chain):
    (coreference, _), problems = read(**attributes)
    last = coreference.mentions[2]
    found = [(k.antecedent.id, k.kind, k.relation, k.reading) for k in coreference.all_links_from(last)]
    assert (found, coreference.entity_of(last).id, problems) == (links, chain, [])


@pytest.mark.parametrize(
    ("attributes", "problem"),
    [
        ({"single_phrase_antecedent": "empty"}, "empty_pointer"),
        ({"related_phrase": "m9"}, "dangling_pointer"),
        ({"single_phrase_antecedent": "Empty"}, "empty_pointer"),
        ({"single_phrase_antecedent": "utterance:m0"}, "dangling_pointer"),
        ({"segment_antecedent_2": "action:m0"}, "dangling_pointer"),
        ({"object": "a0 (not sure)"}, "bad_gold"),
        ({"object": "a0 (not sure)", "objectFull": "[]"}, "bad_gold"),
        ({"object2": "a0 or a1"}, "bad_gold"),
        ({"object": "a0", "objectFull": "[]"}, "incomplete_gold"),
        ({"min_ids": "word_0"}, "head_outside_span"),
        ({"min_words": "roof"}, "head_outside_span"),
        ({"object": "[('a0',"}, "bad_gold"),
    ],
)
def test_a_faulty_attribute_is_a_problem_and_the_mention_stays(attributes, problem):
    (coreference, _), problems = read(**attributes)
    mention = coreference.mentions[2]
    assert (coreference.all_links, mention.head, mention.gold, problems) == ([], [], [], [problem])


@pytest.mark.parametrize("attributes", [{"min_ids": "word_5"}, {"min_words": "One"}])
def test_the_head_is_found_by_id_or_by_word(attributes):
    assert read(**attributes)[0].coreference.mentions[2].head == [5]


def test_of_several_pointers_only_that_to_another_level_is_no_link():
    (coreference, _), problems = read(multiple_phrase_antecedents="utterance:m0;Phrase:m1")
    assert ([link.antecedent.id for link in coreference.all_links], problems) == (
        ["m1"],
        ["dangling_pointer"],
    )


@pytest.mark.parametrize(
    ("listed", "problems"), [("a1,a0", []), ("", []), ("a0", ["incomplete_gold"]), ("a0?", ["bad_gold"])]
)
def test_the_full_list_is_gold_and_a_short_list_that_differs_is_a_problem(listed, problems):
    (coreference, _), found = read(object=listed, objectFull='[["a0"], ["a1"]]')
    assert (coreference.mentions[2].gold_labels, found) == (["a0", "a1"], problems)


def test_gold_belongs_to_the_image_that_it_names():
    assert read(object="[('a0', 'd_8.png')]")[0].gold_frames == {"m2": 8}


def test_placeholder_mentions_are_no_annotation():
    assert not read(category="person")[0].are_annotated
    assert read(category="concrete")[0].are_annotated


@pytest.mark.parametrize(
    ("attributes", "message", "positions"),
    [
        ({"min_ids": "word_3"}, "is given as “wall”, which lies outside it", [3]),
        ({"min_words": "roof"}, "is given as “roof”, which is none of its words", []),
        ({"min_ids": "word_9"}, "cannot be found: there is no word 'word_9'", []),
    ],
)
def test_a_stray_head_is_named_by_its_words(attributes, message, positions):
    problems = []
    read_phrases(Path("file"), [Markable("m0", [4, 5], attributes)], WORDS, problems)
    assert [(p.message, p.positions) for p in problems] == [(f"the head of “that one” {message}", positions)]
