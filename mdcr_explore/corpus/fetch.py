"""Downloads MDC-R, its game logs and its discourse, leaving out the hundreds of megabytes that are not needed."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

from mdcr_explore.corpus import origin
from mdcr_explore.corpus.git import SparseClone
from mdcr_explore.corpus.layout import (
    LOG_NAME,
    SPLITS_NAME,
    Layout,
    discourse_files,
    discover,
    find_discourse,
    frame_file,
    without_other_copies,
)
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.corpus.shared_files import read_discourse
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import cause_of
from mdcr_explore.progress import Progress

Images = Literal["none", "targets", "all"]


@dataclass(frozen=True, slots=True)
class Download:
    corpus: Path
    logs: Path
    commits: dict[str, str]
    """The commits that were downloaded, under the keys `corpus` and `logs`."""


def download(
    destination: Path,
    *,
    images: Images,
    source: str,
    logs_source: str,
    all_dialogues: bool = False,
    progress: Progress,
) -> Download:
    """Fills a fresh folder, which the caller builds from and removes. A source is a URL or a path."""
    corpus = SparseClone(_new_folder(destination / "corpus"), source, "HEAD", progress)
    current = set(without_other_copies(corpus.paths))
    corpus.take("Downloading annotations", lambda path: path in current and not _is_image(path))
    try:
        dialogue_ids = {dialogue_id.lower() for dialogue_id in discover(corpus.folder).dialogue_ids}
    except FileError as error:
        raise MdcrError(f"{corpus.source} is not MDC-R: it holds no .mmax files.") from error

    revision = origin.LOGS_COMMIT if logs_source == origin.LOGS_URL else "HEAD"
    logs = SparseClone(_new_folder(destination / "logs"), logs_source, revision, progress)
    logs.take(
        "Downloading game logs", lambda path: _is_game_file(path, None if all_dialogues else dialogue_ids)
    )
    try:
        layout = discover(corpus.folder, logs.folder)
    except FileError as error:
        raise MdcrError(f"{logs.source} holds no {LOG_NAME} for any of the dialogues.") from error

    if images == "all":
        corpus.take("Downloading screenshots", lambda path: path in current and _is_image(path))
    elif images == "targets":
        wanted = _target_images(layout, progress)
        corpus.take(
            "Downloading screenshots", lambda path: path in current and frame_file(path.name) in wanted
        )
    return Download(corpus.folder, logs.folder, {"corpus": corpus.commit, "logs": logs.commit})


def download_discourse(destination: Path, source: str, progress: Progress) -> tuple[Path, str]:
    """Downloads the discourse files and checks that they can be read. Returns their folder and the commit."""
    revision = origin.DISCOURSE_COMMIT if source == origin.DISCOURSE_URL else "HEAD"
    clone = SparseClone(_new_folder(destination / "discourse"), source, revision, progress)
    clone.take("Downloading discourse", set(discourse_files(clone.paths)).__contains__)
    try:
        read_discourse(find_discourse(clone.folder))
    except FileError as error:
        raise MdcrError(f"Could not read the discourse in {clone.source}: {error.cause}.") from error
    return clone.folder, clone.commit


def _new_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True)
    except OSError as error:
        raise FileError(path, f"cannot be made: {cause_of(error)}") from error
    return path


def _is_image(path: PurePosixPath) -> bool:
    return path.suffix.lower() == ".png"


def _is_game_file(path: PurePosixPath, dialogue_ids: set[str] | None) -> bool:
    """With `dialogue_ids` None, the logs of all dialogues are wanted."""
    if path.name == LOG_NAME:
        return dialogue_ids is None or path.parent.name.lower() in dialogue_ids
    if path.name == SPLITS_NAME:
        return True
    return path.parent.name == "gold-configurations" and path.suffix.lower() == ".xml"


def _target_images(layout: Layout, progress: Progress) -> set[tuple[str, int, str]]:
    """Lists the images of the frames that have gold blocks, in the form that `frame_file` returns."""
    images: set[tuple[str, int, str]] = set()
    for done, dialogue_id in enumerate(layout.dialogue_ids, 1):
        # The build reports a broken dialogue; here it only goes without screenshots.
        with suppress(FileError):
            mentions = read_dialogue(layout, dialogue_id).mentions
            images |= {(dialogue_id.lower(), mention.frame, "png") for mention in mentions if mention.gold}
        progress("Finding the frames with gold boxes", done, len(layout.dialogue_ids))
    return images
