import copy
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.analysis.links.summary import overall_f1
from mdcr_explore.corpus.blocks import Move
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.folds import fold_of
from mdcr_explore.corpus.mention import GoldBlock
from mdcr_explore.runs.links.conversation import Conversation, Row, conversation_of
from mdcr_explore.runs.links.linker import WEIGHTS, link, weights
from mdcr_explore.runs.links.linker.description import describe
from mdcr_explore.runs.links.same_string import link_same_strings
from tests.support.annotation import tangled_dialogues
from tests.support.links import answers_in
from tools.linker import evaluate, fit

SPEAKERS = {"A": "architect", "B": "builder", "?": None}


def staged(*lines):
    """Lines such as `A put [a [red] block] here`, or `+ red red` for blocks placed and `- red` for one removed."""
    rows, spans, opened = [], [], []
    for line in lines:
        start, (who, *tokens) = rows[-1].end if rows else 0, re.findall(r"[\[\]]|[^\s\[\]]+", line)
        if who in "+-":
            moves = tuple(Move(who == "-", colour, (x, 0, 0)) for x, colour in enumerate(tokens))
            rows.append(Row(start, "builder", tuple(tokens), True, moves))
            continue
        words = []
        for token in tokens:
            if token == "[":
                opened.append(start + len(words))
            elif token == "]":
                spans.append((opened.pop(), start + len(words) - 1))
            else:
                words.append(token)
        rows.append(Row(start, SPEAKERS[who], tuple(words)))
    return Conversation("staged", tuple(rows), tuple(sorted(spans)))


def texts(conversation, groups):
    return [[" ".join(conversation.words[first : last + 1]) for first, last in group] for group in groups]


def chains(*lines):
    conversation = staged(*lines)
    return texts(conversation, [cluster for cluster in link(conversation).clusters if cluster[1:]])


def annotated(dialogues):
    return [dialogue for dialogue, _ in dialogues.values() if dialogue.annotated]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            ["A can [you] see [me]", "B [I] see [You] , so [we] can start", "A [We] can"],
            [["you", "I"], ["me", "You"], ["we", "We"]],
        ),
        (["A build [an arch]", "A [it] should be tall"], [["an arch", "it"]]),
        (["A put [two bricks] by [a wall]", "A [they] should touch"], [["two bricks", "they"]]),
        (
            ["A build [a red pillar]", "A and [a blue pillar]", "A paint [the red tower]"],
            [["a red pillar", "the red tower"]],
        ),
        (
            ["A build [a purple column]", "A go to [teh purpel colunm]"],
            [["a purple column", "teh purpel colunm"]],
        ),
        (["A add [a [red] block]", "+ red", "A add [a [red] block]"], [["red", "red"]]),
        (["A build [a row]", "+ red red", "A put [a block] on [that]"], [["a row", "that"]]),
        (["A build [a row]", "+ red red", "B like [this] ?"], []),
        (["A build [a row]", "B got [it]"], []),
        (["A [now] build", "A [now] stop"], []),
    ],
)
def test_identity(lines, expected):
    assert chains(*lines) == expected


@pytest.mark.parametrize(
    ("actions", "expected"),
    [(["+ green", "+ blue"], "one tower"), (["+ blue", "+ green"], "another tower")],
)
def test_the_builders_actions_give_a_thing_its_colour(actions, expected):
    lines = ["A build [one tower]", actions[0], "A build [another tower]", actions[1]]
    assert chains(*lines, "A go to [that green tower]") == [[expected, "that green tower"]]


def test_bridging_relates_a_new_thing_to_the_last_of_its_kind():
    conversation = staged("A build [a tower]", "+ red red", "A build [another tower]")
    answer = link(conversation)
    assert texts(conversation, answer.bridging) == [["another tower", "a tower"]]
    assert len(answer.clusters) == 2
    assert "Bridged to “a tower”, because " in answer.reasons[-1][1]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("the red wall", "Linked to “a red wall”, because the noun is the same and the colours agree."),
        (
            "the other walls",
            "Left new, because the words set it apart from an earlier one. "
            "The likeliest antecedent was “a red wall”, but one is singular and the other plural.",
        ),
    ],
)
def test_a_reason_names_the_antecedent_and_the_cues_that_weighed_most(phrase, expected):
    chosen = {
        "same_name": 2,
        "same_colour": 1,
        "nothing_added": 0.5,
        "other_number": -2,
        "contrast": 1,
        "unrelated": 9,
    }
    answer = link(staged("A build [a red wall]", f"A raise [{phrase}]"), dict.fromkeys(WEIGHTS, 0) | chosen)
    assert [reason for _, reason in answer.reasons] == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The two RED bricks on top", {"form": "definite", "noun": "block", "count": 2, "number": "plural"}),
        ("the red", {"noun": "block", "number": None, "colours": {"red"}}),
        ("all of the leftmost towers", {"form": "definite", "noun": "column", "sides": {"left"}}),
        ("that one", {"form": "pointer", "number": "singular"}),
        ("we 'll", {"form": "person"}),
    ],
)
def test_description(text, expected):
    description = describe(tuple(text.split()))
    assert {name: getattr(description, name) for name in expected} == expected


def test_a_reason_says_what_a_pronoun_stood_for():
    answer = link(staged("A build [an arch]", "A [it] should be tall", "A widen [the arch]"))
    assert answer.reasons[-1][1].startswith("Linked to “it” (“an arch”), because ")


