"""The errors that users are meant to read."""

from pathlib import Path


class MdcrError(Exception):
    """A failure that the user can act on. The command line and the app show its text alone."""


class FileError(MdcrError):
    """A file that cannot be read or written, and why."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class NotFoundError(MdcrError):
    """A dialogue, mention, run or tour that the workspace does not have."""


class DamagedCorpusError(MdcrError):
    """The derived corpus database cannot be used; building it again mends that."""


class ConventionNeededError(MdcrError):
    """The syntax of some predictions leaves their box convention open."""

    def __init__(self, source: str, candidates: list[str]) -> None:
        super().__init__(
            f"{source}: the box convention cannot be told from the syntax. "
            f"Name it with --boxes, one of: {', '.join(candidates)}."
        )
        self.candidates = candidates
