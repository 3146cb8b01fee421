import codecs

import pytest

from huntbox.core.errors import BadInput
from huntbox.storage.text import read_text

TEXT = "Seán,1\nB,2\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_reads_the_same(tmp_path, encoding, line_end):
    path = tmp_path / "file"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(path, "level") == TEXT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Σοφία\nPlayer,1,2,3\n", "utf-8"),
        ("½ € © ∑∫√≤ 🐞\n", "utf-8"),
        ("# coding: cp1252\n# é\n", "utf-8"),
        ("Café,1\nB,2\n\n", "cp1252"),
        ("\ufeffé\n", "utf-16-be"),
        ("one\n\ufefftwo\n\x1a", "utf-8"),
    ],
)
def test_short_or_odd_text_is_not_taken_for_another_encoding(tmp_path, text, encoding):
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "file", "level") == text.replace("\ufeff", "").rstrip("\x1a")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (bytes(100), "not a text file"),
        (codecs.BOM_UTF16_LE + b"A", "not a text file"),
        (codecs.BOM_UTF8 + TEXT.encode("cp1252"), "not a text file"),
        (b"x" * 101, "larger than"),
    ],
)
def test_bad_files_are_refused_by_name(tmp_path, data, cause):
    path = tmp_path / "file"
    path.write_bytes(data)
    with pytest.raises(BadInput, match=cause) as refusal:
        read_text(path, "level", limit=100)
    assert str(refusal.value).startswith(str(path))


def test_a_file_of_exactly_the_limit_is_read(tmp_path):
    (tmp_path / "file").write_bytes(b"x" * 100)
    assert len(read_text(tmp_path / "file", "level", limit=100)) == 100


def test_a_folder_and_a_missing_file_are_told_apart(tmp_path):
    with pytest.raises(BadInput, match="is a folder"):
        read_text(tmp_path, "level")
    with pytest.raises(BadInput, match="no such file"):
        read_text(tmp_path / "gone", "level")
