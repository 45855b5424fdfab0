"""Puts one dialogue together from its files."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from mdcr_explore.corpus import mmax, transcript, world
from mdcr_explore.corpus.chat import align_chat
from mdcr_explore.corpus.layout import LOG_NAME, Layout
from mdcr_explore.corpus.logs import GameLog, read_log, read_objects, read_structure
from mdcr_explore.corpus.mentions import are_annotated, read_mentions
from mdcr_explore.corpus.model import Cell, Dialogue, Mention, Problem
from mdcr_explore.errors import FileError

Content = TypeVar("Content")


def read_dialogue(layout: Layout, dialogue_id: str) -> Dialogue:
    """Raises `FileError` for a broken MMAX2 file. A broken log only costs the dialogue its camera."""
    problems: list[Problem] = []
    _read_optional(mmax.parse_xml, layout.corpus / f"{dialogue_id}.mmax", problems)
    words = mmax.read_words(layout.words_file(dialogue_id))
    utterance_markables, action_markables, phrase_markables = (
        mmax.read_markables(layout.markables_file(dialogue_id, level), words, problems)
        for level in ("utterance", "action", "phrase")
    )
    log = _read_log(layout, dialogue_id, problems)
    chat = align_chat(words, log.chat if log else [])
    for line, position in chat.missing:
        message = f"the log has a line that the corpus lacks: {line.speaker}: “{line.text}”"
        problems.append(Problem("missing_chat_line", message, position=position))

    timeline = transcript.Timeline(words, utterance_markables + action_markables, chat.line_at)
    utterances = transcript.read_utterances(utterance_markables, timeline)
    actions = transcript.read_actions(words, timeline)
    lines = transcript.cut_lines(words, utterances, timeline, problems)
    mentions = read_mentions(
        layout.markables_file(dialogue_id, "phrase"), phrase_markables, words, lines, problems
    )
    annotated = are_annotated(mentions)
    if not annotated:
        problems.append(
            Problem("unannotated", "never annotated: it holds only automatic placeholder mentions")
        )

    blocks = world.track_blocks(enumerate(log.grids) if log else world.replay(actions))
    world.adopt_labels(
        blocks, _stated_labels(layout.objects.get(dialogue_id.lower(), {}), mentions, problems)
    )
    structure = _read_optional(read_structure, layout.structure_file(dialogue_id), problems) or []
    poses = log.poses if log else []
    return Dialogue(
        dialogue_id,
        words.texts,
        utterances,
        actions,
        lines,
        mentions,
        blocks,
        poses,
        structure,
        annotated,
        problems,
    )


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
