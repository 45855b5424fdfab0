"""What each cue is worth, and how a reason words it."""

from collections.abc import Mapping
from typing import NamedTuple

Weights = Mapping[str, float]


class Cue(NamedTuple):
    prior: float
    """The weight, in log odds, that fitting starts from and is pulled towards."""
    weight: float
    """The fitted weight, which `python -m tools.resolver.fit` writes here."""
    wording: str
    source: str = ""
    """Which of `Ranking.sources` the wording quotes."""


CUES = {
    "named_colour": Cue(4.5, 4.6, "the colour is the one named"),
    "all_of_named_colour": Cue(1.0, 1.0, "no other block has that colour"),
    "one_colour": Cue(0.5, 0.2, "there is one colour throughout"),
    "topic_colour": Cue(0.7, 0.8, "that colour was just talked of"),
    "line_colour": Cue(0.7, 1.3, "the line is about that colour"),
    "named_count": Cue(4.0, 3.9, "the number is the one named"),
    "count_in_view": Cue(0.5, 0.3, "the number in view is the one named"),
    "singular": Cue(4.5, 4.0, "the words mean one block"),
    "one_of_a_kind": Cue(1.0, 1.2, "“one” can stand for a shape"),
    "plural": Cue(2.0, 1.5, "the words mean several blocks"),
    "plural_level": Cue(1.0, 0.6, "the blocks are on one level"),
    "pair": Cue(0.4, 0.3, "a plural most often means two"),
    "apart": Cue(1.5, 1.5, "the words mean separate things"),
    "shape_size": Cue(3.0, 3.0, "the words name a shape"),
    "name_size": Cue(2.0, 2.2, "the words name a shape"),
    "named_floating": Cue(2.0, 2.0, "it floats"),
    "pointer_single": Cue(1.5, 1.8, "such words most often mean one block"),
    "stuff_single": Cue(1.5, 1.8, "such words most often mean one block"),
    "part_single": Cue(1.0, 0.7, "such words most often mean one block"),
    "in_one_piece": Cue(1.0, 0.9, "the blocks hang together"),
    "named_shape": Cue(3.0, 3.2, "the shape is the one named"),
    "plain_shape": Cue(1.5, 1.3, "the shape is the one named"),
    "shape_is_whole": Cue(0.7, 0.9, "the shape is complete"),
    "whole_object": Cue(0.5, 1.1, "nothing else is attached"),
    "one_task": Cue(0.5, 0.8, "one instruction led to that"),
    "straight": Cue(0.3, -0.1, "the blocks are in line"),
    "like_shapes": Cue(0.3, 0.4, "the pieces are alike"),
    "side_overall": Cue(1.5, 1.5, "the position is the one named"),
    "side_of_recent": Cue(1.0, 0.5, "that is the named side of the recent work"),
    "side_of_part": Cue(1.5, 1.8, "the position is the one named"),
    "place_overall": Cue(0.7, 0.6, "the position is the one named"),
    "place_of_recent": Cue(1.5, 1.4, "that is the named place in the recent work"),
    "place_of_part": Cue(1.5, 1.8, "the position is the one named"),
    "position_in_view": Cue(1.0, 0.9, "the position is the one named"),
    "all_in_position": Cue(1.5, 1.3, "no other block has that position"),
    "each_in_position": Cue(1.0, 0.9, "that is the named part of each recent piece"),
    "named_middle": Cue(2.0, 2.1, "the words name the middle"),
    "named_end": Cue(2.0, 2.0, "the words name an end or a corner"),
    "local_form": Cue(1.0, 1.2, "its neighbours lie as they do at such a place"),
    "nth_in_line": Cue(2.5, 1.9, "counting along its line from the side named leads there"),
    "nth_from_an_end": Cue(1.5, 1.7, "counting from an end of its line leads there"),
    "nth_placed": Cue(2.0, 1.9, "counting in order of placement leads there"),
    "nth_of_recent": Cue(1.5, 1.4, "counting through the recent work leads there"),
    "part_of_landmark": Cue(1.5, 1.0, "it is part of the landmark “{}”", "landmark"),
    "by_landmark": Cue(4.0, 4.2, "it lies as described to the landmark “{}”", "landmark"),
    "position_in_landmark": Cue(4.0, 3.8, "that is the named part of the landmark “{}”", "landmark"),
    "all_of_named_part": Cue(2.5, 2.4, "that is the named part of the landmark “{}”", "landmark"),
    "all_by_landmark": Cue(1.5, 1.1, "nothing else lies so to the landmark “{}”", "landmark"),
    "same_chain": Cue(1.5, 1.3, "the earlier “{}” meant it", "chain"),
    "just_meant": Cue(3.0, 2.9, "the earlier “{}” meant it", "chain"),
    "same_noun": Cue(1.5, 1.9, "it was earlier called “{}”", "name"),
    "same_name": Cue(3.5, 3.4, "it was earlier called “{}”", "name"),
    "recency": Cue(1.5, 1.7, "the work is recent"),
    "recency_of_located": Cue(0.7, 0.7, "the work is recent"),
    "in_latest_batch": Cue(0.0, -0.7, "the Builder has just worked there"),
    "in_latest_task": Cue(0.7, 1.0, "the last instruction led to that"),
    "just_placed": Cue(0.5, 0.5, "the Builder has only just acted"),
    "latest_batch": Cue(1.0, 1.4, "that is all of the Builder's latest work"),
    "named_recent": Cue(2.2, 1.7, "the words point to the latest work"),
    "named_other": Cue(1.5, 1.2, "the words point away from the latest work"),
    "builder_shows": Cue(2.5, 2.2, "the Builder is showing the latest work"),
    "has_room": Cue(2.0, 1.8, "there is room to build on that side of it"),
    "has_neighbour": Cue(2.0, 2.2, "a block lies on that side of it"),
    "used_as_shape": Cue(1.5, 2.1, "the line treats it as a shape"),
    "used_as_block": Cue(1.5, 1.7, "the line puts one block by it"),
    "meets_named_colour": Cue(1.5, 1.8, "it touches the other colour named"),
    "looked_at": Cue(2.5, 2.0, "the Builder is looking there"),
    "close_by": Cue(2.0, 1.9, "the Builder is close to it"),
    "in_view": Cue(1.0, 1.1, "the Builder sees all of it"),
    "looms_large": Cue(0.7, 0.7, "it is large in the view"),
}
WEIGHTS: Weights = {name: cue.weight for name, cue in CUES.items()}
