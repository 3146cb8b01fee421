import os

import pytest

from huntbox.core.errors import BadInput
from huntbox.storage.output import check_outputs, text_cell, text_output, write_text

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and /dev")


def test_a_failure_leaves_the_old_file_whole_and_no_temporary_file(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), text_output(path) as file:
        file.write("new")
        raise KeyboardInterrupt
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_text_is_utf8_with_lf(tmp_path):
    write_text(tmp_path / "out", "é\n")
    assert (tmp_path / "out").read_bytes() == b"\xc3\xa9\n"


@posix
def test_a_link_and_a_mode_survive(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(mode=0o600)
    link.symlink_to(target)
    write_text(link, "new")
    assert (link.is_symlink(), target.read_text()) == (True, "new")
    assert target.stat().st_mode & 0o777 == 0o600


@posix
def test_a_pipe_is_written_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_text(pipe, "new")
    assert (os.read(reader, 10), pipe.is_fifo()) == (b"new", True)
    os.close(reader)


@posix
def test_an_input_is_never_an_output_even_through_a_link(tmp_path):
    level = tmp_path / "level"
    level.touch()
    (tmp_path / "alias").hardlink_to(level)
    with pytest.raises(BadInput, match="also an input"):
        check_outputs([tmp_path / "alias"], [None, level])


@pytest.mark.parametrize(
    ("names", "cause"),
    [(["a", "a"], "another output"), (["."], "folder"), (["gone/a"], "does not exist")],
)
def test_unusable_outputs_are_refused_before_any_work(tmp_path, names, cause):
    with pytest.raises(BadInput, match=cause):
        check_outputs([tmp_path / name for name in names])
    assert not list(tmp_path.iterdir())


def test_a_formula_stays_text():
    assert [text_cell(text) for text in ("=1+1", " @x", "bot")] == ["'=1+1", "' @x", "bot"]
