"""Finds the files of a corpus. Upstream has moved them before, so they are discovered, not assumed."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import TypeVar

from mdcr_explore.errors import FileError

LOG_NAME = "postprocessed-observations.json"
DEMO_MARKER = "MODEL-WRITTEN-DEMO.txt"
CORRECTION_NOTE = "CORRECTED.txt"
_FRAME_FILE = re.compile(r"(.+)_(\d{1,9})\.(png|json)", re.IGNORECASE)
_STRUCTURE_ID = re.compile(r"-(C\d+)-", re.IGNORECASE)
_DEEPEST_FOLDER = 8

AnyPath = TypeVar("AnyPath", bound=PurePath)


@dataclass(frozen=True, slots=True)
class Screenshot:
    frame: int
    labelled: bool
    path: Path


@dataclass(slots=True)
class Layout:
    """Dialogue and structure ids are keys in lower case, as the corpus is careless of it."""

    root: Path
    corpus: Path
    dialogue_ids: list[str]
    logs_root: Path | None = None
    files: list[Path] = field(default_factory=list)
    """All that is in the root, less hidden files and other copies of the corpus, and any `objects` beside it."""
    logs: dict[str, Path] = field(default_factory=dict)
    structures: dict[str, Path] = field(default_factory=dict)
    objects: dict[str, dict[int, Path]] = field(default_factory=lambda: defaultdict(dict))
    screenshots: dict[str, list[Screenshot]] = field(default_factory=lambda: defaultdict(list))

    @property
    def is_demo(self) -> bool:
        return (self.corpus / DEMO_MARKER).exists()

    def words_file(self, dialogue_id: str) -> Path:
        return self.corpus / "basedata" / f"{dialogue_id}_words.xml"

    def markables_file(self, dialogue_id: str, level: str) -> Path:
        return self.corpus / "markables" / f"{dialogue_id}_{level}.xml"

    def structure_file(self, dialogue_id: str) -> Path | None:
        return self.structures.get(structure_id(dialogue_id).lower())


def structure_id(dialogue_id: str) -> str:
    match = _STRUCTURE_ID.search(dialogue_id)
    return match[1] if match else ""


def frame_file(name: str) -> tuple[str, int, str] | None:
    """Dialogue, frame and extension of a name like `<dialogue>_12.png`, in lower case."""
    match = _FRAME_FILE.fullmatch(name.lower())
    return (match[1], int(match[2]), match[3]) if match else None


def discover(corpus: Path, logs: Path | None = None) -> Layout:
    root = _existing_folder(corpus)
    files = without_other_copies(list(_walk(root)))
    folders = _project_folders(files)
    if not folders:
        raise FileError(corpus, "no .mmax files are in this folder or below it")
    folder = folders[0]
    ids = {path.stem for path in files if path.suffix == ".mmax" and path.parent == folder}
    ids |= {
        path.name.removesuffix("_words.xml")
        for path in files
        if path.name.endswith("_words.xml") and path.parent == folder / "basedata"
    }
    layout = Layout(root, folder, sorted(ids, key=_natural_order))
    if folder == root:
        files += _walk(root.parent / "objects")
    layout.files = files
    _add_frame_files(layout, files)
    if logs is not None:
        _add_logs(layout, _existing_folder(logs))
    return layout


def without_other_copies(files: Sequence[AnyPath]) -> list[AnyPath]:
    """Leaves out each copy of the corpus that lies beside the preferred one, with its images and objects."""
    folders = _project_folders(files)
    if len(folders) < 2:
        return list(files)
    preferred = folders[0]
    copies = {
        folder
        for other in folders
        if not other.is_relative_to(preferred)
        for folder in (other, *other.parents)
        if not preferred.is_relative_to(folder)
    }
    return [path for path in files if copies.isdisjoint(path.parents)]


def _project_folders(files: Sequence[AnyPath]) -> list[AnyPath]:
    """The folders with .mmax files, the preferred first: the highest, then `corpus`, then the fullest."""
    projects = Counter(path.parent for path in files if path.suffix == ".mmax")
    return sorted(
        projects,
        key=lambda folder: (len(folder.parts), folder.name.lower() != "corpus", -projects[folder], folder),
    )


def _add_frame_files(layout: Layout, files: list[Path]) -> None:
    for path in files:
        if parsed := frame_file(path.name):
            dialogue, frame, extension = parsed
            if extension == "json" and path.parent.name == "objects":
                layout.objects[dialogue][frame] = path
            elif extension == "png" and path.resolve().is_relative_to(layout.root):
                labelled = "blank" not in str(path.parent.relative_to(layout.root)).lower()
                layout.screenshots[dialogue].append(Screenshot(frame, labelled, path))


def _add_logs(layout: Layout, root: Path) -> None:
    layout.logs_root = root
    for path in (*_walk(root), *_walk(root.parent / "gold-configurations")):
        if path.name == LOG_NAME:
            layout.logs.setdefault(path.parent.name.lower(), path)
        elif path.parent.name == "gold-configurations":
            layout.structures.setdefault(path.stem.lower(), path)
    if not layout.logs:
        raise FileError(root, f"no {LOG_NAME} files are in this folder or below it")


def _existing_folder(path: Path) -> Path:
    if not path.is_dir():
        raise FileError(
            path, "expected a folder, found a file" if path.exists() else "there is no such folder"
        )
    return path.resolve()


def _walk(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(root, followlinks=True):
        parent = Path(folder)
        too_deep = len(parent.parts) - len(root.parts) >= _DEEPEST_FOLDER
        subfolders[:] = [] if too_deep else sorted(s for s in subfolders if not s.startswith((".", "__")))
        yield from (parent / name for name in sorted(names) if not name.startswith("."))


def _natural_order(dialogue_id: str) -> list[str]:
    return [part.zfill(16) if part.isdigit() else part for part in re.split(r"(\d+)", dialogue_id)]
