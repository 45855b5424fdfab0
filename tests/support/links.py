"""Links runs made to order."""

import json

from mdcr_explore.runs.links.answer import CONVENTION, LinksAnswer
from mdcr_explore.runs.run import LINKS, Run, RunInfo


def gold_answer(dialogue):
    return LinksAnswer.of(dialogue.id, dialogue.coreference.scored())


def save_links_run(workspace, name, answer_for=gold_answer, **info):
    """`answer_for` gives an annotated dialogue's answer, or None to leave its row out."""
    answers = filter(None, map(answer_for, workspace.snapshot().corpus.annotated_dialogues()))
    run = Run(RunInfo(name, CONVENTION, "test", task=LINKS, **info), list(answers))
    workspace.runs.save(run, replace=True)
    return workspace.snapshot()


def answers_in(path):
    """A file of `dialogue_id` and `clusters`, by dialogue, read without the product's reader."""
    rows = map(json.loads, path.read_text().splitlines())
    return {
        row["dialogue_id"]: LinksAnswer(row["dialogue_id"], [list(map(tuple, c)) for c in row["clusters"]])
        for row in rows
    }
