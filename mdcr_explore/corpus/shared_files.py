"""Reads the files that each speak of many dialogues: the list of splits, and the discourse annotation."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mdcr_explore.corpus.sources.logs import read_splits
from mdcr_explore.corpus.sources.msdc import Annotations, read_annotations
from mdcr_explore.errors import FileError


@dataclass(slots=True)
class SharedFiles:
    splits: dict[str, str]
    """The split of each structure, whose id is in upper case."""
    discourse: Annotations
    faults: list[FileError]
    """The files that cannot be read. They belong to no one dialogue."""


def read_shared_files(splits_files: Sequence[Path], discourse_files: Sequence[Path]) -> SharedFiles:
    splits, faults = _first_splits(splits_files)
    discourse = read_discourse(discourse_files)
    return SharedFiles(splits, discourse, faults + discourse.faults)


def read_discourse(files: Sequence[Path]) -> Annotations:
    """Raises `FileError` if there are files and none of them can be read."""
    annotations = read_annotations(files)
    if files and len(annotations.faults) == len(files):
        raise annotations.faults[0]
    return annotations


def _first_splits(files: Sequence[Path]) -> tuple[dict[str, str], list[FileError]]:
    """Other projects use the same file name, so a file is at fault only if no other lists the splits."""
    faults = []
    for path in files:
        try:
            if splits := read_splits(path):
                return splits, []
        except FileError as error:
            faults.append(error)
    return {}, faults