def until(conversation, end):
    """Only the rows and spans that lie wholly before the end of a row."""
    rows = tuple(row for row in conversation.rows if row.end <= end)
    return replace(conversation, rows=rows, spans=tuple(span for span in conversation.spans if span[1] < end))


def test_a_phrase_that_nobody_said_is_linked_too():
    conversation = staged("A build [an arch]", "+ red", "A forget [the arch]")
    end = conversation.rows[1].end
    before, row = until(conversation, end), Row(end, "builder", ("my", "arch"))
    asked = replace(before, rows=(*before.rows, row), spans=(*before.spans, (end, end + 1)))
    assert texts(asked, link(asked).clusters) == [["an arch", "my arch"]]


def assert_is_well_formed(conversation):
    answer = link(conversation)
    assert sorted(span for cluster in answer.clusters for span in cluster) == list(conversation.spans)
    explained = {span for span, _ in answer.reasons}
    assert all(len(set(cluster) - explained) <= 1 for cluster in answer.clusters)
    assert all(anaphor in explained and anaphor != antecedent for anaphor, antecedent in answer.bridging)
    for row in conversation.rows:
        so_far = link(until(conversation, row.end))
        kept = ([span for span in cluster if span[1] < row.end] for cluster in answer.clusters)
        assert so_far.clusters == sorted(filter(None, kept))
        assert so_far.reasons == [reason for reason in answer.reasons if reason[0][1] < row.end]


@given(tangled_dialogues())
def test_tangled_spans_are_each_linked_once_from_what_came_before(dialogue):
    assert_is_well_formed(conversation_of(dialogue))


_WORDS = st.sampled_from(
    ["it", "I", "you", "that", "the", "a", "red", "2", "0", "²", "one", "rows", "of", "'s", "."]
)
_PHRASES = st.lists(_WORDS, min_size=1, max_size=3).map(lambda words: f"[{' '.join(words)}]")
_LINES = st.tuples(st.sampled_from("AB?"), _PHRASES, _WORDS, _PHRASES).map(" ".join)


@given(st.lists(_LINES | st.sampled_from(["+ red blue", "- red"]), max_size=5))
def test_any_words_are_each_linked_once_from_what_came_before(lines):
    assert_is_well_formed(staged(*lines))


def with_noise_for_gold(dialogue, chance):
    """Only the spans stay, and which of them refer."""
    noisy = copy.deepcopy(dialogue)
    mentions = chance.sample(noisy.mentions, len(noisy.mentions))
    for index, mention in enumerate(mentions):
        mention.reference = chance.choice(["new", "old", None]) if mention.refers else "non_referring"
        mention.id, mention.text, mention.typed_text = f"markable_{index}", "noise", "noise"
        mention.attributes = {"number": chance.choice(["sing", "plur"])}
        mention.category = chance.choice(["person", "concrete", "space"])
        mention.head = [chance.choice(mention.positions)]
        mention.is_ambiguous, mention.is_marked_bridging = chance.choices([True, False], k=2)
        mention.gold, mention.frame = [GoldBlock("a0", colour="red")], chance.randrange(9)
    links = [Link(m, chance.choice(mentions), chance.choice(["identity", "bridging"])) for m in mentions]
    noisy.coreference = Coreference.from_links(mentions, links)
    noisy.structure = []
    for line in noisy.lines:
        line.dialogue_act = "noise"
    return noisy


@pytest.mark.parametrize("model", [link, link_same_strings])
def test_noise_in_place_of_gold_links_and_attributes_changes_nothing(demo_dialogues, model):
    for dialogue in annotated(demo_dialogues):
        noisy = with_noise_for_gold(dialogue, random.Random(dialogue.id))
        assert noisy.coreference.scored().clusters != dialogue.coreference.scored().clusters
        assert model(conversation_of(noisy)) == model(conversation_of(dialogue))


def test_a_folds_weights_owe_nothing_to_its_gold(demo_dialogues):
    dialogues = annotated(demo_dialogues)
    fold = fold_of(dialogues[0].id)
    noisy = [with_noise_for_gold(d, random.Random(0)) if fold_of(d.id) == fold else d for d in dialogues]
    before, after = fit.weights_by_fold(dialogues), fit.weights_by_fold(noisy)
    assert [other for other in before if before[other] == after[other]] == [fold]


def test_fitting_rewrites_the_numbers_and_nothing_else():
    source = Path(weights.__file__).read_text(encoding="utf-8")
    changed = fit.with_weights(source, dict.fromkeys(WEIGHTS, -9.5))
    assert changed.count("Cue(-9.5,") == len(WEIGHTS)
    assert fit.with_weights(changed, WEIGHTS) == source


def test_same_string_gives_the_reference_clusters(real_dialogues, real_data):
    expected = answers_in(real_data / "coreference" / "same-string.jsonl")
    for dialogue in annotated(real_dialogues):
        clusters = link_same_strings(conversation_of(dialogue)).clusters
        assert clusters == sorted(map(sorted, expected[dialogue.id].clusters))


def test_the_shipped_weights_are_those_that_fitting_gives(real_dialogues):
    choices = [choice for dialogue in annotated(real_dialogues) for choice in fit.choices_in(dialogue)]
    assert fit.fit(choices) == pytest.approx(WEIGHTS, abs=0.11)


def test_the_cross_validated_scores_hold(real_dialogues):
    dialogues = annotated(real_dialogues)
    tallies = evaluate.tallies(dialogues, evaluate.cross_validated(dialogues))
    assert overall_f1(tallies["all"]) > 0.73
    assert overall_f1(tallies["concrete"]) > 0.51
    assert overall_f1(tallies["all"], "bridging") > 0.32
