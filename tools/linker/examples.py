"""The annotated dialogues of a corpus, for fitting and for judging."""

import argparse
from pathlib import Path

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.reader import read_dialogue


def corpus_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="the MDC-R folder")
    parser.add_argument("logs", type=Path, nargs="?", help="the folder of game logs")
    return parser.parse_args()


def annotated_dialogues(corpus: Path, logs: Path | None) -> list[Dialogue]:
    layout = discover(corpus, logs)
    dialogues = (read_dialogue(layout, dialogue_id) for dialogue_id in layout.dialogue_ids)
    return [dialogue for dialogue in dialogues if dialogue.annotated]
