"""Puts one dialogue together from its sources, each of which adds a layer."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from mdcr_explore.corpus import transcript, world
from mdcr_explore.corpus.blocks import Cell
from mdcr_explore.corpus.chat import align_chat
from mdcr_explore.corpus.coreference import Coreference
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.layout import LOG_NAME, Layout
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.sources.logs import GameLog, read_log, read_objects, read_structure
from mdcr_explore.corpus.sources.mmax.phrases import Phrases
from mdcr_explore.corpus.sources.mmax.project import read_project
from mdcr_explore.corpus.spacing import joined_words
from mdcr_explore.corpus.talk import ChatLine, Talk
from mdcr_explore.errors import FileError

Content = TypeVar("Content")


def read_dialogue(layout: Layout, dialogue_id: str) -> Dialogue:
    """Raises `FileError` for a broken MMAX2 file. A broken log only costs the dialogue its camera."""
    problems: list[Problem] = []
    talk, phrases = read_project(layout, dialogue_id, problems)
    log = _read_log(layout, dialogue_id, problems)
    dialogue = dialogue_from(dialogue_id, talk, log, problems)
    _add_mentions(dialogue, phrases)
    objects = layout.objects.get(dialogue_id.lower(), {})
    world.adopt_labels(dialogue.blocks, _stated_labels(objects, dialogue.mentions, problems))
    dialogue.structure = _read_optional(read_structure, layout.structure_file(dialogue_id), problems) or []
    return dialogue


def dialogue_from(dialogue_id: str, talk: Talk, log: GameLog | None, problems: list[Problem]) -> Dialogue:
    """A transcript and its world, with no mentions yet. Without a log, the action words are replayed."""
    chat = align_chat(talk, log.chat if log else [])
    problems += [_missing_line(line, position) for line, position in chat.missing]
    timeline = transcript.Timeline(talk, chat.line_at)
    utterances = transcript.read_utterances(talk, timeline)
    actions = transcript.read_actions(talk, timeline)
    lines = transcript.cut_lines(talk, utterances, timeline, problems)
    return Dialogue(
        id=dialogue_id,
        words=talk.words,
        utterances=utterances,
        actions=actions,
        lines=lines,
        coreference=Coreference([], [], {}),
        blocks=world.track_blocks(enumerate(log.grids) if log else world.replay(actions)),
        poses=log.poses if log else [],
        structure=[],
        layers={"log"} if log else set(),
        problems=problems,
        joined=joined_words(talk.words, lines, chat.line_at),
    )


def _missing_line(line: ChatLine, last_before: int | None) -> Problem:
    place = "before" if last_before is None else "after"
    message = (
        f"{place} this utterance, the log has a line that the corpus lacks: {line.speaker}: “{line.text}”"
    )
    return Problem("missing_chat_line", message, positions=[last_before or 0])


def _add_mentions(dialogue: Dialogue, phrases: Phrases) -> None:
    dialogue.coreference = phrases.coreference
    for mention in dialogue.mentions:
        mention.typed_text = dialogue.typed_text(mention.positions)
        mention.frame = phrases.gold_frames.get(mention.id, dialogue.line_of(mention).frame)
    if phrases.are_annotated:
        dialogue.layers.add("reference")
    else:
        message = "never annotated: it holds only automatic placeholder mentions"
        dialogue.problems.append(Problem("unannotated", message))


def _read_log(layout: Layout, dialogue_id: str, problems: list[Problem]) -> GameLog | None:
    path = layout.logs.get(dialogue_id.lower())
    if layout.logs_root and path is None:
        problems.append(
            Problem("missing_log", f"{layout.logs_root}: no {dialogue_id}/{LOG_NAME} is below it")
        )
    return _read_optional(read_log, path, problems)


def _read_optional(
    read: Callable[[Path], Content], path: Path | None, problems: list[Problem]
) -> Content | None:
    try:
        return read(path) if path else None
    except FileError as error:
        problems.append(Problem("broken_file", str(error)))
        return None


def _stated_labels(
    objects: dict[int, Path], mentions: list[Mention], problems: list[Problem]
) -> Iterator[tuple[int, Cell, str]]:
    for frame, path in sorted(objects.items()):
        for cell, label in (_read_optional(read_objects, path, problems) or {}).items():
            yield frame, cell, label
    for mention in mentions:
        for block in mention.gold:
            if block.cell and block.label:
                yield mention.frame, block.cell, block.label
