"""Takes chosen files from a git repository without downloading the rest, asking nothing of the user."""

import os
import queue
import re
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO

from mdcr_explore.errors import MdcrError
from mdcr_explore.files import cause_of
from mdcr_explore.progress import Progress

STALLED_AFTER_SECONDS = 120.0

_OLDEST_VERSION = (2, 29)
"""The first version of git that has `fetch --stdin`."""
_VERSION = re.compile(rb"git version (\d+)\.(\d+)")
_REMOTE = re.compile(r"\w[\w+.-]*://|[\w.-]+@[\w.-]+:")
_CREDENTIALS = re.compile(r"(?<=://)\S*@")
_RECEIVED = re.compile(r"Receiving objects:.*\((\d+)/(\d+)\)")
_COMPLAINT = re.compile(r"(?:fatal|error|ssh): (.+)")
_SETTINGS = {
    "core.autocrlf": "false",
    "core.longpaths": "true",
    "fetch.negotiationAlgorithm": "noop",
    "maintenance.auto": "false",
    "protocol.version": "2",
}
_NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
}
# Set when we are called from a git hook; they would turn git on the user's own repository.
_OUTER_REPOSITORY = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"}
_LOCAL_SERVER = "git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack"


def without_credentials(text: str) -> str:
    return _CREDENTIALS.sub("***@", text)


class SparseClone:
    """A clone of one commit that starts with only the files' names. `take` downloads their contents."""

    def __init__(self, folder: Path, source: str, revision: str, progress: Progress) -> None:
        self.folder = folder
        self.source = without_credentials(source)
        self._progress = progress
        _check_version()
        self._git("init", "--quiet", "--template=")
        if _REMOTE.match(source):
            self._git("remote", "add", "--", "origin", source)
        else:
            self._git("remote", "add", "--", "origin", str(Path(source).absolute()))
            self._git("config", "remote.origin.uploadpack", _LOCAL_SERVER)
        self._fetch(f"Listing {self.source}", "--depth=1", "origin", revision)
        self.commit = self._git("rev-parse", "FETCH_HEAD^{commit}").decode().strip()
        # Modes that start with 100 are plain files: links and submodules are never taken.
        listing = self._git("ls-tree", "-r", "-z", self.commit).split(b"\0")
        self._entries = {
            PurePosixPath(os.fsdecode(entry.partition(b"\t")[2])): entry
            for entry in listing
            if entry.startswith(b"100")
        }

    @property
    def paths(self) -> list[PurePosixPath]:
        return list(self._entries)

    def take(self, stage: str, wanted: Callable[[PurePosixPath], bool]) -> None:
        entries = [entry for path, entry in self._entries.items() if wanted(path)]
        if entries:
            blobs = sorted({entry.split()[2] for entry in entries})
            self._fetch(stage, "--stdin", "origin", stdin=b"\n".join(blobs) + b"\n")
            self._git("update-index", "-z", "--index-info", stdin=b"\0".join(entries) + b"\0")
            self._git("checkout-index", "--all", "--force", "--index")

    def _fetch(self, stage: str, *arguments: str, stdin: bytes = b"") -> None:
        self._progress(stage, 0, 1)
        options = ("--progress", "--no-tags", "--no-recurse-submodules", "--filter=blob:none")
        self._git("fetch", *options, *arguments, stdin=stdin, stage=stage)
        self._progress(stage, 1, 1)

    def _git(self, *arguments: str, stdin: bytes = b"", stage: str = "") -> bytes:
        complaints = []
        with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as output:
            given.write(stdin)
            given.seek(0)
            process = self._start(arguments, given, output)
            try:
                for line in _messages(process):
                    if received := _RECEIVED.match(line):
                        self._progress(stage, int(received[1]), int(received[2]))
                    elif complaint := _COMPLAINT.search(line):
                        complaints.append(complaint[1].rstrip(". "))
                status = process.wait(STALLED_AFTER_SECONDS)
            except (queue.Empty, subprocess.TimeoutExpired):
                raise self._failure(f"nothing arrived for {STALLED_AFTER_SECONDS:g} seconds") from None
            finally:
                _stop(process)
            if status:
                raise self._failure(complaints[0] if complaints else "git was interrupted")
            output.seek(0)
            return output.read()

    def _start(
        self, arguments: tuple[str, ...], stdin: IO[bytes], stdout: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        settings = [part for name, value in _SETTINGS.items() for part in ("-c", f"{name}={value}")]
        inherited = {name: value for name, value in os.environ.items() if name not in _OUTER_REPOSITORY}
        try:
            # In a session of its own, git has no terminal to prompt on and can be stopped with its children.
            return subprocess.Popen(
                ["git", "-C", str(self.folder), *settings, *arguments],
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.PIPE,
                env=inherited | _NO_PROMPTS | {"LC_ALL": "C"},
                start_new_session=True,
            )
        except OSError as error:
            raise _no_git(error) from error

    def _failure(self, cause: str) -> MdcrError:
        if cause.startswith(("could not read Username", "could not read Password")):
            cause = "it does not exist, or needs a login that git has not stored"
        return MdcrError(f"Could not download {self.source}: {without_credentials(cause)}.")


def _check_version() -> None:
    try:
        stated = subprocess.run(["git", "--version"], stdin=subprocess.DEVNULL, capture_output=True).stdout
    except OSError as error:
        raise _no_git(error) from error
    if (version := _VERSION.match(stated)) and (
        found := (int(version[1]), int(version[2]))
    ) < _OLDEST_VERSION:
        raise MdcrError(
            "Downloading needs git {}.{} or newer, and this is git {}.{}. ".format(*_OLDEST_VERSION, *found)
            + "Install a newer one from https://git-scm.com, or clone the corpus and its logs yourself "
            "and run `mdcr-explore build CORPUS --logs LOGS`."
        )


def _no_git(error: OSError) -> MdcrError:
    return MdcrError(
        f"Downloading needs git, which cannot be run: {cause_of(error)}. "
        "Install it from https://git-scm.com and try again."
    )


def _messages(process: subprocess.Popen[bytes]) -> Iterator[str]:
    """Yields the lines that git prints to stderr. Raises `queue.Empty` if it prints nothing for too long."""
    lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def listen(stream: IO[bytes]) -> None:
        # Text mode also ends a line at the carriage return that follows each report of progress.
        with stream, open(stream.fileno(), encoding="utf-8", errors="replace", closefd=False) as text:
            for line in text:
                lines.put(line.strip())
        lines.put(None)

    threading.Thread(target=listen, args=[process.stderr], daemon=True).start()
    while (line := lines.get(timeout=STALLED_AFTER_SECONDS)) is not None:
        yield line


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
