"""Finds the tours on offer: the workspace's own, the demo's, and the tour of Overview's examples.

The last two are never stored, so a read-only server has them too. A stored tour hides one of the same name.
"""

from urllib.parse import parse_qsl

from mdcr_explore.corpus.decisions import PUBLISHED
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import NotFoundError
from mdcr_explore.reports.ready_tours import EXAMPLES_TOUR, tour_of_examples
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tour_files import tour_from_json
from mdcr_explore.store.tours import Stop, Tour
from mdcr_explore.store.workspace import Workspace


def demo_tour() -> Tour:
    path = DEMO_ROOT / "tour.json"
    return tour_from_json(path.name, path.read_bytes())


def tour_names(workspace: Workspace, snapshot: Snapshot) -> list[str]:
    demo = [demo_tour().name] if snapshot.is_demo else []
    examples = [EXAMPLES_TOUR] if snapshot.corpus.annotated_ids else []
    return list(dict.fromkeys([*workspace.bookmarks.tour_names(), *demo, *examples]))


def find_tour(workspace: Workspace, snapshot: Snapshot | None, name: str) -> Tour:
    if name in workspace.bookmarks.tour_names():
        return Tour(name, [Stop(stop.caption, stop.view) for stop in workspace.bookmarks.in_tour(name)])
    if snapshot and snapshot.is_demo and (tour := demo_tour()).name == name:
        return tour
    if snapshot and snapshot.corpus.annotated_ids and name == EXAMPLES_TOUR:
        return tour_of_examples(snapshot)
    raise NotFoundError(f"There is no tour named '{name[:100]}'.")


def tour_gold(workspace: Workspace, tour: Tour) -> str | None:
    """Chooses the one gold that an exported file can hold: that of the first known coder whom a stop names."""
    named = [gold for gold in tour.golds if gold != PUBLISHED]
    return next((gold for gold in named if gold in workspace.decisions.coders()), None)


def other_gold_warnings(tour: Tour, coder: str | None) -> list[str]:
    """Warns of stops that were saved under another gold than the one that the tour's file holds."""
    held = f"the gold corrected by {coder}" if coder else "the published gold"
    others = ", ".join(f"'{gold}'" for gold in tour.golds if gold != (coder or PUBLISHED))
    return [f"The file holds only {held}, and shows it at the stops saved under {others} too."] * bool(others)


def tour_warnings(snapshot: Snapshot, tour: Tour) -> list[str]:
    gone = [run for run in tour.runs if run not in snapshot.runs]
    warnings = [f"The tour shows a run '{run}', which this workspace lacks." for run in gone]
    snapshot.corpus.read_ahead(filter(snapshot.corpus.has_dialogue, (s.dialogue_id for s in tour.stops)))
    absences = [
        (number, why) for number, stop in enumerate(tour.stops, 1) if (why := _absence(snapshot, stop))
    ]
    if absences:
        number, why = absences[0]
        warnings.append(
            f"{len(absences)} of the tour's stops cannot be shown. The first is stop {number}. {why}"
        )
    return warnings


def _absence(snapshot: Snapshot, stop: Stop) -> str | None:
    try:
        dialogue = snapshot.corpus.dialogue(stop.dialogue_id)
        if mention_id := dict(parse_qsl(stop.view)).get("mention"):
            mention_named(dialogue, mention_id)
    except NotFoundError as error:
        return str(error)
    return None
