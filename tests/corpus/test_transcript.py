from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.chat import align_chat
from mdcr_explore.corpus.talk import ChatLine, Talk, Turn
from mdcr_explore.corpus.transcript import Timeline, cut_lines, read_utterances

ACTION = "added red@0,0,0"


def lines_of(tokens, spans, chat=()):
    """`spans` are the positions and the stated frame of each utterance."""
    turns = [
        Turn(f"u{index}", list(positions), frame=frame) for index, (positions, frame) in enumerate(spans)
    ]
    talk = Talk(tokens, [token == ACTION for token in tokens], turns)
    timeline = Timeline(talk, align_chat(talk, list(chat)).line_at)
    return cut_lines(talk, read_utterances(talk, timeline), timeline, [])


def test_a_part_without_an_image_takes_the_frame_of_its_chat_line():
    chat = [ChatLine("builder", "hi", 0), ChatLine("architect", "good, go on", 6)]
    lines = lines_of(["hi", "good", ",", "go", "on"], [([0], 0), ([1, 2], None), ([3, 4], 5)], chat)
    assert [line.frame for line in lines] == [0, 5, 5]


def test_without_a_log_it_takes_the_frame_before_it():
    lines = lines_of(["hi", ACTION, "good"], [([0], 3), ([2], None)])
    assert [(line.frame, line.step) for line in lines] == [(3, 0), (4, 0), (4, 1)]


def test_a_stray_full_stop_is_no_step_but_a_whole_loose_line_is():
    chat = [ChatLine("builder", "hi.", 0), ChatLine("architect", "hello", 1)]
    lines = lines_of(["hi", ".", "hello"], [([0], 0)], chat)
    assert [(line.start, line.end, line.utterance_id) for line in lines] == [(0, 2, "u0"), (2, 3, None)]
    assert (lines[1].speaker, lines[1].frame) == ("architect", 1)


@given(
    st.lists(st.sampled_from(["go", ".", ACTION]), min_size=12, max_size=12),
    st.lists(st.tuples(st.sets(st.integers(0, 11), min_size=1).map(sorted), st.none() | st.integers(0, 9))),
)
def test_every_word_is_in_one_line_however_utterances_overlap(tokens, spans):
    lines = lines_of(tokens, spans)
    assert [(p, line.is_action) for line in lines for p in range(line.start, line.end)] == [
        (position, token == ACTION) for position, token in enumerate(tokens)
    ]
    steps = [line.step for line in lines if not line.is_action]
    assert steps == list(range(len(steps)))
