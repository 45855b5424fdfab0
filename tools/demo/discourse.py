"""Checks a dialogue's discourse labels against its played script, and writes them in MSDC's format."""

import json
import re
from collections import deque
from itertools import groupby
from pathlib import Path

from mdcr_explore.corpus.sources.msdc import code_of
from mdcr_explore.errors import FileError
from tools.demo.game import Game

_ACTIONS = "ACTIONS"
_UNIT = re.compile(r"(?P<number>\d+) (?P<text>[^|]+?)(?: \| (?P<relations>[\w-]+ \d+(?:, [\w-]+ \d+)*))?")


def discourse_file(game: Game, path: Path) -> str:
    turns = _Turns(game)
    units: list[dict[str, str]] = []
    relations: list[dict[str, int | str]] = []
    lines = path.read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(lines):
        try:
            unit = _UNIT.fullmatch(line)
            if not unit or int(unit["number"]) != number:
                raise ValueError(f"expected '{number} words | Relation source', found '{line}'")
            units.append(turns.take(unit["text"]))
            for name, source in re.findall(r"([\w-]+) (\d+)", unit["relations"] or ""):
                if int(source) == number or int(source) >= len(lines):
                    raise ValueError(f"{source} is not the number of another unit")
                relations.append({"x": int(source), "y": number, "type": name})
        except ValueError as error:
            raise FileError(path, f"line {number + 1}: {error}") from error
    if turns.left:
        raise FileError(path, f"no unit has '{turns.left[0][1]}'")
    return f'[{{"id": "{game.id}",\n"edus": {_rows(units)},\n"relations": {_rows(relations)}}}]\n'


def _rows(rows: list[dict[str, str]] | list[dict[str, int | str]]) -> str:
    return "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]"


class _Turns:
    """The chat lines and runs of actions that no unit has taken yet, each as a speaker, a text and any codes."""

    def __init__(self, game: Game) -> None:
        self.left: deque[tuple[str, str, str]] = deque()
        for is_spoken, frames in groupby(game.frames, lambda frame: frame.say is not None):
            if is_spoken:
                self.left += [(frame.say.speaker, frame.say.text, "") for frame in frames if frame.say]
            else:
                self.left.append(("builder", _ACTIONS, " ".join(code_of(f.move) for f in frames if f.move)))

    def take(self, text: str) -> dict[str, str]:
        if not self.left:
            raise ValueError(f"the dialogue ends before '{text}'")
        speaker, whole, codes = self.left.popleft()
        if not f"{whole} ".startswith(f"{text} "):
            raise ValueError(f"the dialogue goes on with '{whole}', not '{text}'")
        if rest := whole.removeprefix(text).strip():
            self.left.appendleft((speaker, rest, codes))
        return {"speaker": speaker.title(), "text": codes or text}
