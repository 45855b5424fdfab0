"""Keeps the prompts and images that a run's model was sent in a ZIP file, which is opened only on demand."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from mdcr_explore.errors import FileError
from mdcr_explore.files import cause_of, write_atomically
from mdcr_explore.runs.run import RunInfo

_PROMPTS = "prompts.jsonl"


class SentPrompt(msgspec.Struct):
    dialogue_id: str
    mention_id: str
    system: str
    prompt: str
    image: str | None = None
    """The image's name in the archive."""
    image_source: str | None = None


@dataclass(slots=True)
class SentArchive:
    prompts: dict[tuple[str, str], SentPrompt] = field(default_factory=dict)
    images: dict[str, bytes] = field(default_factory=dict)

    def add(self, sent: SentPrompt, png: bytes | None) -> None:
        """An image is named after its content, so one that several targets share is kept once."""
        if png is not None:
            sent.image = f"images/{hashlib.sha256(png).hexdigest()[:24]}.png"
            self.images[sent.image] = png
        self.prompts[sent.dialogue_id, sent.mention_id] = sent

    def packed(self) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            lines = msgspec.json.Encoder().encode_lines(self.prompts.values())
            archive.writestr(_PROMPTS, lines, zipfile.ZIP_DEFLATED)
            for name, png in self.images.items():
                archive.writestr(name, png)
        return buffer.getvalue()


class SentFiles:
    """A run's header names its archive, so a kill between the two writes leaves the old pair whole."""

    def __init__(self, runs_folder: Path) -> None:
        self._folder = runs_folder / "sent"

    def write(self, info: RunInfo, archive: SentArchive) -> None:
        content = archive.packed()
        info.sent_file = hashlib.sha256(content).hexdigest()[:16]
        write_atomically(self._path(info), content)

    def read(self, info: RunInfo) -> SentArchive:
        with self._opened(info) as archive:
            prompts = {(sent.dialogue_id, sent.mention_id): sent for sent in _prompts(archive)}
            return SentArchive(
                prompts, {name: archive.read(name) for name in archive.namelist() if name != _PROMPTS}
            )

    def find(
        self, info: RunInfo, dialogue_id: str, mention_id: str
    ) -> tuple[SentPrompt, bytes | None] | None:
        with self._opened(info) as archive:
            for sent in _prompts(archive):
                if (sent.dialogue_id, sent.mention_id) == (dialogue_id, mention_id):
                    return sent, archive.read(sent.image) if sent.image else None
        return None

    def discard(self, run_id: str, but_for: RunInfo | None = None) -> None:
        kept = self._path(but_for) if but_for else None
        for path in self._folder.glob(f"{run_id}.*.zip"):
            if path != kept:
                with suppress(OSError):
                    path.unlink()

    def _path(self, info: RunInfo) -> Path:
        return self._folder / Path(f"{info.id}.{info.sent_file}.zip").name

    @contextmanager
    def _opened(self, info: RunInfo) -> Iterator[zipfile.ZipFile]:
        path = self._path(info)
        try:
            with zipfile.ZipFile(path) as archive:
                yield archive
        except OSError as error:
            raise FileError(path, f"what '{info.name}' was sent cannot be read: {cause_of(error)}") from error
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, msgspec.DecodeError) as error:
            raise FileError(path, f"the record of what '{info.name}' was sent is damaged") from error


def _prompts(archive: zipfile.ZipFile) -> Iterable[SentPrompt]:
    return msgspec.json.Decoder(SentPrompt).decode_lines(archive.read(_PROMPTS))
