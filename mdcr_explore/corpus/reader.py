"""Puts one dialogue together from its sources, each of which adds a layer."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from mdcr_explore.corpus import transcript, world
from mdcr_explore.corpus.blocks import Cell
from mdcr_explore.corpus.chat import align_chat
from mdcr_explore.corpus.coreference import Coreference
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.discourse import Discourse, Unit
from mdcr_explore.corpus.layout import LOG_NAME, Layout
from mdcr_explore.corpus.logged_talk import talk_of
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.sources.logs import GameLog, read_log, read_objects, read_structure
from mdcr_explore.corpus.sources.mmax.phrases import Phrases
from mdcr_explore.corpus.sources.mmax.project import read_project
from mdcr_explore.corpus.sources.msdc import Annotation
from mdcr_explore.corpus.spacing import joined_words
from mdcr_explore.corpus.talk import ChatLine, Talk
from mdcr_explore.corpus.unit_placing import placed_units
from mdcr_explore.errors import FileError

Content = TypeVar("Content")

_QUOTED_CHARACTERS = 200


def read_dialogue(layout: Layout, dialogue_id: str) -> Dialogue:
    """Raises `FileError` if the source of its words is broken. Any other broken file costs only its layer."""
    is_log_only = dialogue_id in layout.log_only_ids
    dialogue = (_from_log if is_log_only else _from_mmax)(layout, dialogue_id)
    structure_file = layout.structure_file(dialogue_id)
    dialogue.structure = _read_optional(read_structure, structure_file, dialogue.problems) or []
    dialogue.split = layout.split_of(dialogue_id)
    if annotation := layout.shared.discourse.of(dialogue_id):
        _add_discourse(dialogue, annotation)
    return dialogue


def _from_mmax(layout: Layout, dialogue_id: str) -> Dialogue:
    problems: list[Problem] = []
    talk, phrases = read_project(layout, dialogue_id, problems)
    log = _read_log(layout, dialogue_id, problems)
    dialogue = dialogue_from(dialogue_id, talk, log, problems)
    _add_mentions(dialogue, phrases)
    objects = layout.objects.get(dialogue_id.lower(), {})
    world.adopt_labels(dialogue.blocks, _stated_labels(objects, dialogue.mentions, problems))
    return dialogue


def _from_log(layout: Layout, dialogue_id: str) -> Dialogue:
    path = layout.logs[dialogue_id.lower()]
    log = read_log(path)
    talk = talk_of(log)
    if not talk.turns:
        raise FileError(path, "nothing is said in it")
    dialogue = dialogue_from(dialogue_id, talk, log, [])
    dialogue.is_log_only = True
    return dialogue


def dialogue_from(dialogue_id: str, talk: Talk, log: GameLog | None, problems: list[Problem]) -> Dialogue:
    """Makes a dialogue that has no mentions yet. Without a log, its blocks come from replaying the action words."""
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


def _add_discourse(dialogue: Dialogue, annotation: Annotation) -> None:
    units = placed_units(dialogue, annotation.units)
    relations = []
    for source, target, name in annotation.relations:
        if 0 <= source < len(units) and 0 <= target < len(units):
            relations.append((source, target, name))
        else:
            message = (
                f"{annotation.path}: a relation of {dialogue.id} joins units {source} and {target}, "
                f"but the dialogue has {len(units)}, counted from 0"
            )
            dialogue.problems.append(Problem("bad_relation", message))
    dialogue.discourse = Discourse.of(units, relations)
    dialogue.layers.add("discourse")
    dialogue.problems += _unplaced(units, has_words=bool(dialogue.words))


def _unplaced(units: list[Unit], has_words: bool) -> Iterator[Problem]:
    """Yields a problem for each unit that was not found. It points at the end of the last unit that was."""
    before = [0] if has_words else []
    for unit in units:
        if unit.positions:
            before = [unit.positions[-1]]
            continue
        said = f"{unit.speaker}: “{unit.text.strip()[:_QUOTED_CHARACTERS]}”"
        message = (
            f"discourse unit {unit.id} is not among the {'actions' if unit.is_action else f'words: {said}'}"
        )
        yield Problem("unplaced_unit", message, positions=before)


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
