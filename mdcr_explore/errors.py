"""The errors that users are meant to read."""

from pathlib import Path


class MdcrError(Exception):
    """A failure that the user can act on. The command line and the app show its text alone."""


class FileError(MdcrError):
    """A file that cannot be read or written, and why."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class ColumnsError(FileError):
    """A prediction file whose headings do not say where its ids or its answers are."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(path, f"{cause}. Say which is which with --column FIELD=HEADING.")
        self.cause = cause


class NotFoundError(MdcrError):
    """A dialogue, mention, run or tour that the workspace does not have."""


class ConflictError(MdcrError):
    """A change that was refused, because someone else has changed the same thing since it was read."""


class DamagedCorpusError(MdcrError):
    """The derived corpus database cannot be used; building it again mends that."""


_SCALES = {
    "qwen3-vl": "0 to 1000 is qwen3-vl, also for InternVL, GLM and DeepSeek-VL2",
    "gemini": "0 to 1000 with y before x is gemini",
    "xyxy-unit": "0 to 1 is xyxy-unit",
    "xyxy": "pixels of the 1366 x 745 image are xyxy",
    "xywh": "pixels with a width and a height are xywh",
    "qwen2.5-vl": "pixels of the image as Qwen2.5-VL resizes it are qwen2.5-vl",
}


class ConventionNeededError(MdcrError):
    """The box convention cannot be told from the predictions' syntax, so the user must name it."""

    def __init__(self, source: str, candidates: list[str], reason: str = "") -> None:
        scales = "; ".join(scale for name, scale in _SCALES.items() if name in candidates)
        self.advice = f"Go by the scale of the numbers, not by the model's name: {scales}." if scales else ""
        since = f", since {reason}" if reason else ""
        super().__init__(
            f"{source}: the box convention cannot be told from the syntax{since}. "
            f"Name it with --boxes, one of: {', '.join(candidates)}. {self.advice}".rstrip()
        )
        self.candidates = candidates
