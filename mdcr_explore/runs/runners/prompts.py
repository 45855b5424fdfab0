"""What a model is told: a system message, then the picture, the dialogue so far and the mention."""

import re
from dataclasses import dataclass
from pathlib import Path

from mdcr_explore import limits
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import read_text
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.runners.context import EVERYTHING, Context

PLACEHOLDERS = ("dialogue", "mention", "occurrence", "answer_format", "width", "height")
_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
_SEPARATOR = re.compile(r"^---[ \t]*$", re.MULTILINE)

_SETTING = (
    "An Architect is telling a Builder how to build a structure of coloured blocks in Minecraft. "
    "The picture shows what the Builder sees. Their dialogue stands between <dialogue> and </dialogue>, "
    "and a phrase from its last line between <mention> and </mention>. "
    "Work out which block or blocks in the picture that phrase refers to. "
)
_QUESTION = "<dialogue>\n{dialogue}\n</dialogue>\n"
_BUILT_IN = {
    "box": (
        _SETTING + "Answer with one bounding box round all of them, {answer_format}.",
        _QUESTION + "Give the bounding box of <mention>{mention}</mention>{occurrence}.",
    ),
    LABELS: (
        _SETTING + "Each block bears a label of a letter and a digit. Answer {answer_format}.",
        _QUESTION + "Give the labels of the blocks meant by <mention>{mention}</mention>{occurrence}.",
    ),
}
_IN_PIXELS = f"in pixels of the {IMAGE_WIDTH} x {IMAGE_HEIGHT} picture"
_ANSWER_FORMATS = {
    "xyxy": f"as [left, top, right, bottom] {_IN_PIXELS}",
    "xywh": f"as [left, top, width, height] {_IN_PIXELS}",
    "tblr": f"as [top, bottom, left, right] {_IN_PIXELS}",
    "xyxy-unit": "as [left, top, right, bottom] on a scale of 0 to 1",
    "cxcywh-unit": "as [centre x, centre y, width, height] on a scale of 0 to 1",
    "qwen2-vl": "as <|box_start|>(x1,y1),(x2,y2)<|box_end|> on a scale of 0 to 1000",
    "qwen2.5-vl": 'as JSON, {"bbox_2d": [x1, y1, x2, y2]}, in pixels',
    "qwen3-vl": 'as JSON, {"bbox_2d": [x1, y1, x2, y2]}, on a scale of 0 to 1000',
    "gemini": 'as JSON, {"box_2d": [ymin, xmin, ymax, xmax]}, on a scale of 0 to 1000',
    "paligemma": "as four location tokens: top, left, bottom, right",
    "florence-2": "as four location tokens: left, top, right, bottom",
    LABELS: "with their labels, separated by commas, between <blocks> and </blocks>",
}


@dataclass(frozen=True, slots=True)
class Prompt:
    system: str
    user: str
    answer_format: str
    asks_for_labels: bool

    @property
    def has_dialogue(self) -> bool:
        return "{dialogue}" in self.system + self.user

    def filled(self, dialogue: Dialogue, mention: Mention, context: Context = EVERYTHING) -> tuple[str, str]:
        """The system and user messages. One pass, so braces in the dialogue stay as they are."""
        values = {
            "dialogue": "\n".join(context.lines(dialogue, mention)),
            "mention": context.phrase(dialogue, mention),
            "occurrence": _occurrence(dialogue, mention),
            "answer_format": self.answer_format,
            "width": str(IMAGE_WIDTH),
            "height": str(IMAGE_HEIGHT),
        }
        system, user = (_PLACEHOLDER.sub(lambda m: values[m[1]], text) for text in (self.system, self.user))
        return system, user


def load_prompt(prompt: str, convention: str | None, *, labelled: bool) -> Prompt:
    """`prompt` is `box`, `labels` or a template file's path."""
    if prompt == LABELS and convention not in (None, LABELS):
        raise MdcrError(f"The labels prompt asks for no boxes, so --boxes {convention} does not apply.")
    if LABELS in (prompt, convention):
        if not labelled:
            raise MdcrError("A model cannot name blocks in blank images: leave out --blank.")
        prompt, convention = LABELS if prompt in _BUILT_IN else prompt, LABELS
    system, user = _BUILT_IN.get(prompt) or _read_template(Path(prompt))
    return Prompt(system, user, _ANSWER_FORMATS[convention or "qwen2-vl"], convention == LABELS)


def dialogue_so_far(dialogue: Dialogue, mention: Mention) -> list[str]:
    return EVERYTHING.lines(dialogue, mention)


def _occurrence(dialogue: Dialogue, mention: Mention) -> str:
    """Tells two mentions with the same words in one line apart."""
    line, words = dialogue.line_of(mention), [dialogue.words[at] for at in mention.positions]
    starts = [at for at in range(line.start, line.end) if dialogue.words[at : at + len(words)] == words]
    if len(starts) < 2 or mention.positions[0] not in starts:
        return ""
    return f" (occurrence {starts.index(mention.positions[0]) + 1} of {len(starts)} in the last line)"


def _read_template(path: Path) -> tuple[str, str]:
    if not path.exists():
        raise FileError(path, "no such template file; the built-in prompts are box and labels")
    text = "\n".join(read_text(path, limits.SMALL_FILE_BYTES).splitlines())
    used = set(_PLACEHOLDER.findall(text))
    if unknown := sorted(used.difference(PLACEHOLDERS)):
        raise FileError(path, f"{{{unknown[0]}}} is no placeholder; there are {', '.join(PLACEHOLDERS)}")
    if "mention" not in used:
        raise FileError(path, "the template never names the {mention}")
    *system, user = _SEPARATOR.split(text, maxsplit=1)
    return "".join(system).strip(), user.strip()
