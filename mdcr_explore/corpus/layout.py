"""Finds the files of a corpus. Upstream has moved them before, so they are discovered, not assumed."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePath
from typing import TypeVar

from mdcr_explore.corpus.dialogue_ids import structure_id
from mdcr_explore.corpus.shared_files import SharedFiles, read_shared_files
from mdcr_explore.errors import FileError, MdcrError

LOG_NAME = "postprocessed-observations.json"
SPLITS_NAME = "splits.json"
DISCOURSE_NAMES = ("TRAIN_307_bert.json", "VAL_100_bert.json", "TEST_133_bert.json")
"""The files that hold all of MSDC. The others in its repository repeat them."""
DEMO_MARKER = "MODEL-WRITTEN-DEMO.txt"
CORRECTION_NOTE = "CORRECTED.txt"
_FRAME_FILE = re.compile(r"(.+)_(\d{1,9})\.(png|json)", re.IGNORECASE)
_DEEPEST_FOLDER = 8

AnyPath = TypeVar("AnyPath", bound=PurePath)


@dataclass(frozen=True, slots=True)
class Screenshot:
    frame: int
    labelled: bool
    path: Path


@dataclass
class Layout:
    """The corpus varies the letter case of ids, so dialogues are keyed in lower case and structures in upper."""

    root: Path
    corpus: Path
    dialogue_ids: list[str]
    """The dialogues that have MMAX2 files."""
    logs_root: Path | None = None
    files: list[Path] = field(default_factory=list)
    """The files in the root and in any `objects` beside it, without hidden files and other copies of the corpus."""
    logs: dict[str, Path] = field(default_factory=dict)
    structures: dict[str, Path] = field(default_factory=dict)
    objects: dict[str, dict[int, Path]] = field(default_factory=lambda: defaultdict(dict))
    screenshots: dict[str, list[Screenshot]] = field(default_factory=lambda: defaultdict(list))
    log_only_ids: list[str] = field(default_factory=list)
    """Empty unless all dialogues were asked for."""
    all_dialogues: bool = False
    splits_files: list[Path] = field(default_factory=list)
    discourse_root: Path | None = None
    discourse_files: list[Path] = field(default_factory=list)

    @cached_property
    def shared(self) -> SharedFiles:
        return read_shared_files(self.splits_files, self.discourse_files)

    @property
    def all_ids(self) -> list[str]:
        return [*self.dialogue_ids, *self.log_only_ids]

    @property
    def is_demo(self) -> bool:
        return (self.corpus / DEMO_MARKER).exists()

    def words_file(self, dialogue_id: str) -> Path:
        return self.corpus / "basedata" / f"{dialogue_id}_words.xml"

    def markables_file(self, dialogue_id: str, level: str) -> Path:
        return self.corpus / "markables" / f"{dialogue_id}_{level}.xml"

    def structure_file(self, dialogue_id: str) -> Path | None:
        return self.structures.get(structure_id(dialogue_id) or "")

    def split_of(self, dialogue_id: str) -> str | None:
        return self.shared.splits.get(structure_id(dialogue_id) or "")


def frame_file(name: str) -> tuple[str, int, str] | None:
    """Splits a name like `<dialogue>_12.png` into its dialogue, frame and extension, in lower case."""
    match = _FRAME_FILE.fullmatch(name.lower())
    return (match[1], int(match[2]), match[3]) if match else None


def discover(
    corpus: Path, logs: Path | None = None, discourse: Path | None = None, *, all_dialogues: bool = False
) -> Layout:
    if all_dialogues and logs is None:
        raise MdcrError("All dialogues can be built only from the game logs: name their folder too.")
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
    if discourse is not None:
        layout.discourse_root = _existing_folder(discourse)
        layout.discourse_files = find_discourse(layout.discourse_root)
    if all_dialogues:
        known = {dialogue_id.lower() for dialogue_id in ids}
        others = [path.parent.name for name, path in layout.logs.items() if name not in known]
        layout.log_only_ids, layout.all_dialogues = sorted(others, key=_natural_order), True
    return layout


def without_other_copies(files: Sequence[AnyPath]) -> list[AnyPath]:
    """If the files hold several copies of the corpus, drops all but the preferred one, with their images."""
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
    """Lists the folders that have .mmax files, best first.

    The least deeply nested is preferred, then one named `corpus`, then the one with the most files.
    """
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
            layout.structures.setdefault(path.stem.upper(), path)
        elif path.name == SPLITS_NAME:
            layout.splits_files.append(path)
    if not layout.logs:
        raise FileError(root, f"no {LOG_NAME} files are in this folder or below it")


def find_discourse(root: Path) -> list[Path]:
    files = discourse_files(list(_walk(root)))
    if not files:
        raise FileError(root, f"no JSON files, such as {DISCOURSE_NAMES[1]}, are in this folder or below it")
    return files


def discourse_files(files: Sequence[AnyPath]) -> list[AnyPath]:
    """Keeps MSDC's own three files if any of them is there, and otherwise every JSON file."""
    own = [path for path in files if path.name in DISCOURSE_NAMES]
    return own or [path for path in files if path.suffix.lower() == ".json"]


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
