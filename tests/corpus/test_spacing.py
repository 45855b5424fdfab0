import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.reader import dialogue_from, read_dialogue
from mdcr_explore.corpus.sources.logs import GameLog, read_log
from mdcr_explore.corpus.talk import ChatLine, Talk, Turn

ACTION = "added red@0,0,0"


def said(lines, typed=None):
    """A dialogue of one utterance for each list of words. `typed` is the log's chat."""
    words, turns = [], []
    for line in lines:
        turns.append(Turn(f"u{len(turns)}", list(range(len(words), len(words) + len(line)))))
        words += line
    log = typed and GameLog(poses=[], grids=[], chat=[ChatLine("builder", text, 0) for text in typed])
    return dialogue_from("d", Talk(words, [word == ACTION for word in words], turns), log, [])


def as_typed(dialogue):
    return [dialogue.typed_text(utterance.positions) for utterance in dialogue.utterances]


@given(st.lists(st.tuples(st.text("aBİß'.,", min_size=1, max_size=3), st.booleans()), min_size=1, max_size=9))
def test_any_spacing_comes_back_from_the_log(spaced_words):
    typed = "".join(word + " " * is_spaced for word, is_spaced in spaced_words).strip()
    assert as_typed(said([[word for word, _ in spaced_words]], [typed])) == [typed]


@pytest.mark.parametrize(
    "typed",
    [
        "Don|'t",
        "do|n't move it|, it|'s gon|na fall|!",
        'a "|bell|" (|small|)|.',
        "that|s it",
        "a &amp; b @-@ c|.",
    ],
)
def test_without_a_log_the_spacing_is_guessed(typed):
    assert as_typed(said([typed.replace("|", " ").split()])) == [typed.replace("|", "")]


@given(st.lists(st.text(max_size=4).map(lambda word: " ".join(word.split())), min_size=1, max_size=8))
def test_a_guess_changes_nothing_but_spaces(words):
    assert as_typed(said([words]))[0].replace(" ", "") == "".join(words).replace(" ", "")


def test_the_log_wins_and_only_the_lines_that_it_lacks_are_guessed():
    dialogue = said([["odd", ",", "yes", "!"], ["so", ",", "yes", "!"]], ["odd ,yes !"])
    assert as_typed(dialogue) == ["odd ,yes !", "so, yes!"]


def test_no_word_is_joined_to_an_action_another_line_or_across_a_gap():
    dialogue = said([["it", ACTION, "'s", "red", ",", "no"], ["?"]], ["it's red,no", "?"])
    assert dialogue.typed_text(range(7)) == f"it {ACTION} 's red,no ?"
    assert dialogue.typed_text([3, 5]) == "red no"
    assert dialogue.text(3, 6) == "red , no"


def test_a_message_quotes_words_as_typed():
    problem = Problem("words_in_no_utterance", "“do n't” is in no utterance", positions=[0, 1])
    assert said([["do", "n't"]], ["don't"]).typed_message(problem) == "“don't” is in no utterance"


def test_the_detokeniser_is_not_imported_for_a_corpus_with_its_logs():
    script = "import sys, mdcr_explore; mdcr_explore.open_workspace().sql('FROM tokens'); "
    script += "print('sacremoses' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_real_utterances_are_in_their_logs_and_most_are_guessed_right(real_data, real_dialogues):
    layout, without_logs = (
        discover(real_data / "mdc-r", real_data / "mdc"),
        discover(real_data / "mdc-r", None),
    )
    right = []
    for dialogue_id in layout.dialogue_ids[::4]:
        dialogue, _ = real_dialogues[dialogue_id]
        chat = " ".join(line.text for line in read_log(layout.logs[dialogue_id.lower()]).chat)
        for line in dialogue.spoken_lines:
            assert dialogue.typed_text(range(line.start, line.end)) in chat
        guessed = as_typed(read_dialogue(without_logs, dialogue_id))
        right += map(str.__eq__, as_typed(dialogue), guessed)
    assert sum(right) / len(right) > 0.97
