from dataclasses import replace

import pytest

from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.phrases import resolve_phrase
from mdcr_explore.runs.boxes.resolver import resolve, situation_of, situation_of_phrase
from tests.support.needs import BELL_DIALOGUE


def test_a_mentions_own_words_get_the_answer_that_they_would_on_a_line_of_their_own(real_dialogues):
    dialogue, views = real_dialogues[BELL_DIALOGUE]
    for mention in dialogue.targets:
        situation = situation_of(dialogue, mention, views[mention.frame])
        *earlier, line = situation.lines
        words = situation.words_of(situation.phrase)
        alone = replace(
            situation,
            lines=(*earlier, line._replace(words=words)),
            phrase=situation.phrase._replace(start=0, end=len(words)),
            mentions=tuple(phrase for phrase in situation.mentions if phrase.line < len(earlier)),
        )
        own = resolve(alone)
        tried = resolve_phrase(dialogue, mention.positions[0], mention.frame, mention.typed_text)
        assert tried.labels == own.labels and tried.reason.endswith(own.reason)


@pytest.mark.parametrize(
    ("phrase", "opening"),
    [
        ("the blue block", "A guess, as the Builder sees no blue block. Chose"),
        ("banana", "A guess, as it does not know what this names. Chose"),
        ("the purple row", "Chose"),
    ],
)
def test_a_guess_is_called_one(real_dialogues, phrase, opening):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    bell = dialogue.mention("markable_69")
    assert resolve_phrase(dialogue, bell.positions[0], bell.frame, phrase).reason.startswith(opening)


def test_a_phrase_is_cut_into_words_as_the_corpus_is(real_dialogues):
    dialogue, views = real_dialogues[BELL_DIALOGUE]
    frame, view = next(iter(views.items()))
    situation = situation_of_phrase(dialogue, dialogue.lines[0], frame, "The bell’s L-shape, isn't it?", view)
    assert " ".join(situation.words_of(situation.phrase)) == "the bell 's l-shape , is n't it ?"


def test_what_cannot_be_resolved_says_why(real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    assert resolve_phrase(dialogue, 0, 0, "it").reason == "No block is visible."
    for arguments, cause in [
        ((dialogue, 0, 0, " "), "from 1 to 500"),
        ((dialogue, 0, 0, "x" * 501), "from 1 to 500"),
        ((dialogue, 0, 9999, "it"), "no frame 9999"),
        ((dialogue, 9999, 0, "it"), "no word 9999"),
        ((replace(dialogue, poses=[]), 0, 0, "it"), "no game log"),
    ]:
        with pytest.raises(MdcrError, match=cause):
            resolve_phrase(*arguments)
