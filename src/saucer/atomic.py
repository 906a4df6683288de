"""Writes a file whole or not at all. Every file that Saucer writes for a user goes through here."""

import errno
import os
import secrets
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def write(path: Path, data: bytes, *, private: bool = False, exclusive: bool = False) -> None:
    with writing(path, private=private, exclusive=exclusive) as file:
        file.write(data)


@contextmanager
def writing(path: Path, *, private: bool = False, exclusive: bool = False) -> Iterator[BinaryIO]:
    """A draft that becomes `path` once the block has ended and its data is on disk.

    Only its owner can read a `private` file. An `exclusive` one never replaces another, and raises
    `FileExistsError`. After any failure, `path` is as it was and the draft is gone.
    """
    if path.exists() and not (exclusive or path.is_file()):
        # A pipe or a device, such as /dev/stdout, cannot be replaced.
        with path.open("wb") as device:
            yield device
        return
    target = path.resolve()
    draft = target.with_name(f".saucer-{secrets.token_hex(6)}")
    try:
        _check_may_write(path, exclusive)
        mode = 0o600 if private else 0o666
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            _sync(file.fileno())
        if target.exists() and not private:
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        (_move_exclusively if exclusive else os.replace)(draft, target)
        _sync_folder(target.parent)
    except OSError as error:
        if error.errno is not None and error.filename in (None, draft, str(draft)):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def _check_may_write(path: Path, exclusive: bool) -> None:
    """Renaming would succeed even over a read-only file."""
    if exclusive and (path.exists() or path.is_symlink()):
        raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _move_exclusively(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)
    except FileExistsError:
        raise
    except OSError:
        # FAT, as on most USB sticks, has no links.
        _check_may_write(target, exclusive=True)
        draft.replace(target)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the disk's cache. Some network disks refuse the full one.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Makes the new name durable, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
