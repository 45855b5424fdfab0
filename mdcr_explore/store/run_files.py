"""Users' runs, each in a file named after its id. Every change is one write, made under one lock."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace as changed
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from mdcr_explore.errors import FileError, MdcrError, NotFoundError
from mdcr_explore.files import cause_of
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.run_format import read_header, read_name, read_run, write_info, write_run
from mdcr_explore.store.run_ids import format_1_run_id, new_run_id
from mdcr_explore.store.run_names import RunNames
from mdcr_explore.store.sent_files import SentArchive, SentFiles
from mdcr_explore.store.tasks import is_baseline

TRASH_KEPT_SECONDS = 24 * 3600


class RunFiles:
    def __init__(self, root: Path, last_names: RunNames) -> None:
        self.folder = root / "runs"
        self.sent = SentFiles(self.folder)
        self._trash = self.folder / "deleted"
        self._lock_file = root / "runs.lock"
        self._last_names = last_names

    def paths(self) -> list[Path]:
        return sorted(self.folder.glob("[!.]*.jsonl"))

    def path_of(self, run_id: str) -> Path:
        return self.folder / f"{run_id}.jsonl"

    def exists(self, run_id: str) -> bool:
        return is_baseline(run_id) or self.path_of(run_id).exists()

    def infos(self) -> list[RunInfo]:
        """Lists the runs whose header can be read, oldest first."""
        infos = []
        for path in self.paths():
            with suppress(FileError):
                infos.append(read_header(path).info)
        return sorted(infos, key=lambda info: info.created)

    def find(self, name: str) -> str | None:
        """Returns the id of the run with this name.

        A damaged run is found too, so that it can be replaced or deleted.
        """
        name, infos = name.strip(), self.infos()
        if found := next((info.id for info in infos if info.name == name), None):
            return found
        unreadable = {path.stem for path in self.paths()} - {info.id for info in infos}
        last_names = {format_1_run_id(name): name} | self._last_names.all() if unreadable else {}
        return next((run_id for run_id in unreadable if last_names.get(run_id) == name), None)

    def id_of(self, name: str) -> str:
        if is_baseline(name):
            raise MdcrError(f"'{name}' is a built-in baseline, which cannot be changed.")
        if (run_id := self.find(name)) is None:
            raise NotFoundError(f"There is no run named '{name}'.")
        return run_id

    def check_name(self, name: str, replace: bool = False) -> str:
        name = checked_name(name, "run")
        if is_baseline(name):
            raise MdcrError(f"'{name}' is the name of a built-in baseline. Choose another.")
        if not replace and self.find(name):
            advice = "Choose another name, or use --replace (in Python, replace=True)."
            raise MdcrError(f"There is already a run named '{name}'. {advice}")
        return name

    def load(self, run_id: str) -> Run[Any]:
        return read_run(self._existing(run_id))

    def save(
        self,
        run: Run[Any],
        replace: bool = False,
        keep_threshold: bool = False,
        sent: SentArchive | None = None,
    ) -> None:
        """Fills in the run's id and date. One that replaces another takes its id, and by default its group.

        A replaced run of another task is deleted instead, since its notes are not about the new answers.
        That happens last, so that a kill cannot leave neither run.
        """
        info = run.info
        with self._locked():
            info.name = self.check_name(info.name, replace)
            info.group = checked_name(info.group, "group") if info.group is not None else None
            namesakes = [other for other in self.infos() if other.name == info.name]
            of_this_task = next((other.id for other in namesakes if other.task == info.task), None)
            info.id = (of_this_task if namesakes else self.find(info.name)) or new_run_id()
            info.created = info.created or datetime.now(UTC).isoformat(timespec="seconds")
            standing = None
            with suppress(FileError):
                standing = read_header(self.path_of(info.id)).info
                info.group = info.group or standing.group
                info.threshold = standing.threshold if keep_threshold else info.threshold
            try:
                if sent:
                    self.sent.write(info, sent)
                write_run(self.path_of(info.id), run)
            except FileError:
                self.sent.discard(info.id, but_for=standing)
                raise
            self.sent.discard(info.id, but_for=info)
            self._last_names.record(info)
            for other in namesakes:
                if other.task != info.task:
                    self._remove(other.id, undoable=True)

    def rename(self, run_id: str, name: str) -> None:
        with self._locked():
            path, name = self._existing(run_id), self.check_name(name, replace=True)
            if self.find(name) not in (None, run_id):
                advice = "Choose another name, or delete that run first."
                raise MdcrError(f"There is already a run named '{name}'. {advice}")
            info = read_header(path).info
            self._last_names.record(info)
            write_info(path, renamed := changed(info, name=name))
            self._last_names.record(renamed)

    def set_threshold(self, run_id: str, threshold: float) -> None:
        with self._locked():
            path = self._existing(run_id)
            write_info(path, changed(read_header(path).info, threshold=threshold))

    def set_group(self, run_id: str, group: str | None) -> None:
        with self._locked():
            path, group = self._existing(run_id), None if group is None else checked_name(group, "group")
            write_info(path, changed(read_header(path).info, group=group))

    def delete(self, run_id: str, *, undoable: bool = False) -> None:
        """An undoable deletion only moves the file aside, until `empty_trash` finds it old enough."""
        with self._locked():
            self._remove(run_id, undoable=undoable)

    def restore(self, run_id: str) -> None:
        with self._locked():
            path = next((path for path, trashed, _ in self._trashed() if trashed == run_id), None)
            if path is None:
                raise NotFoundError("That run can no longer be brought back.")
            name = read_name(path)
            if self.find(name):
                raise MdcrError(f"Another run is now named '{name}'. Rename that one, then undo.")
            path.rename(self.path_of(run_id))

    def empty_trash(self) -> list[str]:
        """Removes the runs that were deleted over a day ago, and returns their ids."""
        gone = []
        for path, run_id, deleted in self._trashed():
            if time.time() - deleted >= TRASH_KEPT_SECONDS:
                with suppress(OSError):
                    path.unlink()
                    self.sent.discard(run_id)
                    gone.append(run_id)
        return gone

    def _remove(self, run_id: str, *, undoable: bool) -> None:
        path = self._existing(run_id)
        with suppress(FileError):
            self._last_names.record(read_header(path).info)
        try:
            if undoable:
                self._trash.mkdir(exist_ok=True)
                path.rename(self._trash / f"{run_id}.{int(time.time())}.jsonl")
            else:
                path.unlink()
                self.sent.discard(run_id)
        except OSError as error:
            raise FileError(path, f"cannot be deleted: {cause_of(error)}") from error

    def _trashed(self) -> list[tuple[Path, str, int]]:
        found = ((path, re.fullmatch(r"(.+)\.(\d+)", path.stem)) for path in self._trash.glob("*.jsonl"))
        return [(path, parts[1], int(parts[2])) for path, parts in found if parts]

    def _existing(self, run_id: str) -> Path:
        if (path := self.path_of(run_id)) not in self.paths():
            raise NotFoundError("That run has been deleted.")
        return path

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            with FileLock(self._lock_file):
                yield
        except OSError as error:
            raise FileError(self.folder, f"cannot be written: {cause_of(error)}") from error
