"""MSDC's files as other tools write them again."""

import json

from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.blocks import COLOURS, Move
from mdcr_explore.corpus.sources.msdc import code_of, read_annotations

CELLS = st.tuples(st.integers(-5, 5), st.integers(0, 11), st.integers(-7, 6))
MOVES = st.builds(Move, st.booleans(), st.sampled_from(list(COLOURS)), CELLS)


def read(folder, units, relations=()):
    path = folder / "layer.json"
    path.write_text(json.dumps([{"id": "C1-B1-A1", "edus": units, "relations": relations}]))
    return read_annotations([path]).of("B1-A1-C1-1")


@given(moves=st.lists(MOVES, min_size=1, max_size=5))
def test_moves_are_read_back_from_their_codes(tmp_path_factory, moves):
    units = [{"speaker": "Builder", "text": " ".join(map(code_of, moves))}]
    assert read(tmp_path_factory.getbasetemp(), units).units[0].moves == moves


def test_padded_names_and_whole_numbers_in_other_spellings_are_read(tmp_path):
    units = [{"speaker": " Architect ", "text": "go"}, {"speaker": "Builder", "text": "ok"}]
    annotation = read(tmp_path, units, [{"x": 0.0, "y": "1", "type": "Acknowledgement "}])
    assert [unit.speaker for unit in annotation.units] == ["architect", "builder"]
    assert annotation.relations == [(0, 1, "Acknowledgement")]
