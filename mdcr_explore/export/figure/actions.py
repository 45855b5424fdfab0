"""Chooses and words the Builder's actions in a figure's transcript."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from mdcr_explore.corpus.action_wording import actions_in_words, actions_of
from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.corpus.dialogue import Action, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.prose import Word, words_of
from mdcr_explore.export.figure.speech import highlight
from mdcr_explore.export.figure.subject import Subject
from mdcr_explore.scene.fonts import Font


def action_lines(subject: Subject, shown: Sequence[Line]) -> list[Line]:
    """Returns the runs of actions to show.

    They are the runs between two shown lines, the run in the picture, and the run after the last line. That last
    one is left out while a quiz hides the gold.
    """
    starts = {line.start for line in shown}

    def is_told(before: Line, line: Line) -> bool:
        if before.step == subject.last_step:
            return subject.display.shows_gold
        return before.start in starts and line.end in starts

    pairs = pairwise(subject.dialogue.lines)
    told = [line for before, line in pairs if line.is_action and is_told(before, line)]
    return [*told, current] if (current := subject.current_line) and current.is_action else told


def action_words(subject: Subject, line: Line, size: float, linked: Sequence[Mention]) -> list[Word]:
    """The actions that a mention covers are worded apart from the rest, so that a link can point at them."""
    mentions = [*linked, subject.mention] if subject.mention else linked

    def covering(action: Action) -> list[Mention]:
        return [mention for mention in mentions if action.position in mention.positions]

    actions = actions_of(subject.dialogue, line)
    if subject.action is not None and line == subject.current_line:
        pictured = subject.dialogue.actions[subject.action].position
        last = max([pictured, *(action.position for action in actions if covering(action))])
        actions = [action for action in actions if action.position <= last]

    words: list[Word] = []
    for marks, group in groupby(actions, covering):
        run, is_mentioned = list(group), subject.mention in marks
        if words:
            words[-1] = replace(words[-1], text=f"{words[-1].text},")
        text = actions_in_words(run) or "changed no block"
        words += [
            replace(
                word,
                fill=highlight(is_mentioned, bool(marks)),
                position=run[0].position,
                swatch=colour if (colour := word.text.rstrip(",")) in COLOURS else None,
            )
            for word in words_of(text, Font(size, bold=is_mentioned), style.MUTED)
        ]
    return words
