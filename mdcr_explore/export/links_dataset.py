"""Writes the input of coreference systems: JSON Lines with each dialogue's tokens, speakers and gold links."""

import json
from collections.abc import Iterable
from pathlib import Path

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import FileError
from mdcr_explore.files import cause_of, write_atomically
from mdcr_explore.runs.links.answer import PAIR_KINDS, LinksAnswer

FILE_NAME = "links.jsonl"
_NO_SPEAKER = "-"


def links_row(dialogue: Dialogue) -> dict[str, object]:
    """A sentence is a line of the transcript. The clusters are those that runs are scored against."""
    gold = LinksAnswer.of(dialogue.id, dialogue.coreference.scored())
    return {
        "doc_key": dialogue.id,
        "dialogue_id": dialogue.id,
        "sentences": [dialogue.words[line.start : line.end] for line in dialogue.lines],
        "speakers": [[line.speaker or _NO_SPEAKER] * (line.end - line.start) for line in dialogue.lines],
        "clusters": gold.clusters,
        **{kind: gold.pairs(kind) for kind in PAIR_KINDS},
    }


def write_links_dataset(dialogues: Iterable[Dialogue], output: Path, coder: str | None = None) -> Path:
    """`output` is a folder, unless it is named like a JSON Lines file. Returns the file."""
    path = output if output.suffix.lower() in (".jsonl", ".jsonlines", ".ndjson") else output / FILE_NAME
    try:
        if path.is_file() and b'"predicted_' in path.read_bytes():
            raise FileError(path, "has had predictions added to it; move it, or choose another place")
    except OSError as error:
        raise FileError(path, f"cannot be written: {cause_of(error)}") from error
    said = {"corrected_by": coder} if coder else {}
    write_atomically(path, "".join(json.dumps(links_row(dialogue) | said) + "\n" for dialogue in dialogues))
    return path
