"""The benchmark's inputs: the corpus ten times over, and many runs."""

import random
import shutil
from dataclasses import replace
from pathlib import Path

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.corpus.layout import LOG_NAME, Layout
from mdcr_explore.corpus.mention import Span
from mdcr_explore.operations.manage_runs import save_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.links.answer import CONVENTION, LinksAnswer
from mdcr_explore.runs.run import LINKS, Run, RunInfo
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


def multiply(layout: Layout, folder: Path, times: int) -> Path:
    """Every dialogue and log again and again under new ids, the first copy keeping its own."""
    for name in ("corpus/basedata", "corpus/markables", "gold-configurations"):
        (folder / name).mkdir(parents=True)
    for structure in layout.structures.values():
        shutil.copyfile(structure, folder / "gold-configurations" / structure.name)
    for dialogue_id in layout.dialogue_ids:
        sources = list(layout.corpus.rglob(f"{dialogue_id}[._]*[xl]"))
        for copy_id in [dialogue_id, *(f"{dialogue_id}{copy}" for copy in range(1, times))]:
            for source in sources:
                relative = str(source.relative_to(layout.corpus)).replace(dialogue_id, copy_id)
                shutil.copyfile(source, folder / "corpus" / relative)
            (folder / "logs" / copy_id).mkdir(parents=True)
            (folder / "logs" / copy_id / LOG_NAME).symlink_to(layout.logs[dialogue_id.lower()])
    return folder


def add_runs(workspace: Workspace, count: int, output_characters: int = 0) -> None:
    snapshot = open_snapshot(workspace)
    for number in range(count):
        save_run(workspace, box_run(snapshot, number, output_characters))


def decisions(snapshot: Snapshot) -> list[Decision]:
    """One for each target, in a random order. Each adds a block in view to the gold, or takes one away."""
    chance = random.Random(0)
    made = []
    for target in snapshot.corpus.targets:
        if target.view and target.view.visible:
            labels = set(target.labels) ^ {chance.choice(list(target.view.visible))}
            made.append(Decision(target.dialogue_id, target.mention_id, blocks=tuple(sorted(labels))))
    chance.shuffle(made)
    return made


def box_run(snapshot: Snapshot, number: int, output_characters: int = 0) -> Run[Answer]:
    """Named `run-0` and so on. Its boxes are the gold ones moved at random."""
    chance = random.Random(number)
    answers = []
    for target in snapshot.corpus.targets:
        x, y = chance.gauss(0, 90), chance.gauss(0, 90)
        boxes = [Box(box.x1 + x, box.y1 + y, box.x2 + x, box.y2 + y).clipped() for box in target.boxes]
        # Random letters, so that a long output is not packed down to nothing.
        output = str(boxes) + chance.randbytes(output_characters // 2).hex()
        answers.append(Answer(target.dialogue_id, target.mention_id, "answered", boxes, output=output))
    return Run(RunInfo(f"run-{number}", "xyxy", "benchmark"), answers)


def links_run(snapshot: Snapshot, number: int) -> Run[LinksAnswer]:
    """Named `links-0` and so on. It is gold, with a fifth of the mentions moved to another cluster."""
    chance = random.Random(number)
    answers = []
    for dialogue_id, gold in snapshot.corpus.link_gold.items():
        answer = LinksAnswer.of(dialogue_id, gold.coreference)
        clusters: list[list[Span]] = [[] for _ in answer.clusters]
        for own, spans in zip(clusters, answer.clusters, strict=True):
            for span in spans:
                (chance.choice(clusters) if chance.random() < 0.2 else own).append(span)
        answers.append(replace(answer, clusters=list(filter(None, clusters))))
    return Run(RunInfo(f"links-{number}", CONVENTION, "benchmark", task=LINKS), answers)
