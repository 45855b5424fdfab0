"""Copies the corpus's folder, and writes a coder's decisions into the copy's MMAX2 files."""

import io
import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mdcr_explore import limits
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.layout import CORRECTION_NOTE, Layout, discover
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.corpus.sources.logs import objects_file
from mdcr_explore.corpus.sources.mmax.editing import Edits, edited
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import new_folder, read_bytes
from mdcr_explore.operations.build import folder_now, recorded_layout
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.progress import Progress, silent
from mdcr_explore.reports.coders import flags
from mdcr_explore.scene.grounding import ground
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Written:
    note: str
    changed: list[str]
    """The dialogues whose files differ from the source's."""
    warnings: list[str]


def write_mmax(
    workspace: Workspace, coder: str, folder: Path, *, images: bool = True, progress: Progress = silent
) -> Written:
    snapshot = workspace.corrected(open_snapshot(workspace, progress), coder, progress)
    source = _source_of(workspace, snapshot)
    if any(folder.resolve().is_relative_to(used) for used in (source.root, source.corpus.parent / "objects")):
        raise FileError(folder, f"it is part of the corpus's own folder, {source.root}. Choose another")
    ids = snapshot.corpus.mdcr_ids
    changes = {
        before.id: edits
        for before, after in zip(
            snapshot.published.corpus.dialogues(ids), snapshot.corpus.dialogues(ids), strict=True
        )
        if (edits := _edits(before, after))
    }
    note = snapshot.correction.note if snapshot.correction else ""
    warnings = _set_aside(workspace, snapshot, coder.strip())
    with new_folder(folder) as scratch:
        _check_unchanged(source, snapshot.published, progress)
        _copy(source, [path for path in source.files if images or path.suffix.lower() != ".png"], scratch)
        copy = discover(scratch)
        copy.logs = source.logs
        for done, (dialogue_id, edits) in enumerate(changes.items(), 1):
            path = copy.markables_file(dialogue_id, "phrase")
            path.write_bytes(edited(read_bytes(path, limits.CORPUS_FILE_BYTES), edits))
            warnings += _keep_labels_and_check(copy, snapshot, dialogue_id)
            progress("Writing decisions", done, len(changes))
        if changes:
            with (scratch / CORRECTION_NOTE).open("a", encoding="utf-8") as file:
                file.write("\n".join([f"{note} These dialogues were changed:", *changes, ""]))
    return Written(note, list(changes), warnings)


def mmax_zip(workspace: Workspace, coder: str) -> bytes:
    """Zips the corrected corpus without its screenshots, which can be hundreds of megabytes."""
    out = io.BytesIO()
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        folder = Path(scratch, "corrected")
        write_mmax(workspace, coder, folder, images=False)
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(scratch))
    return out.getvalue()


def _source_of(workspace: Workspace, snapshot: Snapshot) -> Layout:
    """Finds the corpus's source files.

    The discourse and the log-only dialogues are left out, since they have no MMAX2 files to copy or check.
    """
    origin = snapshot.origin
    corpus = folder_now(workspace, origin.corpus)
    try:
        if origin.is_demo and not corpus.is_dir():
            return recorded_layout(workspace, origin)
        return discover(corpus, folder_now(workspace, origin.logs) if origin.logs else None)
    except FileError as error:
        raise MdcrError(
            f"The export needs the folders that the corpus was built from: {error}. "
            "Put them back, or run `mdcr-explore build FOLDER --logs FOLDER`."
        ) from error


def _edits(before: Dialogue, after: Dialogue) -> dict[str, Edits]:
    return {
        new.id: {
            name: new.attributes.get(name)
            for name in old.attributes | new.attributes
            if old.attributes.get(name) != new.attributes.get(name)
        }
        for old, new in zip(before.mentions, after.mentions, strict=True)
        if old.attributes != new.attributes
    }


def _set_aside(workspace: Workspace, snapshot: Snapshot, coder: str) -> list[str]:
    return [
        f"The decision on {entry.decision.mention_id} of {entry.decision.dialogue_id} is left out. {drift.message}"
        for entry, drift, _ in flags(workspace, snapshot, coder)
        if not drift.still_applies
    ]


def _check_unchanged(source: Layout, published: Snapshot, progress: Progress) -> None:
    corpus = published.corpus
    built = {dialogue.id: _content(dialogue) for dialogue in corpus.dialogues(corpus.mdcr_ids)}
    names = dict.fromkeys([*built, *source.dialogue_ids])
    for done, name in enumerate(names, 1):
        try:
            found = _content(read_dialogue(source, name))
        except FileError:
            found = None
        if found != built.get(name):
            raise FileError(
                source.root,
                f"the files of {name} have changed since the corpus was built. "
                "Run `mdcr-explore build`, which keeps every decision, and export again",
            )
        progress("Checking the source", done, len(names))


def _content(dialogue: Dialogue) -> object:
    mentions = [(mention.id, mention.positions, mention.attributes) for mention in dialogue.mentions]
    return dialogue.words, dialogue.lines, dialogue.blocks, mentions


def _copy(source: Layout, files: Iterable[Path], folder: Path) -> None:
    """Copies the files. An `objects` folder that lay beside the source goes inside the copy."""
    for path in filter(Path.is_file, files):
        target = folder / path.relative_to(
            source.root if path.is_relative_to(source.root) else source.root.parent
        )
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            shutil.copyfile(path, target)
        except PermissionError as error:
            raise FileError(path, "cannot be copied: permission denied") from error


def _keep_labels_and_check(copy: Layout, snapshot: Snapshot, dialogue_id: str) -> Iterator[str]:
    """Checks that the copy reads back with the same gold, and yields a warning if not.

    Removed gold may have been the only record of a block's label. An objects file is then written to keep it.
    """
    wanted, found = snapshot.corpus.dialogue(dialogue_id), read_dialogue(copy, dialogue_id)
    stated = copy.objects[dialogue_id.lower()]
    relabelled = [block for block, other in zip(wanted.blocks, found.blocks, strict=True) if block != other]
    for frame in {block.placed for block in relabelled} - stated.keys():
        stated[frame] = copy.root / "objects" / f"{dialogue_id}_{frame}.json"
        stated[frame].parent.mkdir(exist_ok=True)
        stated[frame].write_bytes(objects_file(wanted.blocks_in(frame)))
    found = read_dialogue(copy, dialogue_id) if relabelled else found
    ground(found, snapshot.corpus.views(dialogue_id))
    if _gold(found) != _gold(wanted):
        yield f"{dialogue_id} will not be read back with quite the same gold. Compare it after a build."


def _gold(dialogue: Dialogue) -> object:
    gold = [[(block.label, block.box) for block in mention.gold] for mention in dialogue.mentions]
    return _content(dialogue), gold
