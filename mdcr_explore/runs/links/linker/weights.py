"""What each cue is worth, and how a reason words it. `python -m tools.linker.fit` writes the numbers."""

from collections.abc import Mapping
from typing import NamedTuple

Weights = Mapping[str, float]


class Cue(NamedTuple):
    weight: float
    """In log odds."""
    wording: str


NEW_BY_FORM = {
    "new_person": Cue(-1.5, "nobody has mentioned this person yet"),
    "new_it": Cue(0.3, "nothing just mentioned fits well enough"),
    "new_they": Cue(-0.1, "no group just mentioned fits well enough"),
    "new_pointer": Cue(1.4, "such words often point at the scene"),
    "new_place": Cue(2.4, "a place is seldom mentioned twice"),
    "new_colour": Cue(0.2, "the colour is named afresh"),
    "new_number": Cue(0.8, "the number is named afresh"),
    "new_side": Cue(0.0, "the side is named afresh"),
    "new_definite": Cue(2.5, "nothing earlier fits the description well enough"),
    "new_indefinite": Cue(2.2, "the words introduce something"),
    "new_bare": Cue(1.7, "nothing in the words points back"),
}
"""The cues that give each form of mention its starting odds of being new."""

_NEW = {
    "request": Cue(1.2, "the Architect is asking for something to be built"),
    "builder_shows": Cue(1.2, "the Builder is showing something in the scene"),
    "idiom": Cue(1.7, "it is part of a set phrase, or means an action"),
    "pronoun_as_landmark": Cue(-0.7, "the pronoun is a landmark"),
    "pronoun_in_instruction": Cue(-0.8, "the pronoun opens an instruction"),
    "stands_alone": Cue(1.0, "the word stands alone, and may mean new blocks"),
    "contrast": Cue(0.8, "the words set it apart from an earlier one"),
    "self_contained": Cue(1.2, "the description is complete in itself"),
    "names_part": Cue(0.5, "the words name a side or a part"),
    "counted": Cue(1.1, "the words count things"),
    "demonstrative": Cue(-0.6, "the words point"),
}
_IDENTITY = {
    "same_person": Cue(1.5, "both mean the same person, given who is speaking"),
    # Pronouns
    "in_focus": Cue(0.4, "that is the object in focus"),
    "outermost": Cue(0.6, "that was a main phrase just before"),
    "pronoun_again": Cue(1.2, "one pronoun follows another"),
    "answer": Cue(0.9, "it answers what the other speaker pointed at"),
    "built_landmark": Cue(0.6, "the Builder's latest work is the usual landmark"),
    "pronoun_distance": Cue(-0.8, "that is too far back for a pronoun"),
    "no_object": Cue(-1.8, "that is not made of blocks"),
    # Colours, numbers and sides
    "same_word": Cue(2.2, "the word is the same"),
    "both_modifiers": Cue(2.0, "both qualify a noun"),
    "repeated_word": Cue(1.0, "the word keeps coming back"),
    "colour_to_remove": Cue(1.4, "the colour names blocks that are to be removed"),
    "other_spelling": Cue(-1.4, "it is written differently"),
    "word_distance": Cue(-0.5, "that was some lines ago"),
    # Descriptions
    "same_words": Cue(1.6, "the words are the same"),
    "similar_words": Cue(1.9, "many of the words are the same"),
    "same_name": Cue(1.6, "the noun is the same"),
    "same_setting": Cue(1.4, "the scene has only one of those"),
    "same_colour": Cue(1.2, "the colours agree"),
    "built_colour": Cue(0.6, "the Builder built that in this colour"),
    "built_otherwise": Cue(-0.6, "the Builder built that in another colour"),
    "same_count": Cue(0.4, "the count is the same"),
    "nothing_added": Cue(1.2, "the words add nothing to what was said of it"),
    "latest_fit": Cue(0.9, "that is the latest thing to fit the description"),
    "not_built_yet": Cue(0.7, "the Builder has not yet acted on that, so it may be said again"),
    "topic": Cue(1.0, "that has been a topic"),
    "description_distance": Cue(-0.8, "that was some lines ago"),
    "other_colour": Cue(-1.7, "the colours differ"),
    "other_count": Cue(-0.6, "the counts differ"),
    "other_side": Cue(-1.4, "the two are not said to be on the same side"),
    # Several forms
    "other_number": Cue(-2.0, "one is singular and the other plural"),
    "own_landmark": Cue(-0.8, "a thing is not placed against itself"),
    "same_line": Cue(-0.9, "one line seldom names a thing twice"),
}
_BRIDGING = {
    "other_person": Cue(0.3, "both mean the speakers, or one of them"),
    "next_colour": Cue(4.2, "that was the colour before this one"),
    "next_number": Cue(2.2, "that was the number before this one"),
    "next_side": Cue(1.2, "that was the side before this one"),
    "more_blocks": Cue(1.0, "those were the last blocks mentioned"),
    "next_of_kind": Cue(1.6, "that was the last of its kind"),
    "next_request": Cue(0.3, "that was the request before this one"),
    "shared_noun": Cue(0.9, "they share a noun"),
    "shared_colour": Cue(1.7, "they share a colour"),
    "both_sides": Cue(0.6, "both name a side"),
    "part_of_shape": Cue(0.5, "the words name a part, and that has parts"),
    "one_of_group": Cue(0.5, "the words pick blocks out of a group"),
    "latest_object": Cue(0.4, "that was the last object mentioned"),
    "latest_work": Cue(0.5, "the Builder has just built that"),
    "shown_in_reply": Cue(0.6, "it points at something in reply to that"),
    "unshared_colour": Cue(-1.1, "the colours differ"),
    "other_role": Cue(-0.7, "only one of them qualifies a noun"),
    "bridge_distance": Cue(-0.4, "that was some lines ago"),
    "bridge_in_line": Cue(-0.7, "that is in the same line"),
    # No link
    "unrelated": Cue(2.9, "most new things are related to nothing"),
    "unrelated_pronoun": Cue(1.5, "it is a pronoun"),
    "own_anchor": Cue(1.0, "the words say what it belongs to"),
    "inside_another": Cue(0.4, "it is part of a longer phrase"),
    "needs_anchor": Cue(-1.1, "the words compare it with something"),
}
CUES = NEW_BY_FORM | _NEW | _IDENTITY | _BRIDGING
WEIGHTS: Weights = {name: cue.weight for name, cue in CUES.items()}
