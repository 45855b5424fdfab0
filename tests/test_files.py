import json

import pytest
from hypothesis import given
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
