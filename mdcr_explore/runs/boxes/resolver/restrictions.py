"""Reads what follows a phrase's noun: “on the left”, “you placed first”, “under the blue one”."""

import re
from collections.abc import Iterable

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.boxes.resolver import vocabulary as known
from mdcr_explore.runs.boxes.resolver.description import Description, Landmark
from mdcr_explore.runs.boxes.resolver.vocabulary import Words


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words))


_RELATIONS = {
    "above": "on (the )?top of|ontop of|above|atop|over(?! t?here)",
    "below": "underneath|under|beneath|below",
    "left": "((to|on) the )?left of",
    "right": "((to|on) the )?right of",
    "near": "in front of|infront of",
    "far": "behind",
    "beside": "(next|adjacent|attached|connected|closest|closer|nearest|diagonal) to|touching|touches|beside"
    "|on (either|each|both|the) sides? of|nearest|near|by|(coming |sticking |hanging )?off( of| from)?"
    "|(coming|sticking|hanging) (out )?(of|from)",
    "away": "((farthest|furthest|farther|further)( away)?|away) from",
    "between": "(in )?between",
    "except": "except( for)?|but",
    "on": "on",
    "part": "of|in|from|at|along",
}
"""The words that introduce a landmark, by relation. The first pattern that matches wins."""

_YOU = "(you|u|me)"
_SPOT = _any_of({*known.SIDES, *known.PLACES})
_OWN_SIDES = {
    "near": f"((closest|closer|nearest|nearer|next|close) to|nearest|near|towards?|facing|in front of) {_YOU}"
    "|on your side",
    "far": f"((farthest|furthest|farther|further)( away)?|away) from {_YOU}",
}
_POSITION = re.compile(
    rf"((in|up|down|closest|closer|nearest|nearer) )?(?P<by>on|to|at|from|in) "
    r"((the|your|my|each|either|both|one) )?((very|far) )?"
    rf"(?P<spots>(({_SPOT}|last) )+)((most|hand|side) )*(?=$|(?!({_any_of(COLOURS)})s? )(?P<next>\S+))"
)
_NOT_AFTER_POSITION = {*known.SHAPES, *known.BLOCK_NOUNS, "blocks", "ones", "bricks"}
_GOES_ON = re.compile(
    rf"(of|from|in|on|at|under|underneath|beneath|below|above|behind|between|touching|next|{_any_of(known.COMPARATIVES)}"
    rf"|(that |which )?(you|u|we) (just|placed|put|added|made|built)|(that|which) (is|are|'s)|to your) "
)


def is_restriction(words: Words) -> bool:
    """Whether the words after a mention go on describing it."""
    return bool(_GOES_ON.match(" ".join(words) + " "))


def read_restrictions(said: Description, words: Words, positions: tuple[int, ...]) -> None:
    """Adds positions such as “on the left” to the description. A landmark, if any, takes the rest of the clause."""
    index, is_clause = 0, False
    while (
        index < len(words)
        and words[index] != "and"
        and (words[index] not in known.STOPS or words[0] == "but")
    ):
        text = " ".join(words[index:]) + " "
        own = next(((s, m) for s, p in _OWN_SIDES.items() if (m := re.match(f"({p}) ", text))), None)
        position = _POSITION.match(text)
        relation = next(((r, m) for r, p in _RELATIONS.items() if (m := re.match(f"({p}) ", text))), None)
        if position and position["next"] == "of" and relation and relation[0] not in ("on", "part"):
            position = None
        if position and not said.ordinal and "last" in position["spots"]:
            position = None
        is_start = position and said.ordinal and not said.counted_from and position["by"] in ("from", "to")
        if own:
            said.sides.add(own[0])
            index += own[1][0].count(" ")
        elif position and (is_start or known.singular(position["next"] or "") not in _NOT_AFTER_POSITION):
            spots = tuple(position["spots"].split())
            if is_start:
                said.counted_from = known.SIDES.get(spots[0], "last" if spots[0] == "last" else "end")
            else:
                said.add_spots(spots)
            index += position[0].count(" ")
        elif relation and not is_clause:
            start = index + relation[1][0].count(" ")
            end = next((i for i in range(start, len(words)) if words[i] in known.STOPS), len(words))
            if start < end and words[start] not in ("you", "u", "me", "a", "an"):
                said.landmark = Landmark(relation[0], positions[start], positions[end - 1] + 1)
            return
        else:
            word = words[index]
            said.is_recent |= word in known.RECENT
            if word == "first" and not said.ordinal:
                said.ordinal = 1
            if word in known.COMPARATIVES:
                said.sides.add(known.SIDES[word])
            # A new command ends the description, as in “on [the red block] put one above it”.
            if word in known.ORDERS and not is_clause:
                return
            is_clause |= word in ("you", "u", "i", "we")
            index += 1
