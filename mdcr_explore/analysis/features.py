"""Features that make a mention easy or hard: its place in the discourse and its scene."""

from statistics import fmean
from typing import NamedTuple

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.scene.camera import Camera
from mdcr_explore.scene.frame_view import FrameView
from mdcr_explore.scene.grounding import gold_fault
from mdcr_explore.scene.visibility import hidden_share


class SceneFeatures(NamedTuple):
    hidden_share: float | None = None
    cut_off_share: float | None = None
    camera_distance: float | None = None
    distractors: int | None = None
    same_colour_distractors: int | None = None
    gold_fault: str | None = None


class History(NamedTuple):
    """Counts of what was said and done up to and including the mention's line."""

    architect_utterances: int
    builder_utterances: int
    add_actions: int
    remove_actions: int


def givenness_of(mention: Mention) -> str:
    """Returns old, bridging, new or other. A mention that is both old and bridging counts as old."""
    if mention.reference == "old":
        return "old"
    if mention.is_marked_bridging:
        return "bridging"
    return "new" if mention.reference == "new" else "other"


def antecedent_distance(dialogue: Dialogue, mention: Mention) -> int | None:
    """Counts the utterances to the nearest antecedent. Bridging links count only if the mention has no other kind."""
    links = dialogue.coreference.links_from(mention)
    links = [link for link in links if link.kind != "bridging"] or links
    steps = (dialogue.line_of(link.antecedent).step - dialogue.line_of(mention).step for link in links)
    return min(map(abs, steps), default=None)


def scene_features(mention: Mention, view: FrameView | None) -> SceneFeatures:
    if view is None:
        return SceneFeatures()
    boxed = [block for block in mention.gold if block.box]
    labels = [block.label for block in boxed if block.label]
    members = [view.by_label[label] for label in labels if label in view.by_label]
    faults = {gold_fault(block, view) for block in boxed}
    others = [view.by_label[label].block for label in view.visible if label not in labels]
    colours = {block.colour for block in boxed}
    camera = Camera(view.pose)
    return SceneFeatures(
        hidden_share=hidden_share(view, labels) if members else None,
        cut_off_share=fmean(member.cut_off_share for member in members) if members else None,
        camera_distance=fmean(camera.distance_to(member.block.cell) for member in members)
        if members
        else None,
        distractors=len(others),
        same_colour_distractors=sum(block.colour in colours for block in others),
        gold_fault="hidden" if "hidden" in faults else "inflated" if "inflated" in faults else "none",
    )


def history_of(dialogue: Dialogue, mention: Mention) -> History:
    end = dialogue.line_of(mention).end
    speakers = [utterance.speaker for utterance in dialogue.utterances if utterance.positions[0] < end]
    verbs = [action.verb for action in dialogue.actions if action.position < end]
    return History(
        speakers.count("architect"), speakers.count("builder"), verbs.count("added"), verbs.count("removed")
    )
