"""Addresses within the page's folder, and the relative paths between them."""

import posixpath


def resolve(address: str, path: str) -> str:
    """The address that a path names, when it stands in the file at `address`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(address), path))


def relative(address: str, seen_from: str) -> str:
    return "./" + posixpath.relpath(f"/{address}", f"/{posixpath.dirname(seen_from)}")
