import errno
import os
import threading

import pytest

from saucer import atomic


def fail_half_way(path):
    with atomic.writing(path) as file:
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("before", [{}, {"file": b"old"}])
def test_a_failed_write_leaves_the_folder_as_it_was_and_names_the_file(tmp_path, before):
    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(OSError, match="No space") as caught:
        fail_half_way(tmp_path / "file")
    assert caught.value.filename == str(tmp_path / "file")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("has_links", [True, False])
def test_an_exclusive_write_loses_to_a_file_that_appears_meanwhile(
    tmp_path, monkeypatch, has_links
):
    def no_links(*_):
        raise PermissionError(errno.EPERM, "This disk has no links")

    if not has_links:
        monkeypatch.setattr(os, "link", no_links)
    atomic.write(tmp_path / "first", b"mine", exclusive=True)
    with pytest.raises(FileExistsError), atomic.writing(tmp_path / "second", exclusive=True):
        (tmp_path / "second").write_bytes(b"theirs")
    found = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert found == {"first": b"mine", "second": b"theirs"}


@pytest.mark.posix
def test_permissions_links_and_pipes_are_kept(tmp_path):
    real, link, secret, pipe = (tmp_path / name for name in ("real", "link", "secret", "pipe"))
    real.touch()
    real.chmod(0o640)
    link.symlink_to(real)
    atomic.write(link, b"new")
    atomic.write(secret, b"new", private=True)
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert [path.stat().st_mode & 0o777 for path in (real, secret)] == [0o640, 0o600]

    os.mkfifo(pipe)
    writer = threading.Thread(target=atomic.write, args=(pipe, b"through"))
    writer.start()
    assert pipe.read_bytes() == b"through"
    writer.join()
