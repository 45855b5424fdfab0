"""What each cue is worth, and how a reason words it."""

from typing import NamedTuple


class Cue(NamedTuple):
    prior: float
    """The weight, in log odds, that fitting starts from and is drawn back to."""
    weight: float
    """As `python -m tools.resolver.fit` prints it."""
    wording: str


CUES = {
    "named_colour": Cue(4.0, 4.5, "the colour is the one named"),
    "all_of_named_colour": Cue(1.0, 1.1, "no other block has that colour"),
    "one_colour": Cue(0.5, 0.4, "there is one colour throughout"),
    "topic_colour": Cue(0.5, 1.3, "that colour was just talked of"),
    "named_count": Cue(4.0, 3.6, "the number is the one named"),
    "singular": Cue(4.0, 4.3, "the words mean one block"),
    "plural": Cue(3.0, 1.3, "the words mean several blocks"),
    "pair": Cue(1.0, 0.8, "a plural most often means two"),
    "shape_size": Cue(3.0, 2.9, "the words name a shape"),
    "bare_single": Cue(1.0, 1.5, "such words most often mean one block"),
    "named_shape": Cue(2.5, 3.3, "the shape is the one named"),
    "whole_part": Cue(0.7, 0.2, "the part is complete"),
    "whole_object": Cue(0.5, 1.2, "nothing else is attached"),
    "one_go": Cue(0.7, 0.8, "the Builder did that in one go"),
    "named_side": Cue(4.0, 4.8, "the position is the one named"),
    "side_of_recent": Cue(2.0, 0.5, "that is the named side of the recent work"),
    "named_ordinal": Cue(1.0, 1.3, "the words count inwards from an end"),
    "named_middle": Cue(3.0, 3.5, "the words name the middle"),
    "central": Cue(2.0, 2.4, "the position is central"),
    "named_end": Cue(2.5, 2.5, "the words name an end or a corner"),
    "recency": Cue(1.5, 1.6, "the work is recent"),
    "in_latest_batch": Cue(0.7, 0.9, "the Builder has just worked there"),
    "just_placed": Cue(0.7, 0.9, "the Builder has only just acted"),
    "latest_batch": Cue(1.0, 1.2, "that is all of the Builder's latest work"),
    "named_recent": Cue(1.5, 1.3, "the words point to the latest work"),
    "named_first": Cue(2.0, 2.1, "the words point to the earliest work"),
    "builder_shows": Cue(2.0, 2.1, "the Builder is showing the latest work"),
    "looked_at": Cue(2.0, 1.5, "the Builder is looking there"),
}
WEIGHTS = {name: cue.weight for name, cue in CUES.items()}
