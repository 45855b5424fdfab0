"""A search's hits as cards. The browser asks for a card's scene when the card comes near the screen."""

from collections.abc import Mapping
from urllib.parse import urlencode

from mdcr_explore.analysis.filters import respelled
from mdcr_explore.corpus.discourse import relation_title
from mdcr_explore.reports.hit_context import Context, HitScene, ShownLine, contexts
from mdcr_explore.reports.search import Hit, Hits, Place
from mdcr_explore.reports.search_query import SearchQuery
from mdcr_explore.reports.statistics import annotation_flag
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.viewer.payload import Json, labelled_cells


def hit_cards(snapshot: Snapshot, query: SearchQuery, hits: Hits) -> list[Json]:
    follows = query.groups.get("follows", [])
    turns = contexts(snapshot, hits.places, follows, query.groups.get("discourse", []))
    found = zip(hits.rows, hits.places, turns, strict=True)
    return [_card(snapshot, query, hit, place, context) for hit, place, context in found]


def view_of(query: SearchQuery, hit: Hit, place: Place) -> str:
    """The viewer's query string. A search that used the discourse layer opens it, at the unit that was found."""
    groups = query.groups
    view: dict[str, object] = {"id": hit.dialogue_id}
    view |= {"mention": hit.mention_id} if hit.mention_id else {"step": hit.step}
    relations = (respelled(name, place.units) for name in groups.get("discourse", []))
    if units := [place.units[name] for name in relations if name in place.units]:
        view |= {"discourse": 1, "unit": units[0]}
    elif "correction" in groups.get("follows", []):
        view["discourse"] = 1
    return urlencode(view)


def scene_payload(scene: HitScene) -> Json:
    return {
        "pose": scene.builder,
        "blocks": labelled_cells(scene.blocks),
        "added": labelled_cells(scene.change.added),
        "removed": [block.label for block in scene.change.removed],
        "labels": scene.gold_labels,
    }


def _card(snapshot: Snapshot, query: SearchQuery, hit: Hit, place: Place, context: Context) -> Json:
    before, own, after = context
    follows = query.groups.get("follows", [])
    followers = {kind: at for kind, at in place.sequel.items() if kind in follows}
    frame, until = _frames(context, followers.get("removal"))
    return {
        "dialogue": hit.dialogue_id,
        "flag": annotation_flag(snapshot, hit.dialogue_id),
        "view": view_of(query, hit, place),
        "before": [_line(line, followers) for line in before],
        "hit": {
            "speaker": own[0].speaker,
            "isAction": own[0].is_action,
            "pieces": [(hit.before, False), (hit.hit, True), (hit.after, False)],
            "badges": [relation_title(name) for name in place.units],
        },
        "after": [_line(line, followers) for line in after],
        "scene": {"id": hit.dialogue_id, "mention": hit.mention_id, "frame": frame, "until": until},
        "example": {
            "id": hit.dialogue_id,
            "mention": hit.mention_id,
            "first": [*before, *own][0].step,
            "last": [*own, *after][-1].step,
        },
    }


def _frames(context: Context, removal: int | None) -> tuple[int, int]:
    """The scene shows the removal that was searched for, or else all the actions that the card lists after the hit."""
    actions = [line for line in context.after if line.is_action]
    if removing := [line for line in actions if line.number == removal]:
        return removing[0].frame_before, removing[0].frame_after
    frame = context.own[0].frame_after
    return (min(frame, actions[0].frame_before), actions[-1].frame_after) if actions else (frame, frame)


def _line(line: ShownLine, followers: Mapping[str, int]) -> Json:
    return {
        "speaker": line.speaker,
        "isAction": line.is_action,
        # Where annotators cut a chat line in two, the second part may start with the first one's full stop.
        "pieces": [(line.text.removeprefix(". ").removeprefix(", "), False)],
        "badges": [kind.capitalize() for kind, at in followers.items() if at == line.number],
    }
