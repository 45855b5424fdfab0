from mdcr_explore.reports.tours import demo_tour, tour_warnings
from mdcr_explore.store.tours import Stop, Tour


def test_stops_whose_dialogue_or_mention_is_missing_are_counted_in_one_warning(demo_workspace):
    snapshot, good = demo_workspace.snapshot(), demo_tour().stops[0]
    stops = [good, Stop("", f"id={good.dialogue_id}&mention=999"), Stop("", "id=gone")]
    assert tour_warnings(snapshot, demo_tour()) == []
    assert tour_warnings(snapshot, Tour("t", stops)) == [
        "2 of the tour's stops cannot be shown. The first is stop 2. "
        f"Dialogue {good.dialogue_id} has no mention '999'."
    ]
