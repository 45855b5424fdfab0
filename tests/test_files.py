import codecs
import json
from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.files import decode, nested_too_deeply, read_text, replacing, write_atomically

TEXT = "<word>café “au lait”</word>\r\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_read_however_it_was_saved(encoding):
    assert decode("file", TEXT.encode(encoding)) == TEXT


MESS = [
    "café",
    "Größe",
    "ÀÉÎÕÜ",
    "’",
    "€5",
    "×",
    "…",
    "\u00a0",
    "\x1b[0m",
    "!!!???",
    "<|box_end|>",
    "(1,2)",
    " ",
    "\r\n",
]
WIDER_MESS = [*MESS, "左边的方块", "Привет", "😀", "ĠĊ▁", "◁think▷", "\ufffd", "Ã©", "charset=koi8-r"]


def messy(pieces):
    return st.builds(
        lambda some, times: "".join(some) * times, st.lists(st.sampled_from(pieces)), st.integers(1, 99)
    )


def plainly_decoded(content):
    """The rule in its plainest form: a byte order mark, else zero bytes, else UTF-8, else Windows-1252."""
    encodings = ["utf-8", "cp1252"]
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif content[:64].count(0) > len(content[:64]) // 3:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := content.decode(encoding)):
                return text.lstrip("\ufeff").removesuffix("\x1a")
    return None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@given(text=messy(WIDER_MESS))
def test_messy_unicode_is_never_taken_for_another_encoding(encoding, text):
    assert decode("file", text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@given(text=messy(WIDER_MESS))
def test_messy_utf_16_needs_no_byte_order_mark(encoding, text):
    text = "dialogue_id,mention_id,output\r\n" + text
    assert decode("file", text.encode(encoding)) == text


@given(messy(MESS))
def test_messy_windows_text(text):
    assert decode("file", f"é {text}".encode("cp1252")) == f"é {text}"


@settings(max_examples=1000)
@given(
    st.sampled_from(
        [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_LE, b"+/v8"]
    ),
    st.binary(max_size=12)
    | st.builds(str.encode, st.text(), st.sampled_from(["utf-8", "utf-16-le", "utf-16-be"])),
)
def test_short_and_odd_bytes_follow_the_plain_rule(mark, content):
    expected = plainly_decoded(mark + content)
    assume(expected is not None)
    assert decode("file", mark + content) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_one_accent_at_the_end_of_a_large_file(encoding):
    text = "a,b\n" * 3_000_000 + "é"
    is_same = decode("file", text.encode(encoding)) == text
    assert is_same


def test_an_empty_file_is_empty_text():
    assert decode("file", b"") == ""


def test_a_binary_file_is_refused():
    with pytest.raises(FileError, match=r"shot\.png: not a text file"):
        decode("shot.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


@given(st.binary(max_size=80))
def test_any_bytes_give_text_or_a_plain_error(content):
    try:
        assert "\0" not in decode("file", content)
    except FileError as error:
        assert "not a text file" in str(error)


def test_unreadable_files_are_named_with_the_cause(tmp_path):
    with pytest.raises(FileError, match=r"absent\.xml: no such file"):
        read_text(tmp_path / "absent.xml", 10)
    large = tmp_path / "large.xml"
    large.write_bytes(b"x" * limits.MEGABYTE)
    assert len(read_text(large, limits.MEGABYTE)) == limits.MEGABYTE
    large.write_bytes(b"x" * 2 * limits.MEGABYTE)
    with pytest.raises(FileError, match=r"2\.0 MB; the limit is 1 MB"):
        read_text(large, limits.MEGABYTE)


@given(st.integers(0, 2 * limits.NESTING), st.text('[]{}"\\a', max_size=80))
def test_nesting_counts_brackets_outside_strings(depth, text):
    assert nested_too_deeply("[" * depth + json.dumps(text) + "]" * depth) == (depth > limits.NESTING)


def test_an_interrupted_write_leaves_the_old_file_alone(tmp_path):
    path = tmp_path / "new folder" / "notes.txt"
    write_atomically(path, "old é")
    with pytest.raises(KeyboardInterrupt), replacing(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text("utf-8") == "old é"


def test_an_impossible_write_is_a_plain_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileError, match="cannot be written"):
        write_atomically(tmp_path / "file" / "below", b"")
