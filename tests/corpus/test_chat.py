from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.chat import align_chat
from mdcr_explore.corpus.talk import ChatLine, Talk

sentences = st.lists(st.sampled_from(["ok", "okay", "no", "now", "red", "?"]), min_size=1, max_size=4)


def align(tokens, texts):
    words = Talk(tokens, [token.startswith("added ") for token in tokens])
    return align_chat(words, [ChatLine("builder", text, frame) for frame, text in enumerate(texts)])


def test_case_tokenisation_and_actions_do_not_matter():
    alignment = align(["do", "n't", "!", "added red@0,0,0", "ok"], ["Don't!", "OK"])
    assert {position: line.frame for position, line in alignment.line_at.items()} == {0: 0, 1: 0, 2: 0, 4: 1}


def test_a_lost_line_does_not_match_a_later_echo():
    alignment = align(["go", "stack", "them", "ok"], ["go", "ok", "stack them", "ok"])
    assert [(line.frame, position) for line, position in alignment.missing] == [(1, 0)]
    assert alignment.line_at[3].frame == 3


def test_a_lost_first_line_follows_no_word():
    assert [position for _, position in align(["go"], ["hello", "go"]).missing] == [None]


@given(st.lists(st.tuples(sentences, st.booleans()), max_size=12))
def test_every_word_finds_a_line_in_order_whichever_lines_are_lost(lines):
    tokens = [token for sentence, kept in lines if kept for token in sentence]
    alignment = align(tokens, [" ".join(sentence) for sentence, _ in lines])
    assert sorted(alignment.line_at) == list(range(len(tokens)))
    frames = [alignment.line_at[position].frame for position in range(len(tokens))]
    assert frames == sorted(frames)
    assert sorted({*frames, *(line.frame for line, _ in alignment.missing)}) == list(range(len(lines)))
