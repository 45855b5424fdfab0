"""Reads one dialogue's MMAX2 project into its talk and its mentions."""

from mdcr_explore.corpus.layout import Layout
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.sources.mmax.files import Markable, frame_of_image, read_markables, read_words
from mdcr_explore.corpus.sources.mmax.phrases import Phrases, read_phrases
from mdcr_explore.corpus.sources.xml import parse_xml
from mdcr_explore.corpus.talk import Talk, Turn
from mdcr_explore.errors import FileError


def read_project(layout: Layout, dialogue_id: str, problems: list[Problem]) -> tuple[Talk, Phrases]:
    """Raises `FileError` if the words or a level cannot be read. A broken .mmax file is only reported."""
    try:
        parse_xml(layout.corpus / f"{dialogue_id}.mmax")
    except FileError as error:
        problems.append(Problem("broken_file", str(error)))
    words = read_words(layout.words_file(dialogue_id))
    utterances, actions, phrases = (
        read_markables(layout.markables_file(dialogue_id, level), words, problems)
        for level in ("utterance", "action", "phrase")
    )
    action_frames = [(action.positions, frame) for action in actions if (frame := _frame(action)) is not None]
    talk = Talk(words.texts, words.is_action, list(map(_turn, utterances)), action_frames)
    return talk, read_phrases(layout.markables_file(dialogue_id, "phrase"), phrases, words, problems)


def _turn(markable: Markable) -> Turn:
    return Turn(
        markable.id,
        markable.positions,
        speaker=markable.attributes.get("participant") or None,
        dialogue_act=markable.attributes.get("dialogueamr") or None,
        frame=_frame(markable),
    )


def _frame(markable: Markable) -> int | None:
    return frame_of_image(markable.attributes.get("imageview", ""))
