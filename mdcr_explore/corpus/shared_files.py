"""Reads the files that cover many dialogues at once: the list of splits, and the discourse annotation."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mdcr_explore.corpus.sources.logs import read_splits
from mdcr_explore.corpus.sources.msdc import Annotations, read_annotations
from mdcr_explore.errors import FileError


@dataclass(slots=True)
class SharedFiles:
    splits: dict[str, str]
    """Maps each structure's id, in upper case, to its split."""
    discourse: Annotations
    faults: list[FileError]
    """An error for each of these files that cannot be read."""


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
    """Reads the first file that lists any splits.

    Other projects use the same file name, so errors count only if no file does.
    """
    faults = []
    for path in files:
        try:
            if splits := read_splits(path):
                return splits, []
        except FileError as error:
            faults.append(error)
    return {}, faults
