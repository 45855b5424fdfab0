"""Chooses which turns a LaTeX example shows. A turn is one chat line, with the actions that follow it."""

from dataclasses import dataclass, field

from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.checks import check_step

_TURNS_TO_A_RESPONSE = 3
_TURNS_WORTH_ELIDING = 3


@dataclass(slots=True)
class Turn:
    said: list[Line]
    """The utterances of the chat line. The corpus cuts some lines into several."""
    done: list[Line] = field(default_factory=list)

    @property
    def first_step(self) -> int:
        return self.said[0].step

    @property
    def last_step(self) -> int:
        return self.said[-1].step


@dataclass(frozen=True, slots=True)
class Excerpt:
    """The turns that an example shows. `turns` has all of the dialogue's, and the other fields hold indices into it."""

    turns: list[Turn]
    main: range
    focus: range
    """The turns of the mention in focus. Empty without one."""
    antecedents: list[int]
    """The turns outside `main` that hold its antecedents, whether or not they are shown."""
    shown: list[int]


def excerpt_of(
    dialogue: Dialogue,
    mention: Mention | None,
    step: int | None,
    first_step: int | None,
    last_step: int | None,
    antecedents: bool,
) -> Excerpt:
    """Chooses the turns.

    A missing first or last step is chosen to suit the mention or the step. With neither, it is the dialogue's
    first or last.
    """
    for given in (step or 0, first_step or 0, last_step or 0):
        check_step(dialogue, given)
    if first_step is not None and last_step is not None and first_step > last_step:
        raise MdcrError(f"The first step, {first_step}, comes after the last, {last_step}.")
    turns = turns_of(dialogue)
    turn_at = [index for index, turn in enumerate(turns) for _ in turn.said]

    def turns_holding(held: Mention) -> range:
        first, last = (turn_at[dialogue.line_at(position).step] for position in held.span)
        return range(first, last + 1)

    focus = turns_holding(mention) if mention else range(0)
    centre = focus or (range(0) if step is None else range(turn_at[step], turn_at[step] + 1))
    links = dialogue.coreference.all_links_from(mention) if mention and dialogue.annotated else []
    linked = {index for link in links for index in _abridged(turns_holding(link.antecedent))}
    first, last = _around(turns, centre, linked if antecedents else set()) if centre else (0, len(turns) - 1)
    first = first if first_step is None else turn_at[first_step]
    last = last if last_step is None else turn_at[last_step]
    if centre and not first <= centre[0] <= centre[-1] <= last:
        at = dialogue.line_of(mention).step if mention else step
        what = f"Mention {mention.id}, at step {at}," if mention else f"Step {at}"
        raise MdcrError(f"{what} does not lie within the steps asked for.")
    main = range(first, last + 1)
    outside = sorted(linked.difference(main))
    return Excerpt(turns, main, focus, outside, sorted([*main, *(outside if antecedents else [])]))


def turns_of(dialogue: Dialogue) -> list[Turn]:
    turns: list[Turn] = []
    for line in dialogue.lines:
        if line.is_action:
            if turns:
                turns[-1].done.append(line)
        elif turns and _continues(dialogue, turns[-1].said[-1], line):
            turns[-1].said.append(line)
        else:
            turns.append(Turn([line]))
    return turns


def _continues(dialogue: Dialogue, earlier: Line, line: Line) -> bool:
    """Whether two utterances were typed as one line. The log has a new frame for each line of chat."""
    if dialogue.is_log_only or earlier.end != line.start or earlier.speaker != line.speaker:
        return False
    is_one_frame = "log" in dialogue.layers and earlier.frame == line.frame
    return is_one_frame or line.start - 1 in dialogue.joined or dialogue.words[line.start] in (",", ".")


def _around(turns: list[Turn], centre: range, linked: set[int]) -> tuple[int, int]:
    """Returns the first and last turn to show.

    They run from the turn before, or a nearby antecedent, to the Builder's response or else the next turn.
    """
    first = max(centre[0] - 1, 0)
    for index in sorted(linked, reverse=True):
        if 0 < first - index <= _TURNS_WORTH_ELIDING:
            first = index
    ahead = range(centre[-1], min(centre[-1] + _TURNS_TO_A_RESPONSE + 1, len(turns)))
    return first, next((index for index in ahead if turns[index].done), ahead[:2][-1])


def _abridged(turns: range) -> list[int]:
    """Keeps only the first and last turn of a long segment of discourse."""
    return list(turns) if len(turns) < _TURNS_WORTH_ELIDING + 2 else [turns[0], turns[-1]]
