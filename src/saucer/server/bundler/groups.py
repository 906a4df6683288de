"""Decides which modules share a bundle.

Every visit loads the starts: the shell's, and each game's. A start gives up to three bundles:
what it imports, itself, and what it marks with `import(/* preload */ "…")`. Of the other modules,
those that are always loaded together share a bundle.
"""

import posixpath
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence

from saucer.server.bundler.modules import Module, with_imports


def group(modules: Mapping[str, Module], starts: Sequence[str]) -> list[list[str]]:
    """Each bundle's modules, in the order in which they run."""
    keys: dict[str, Hashable] = {**_entry_points(modules)}
    for start in modules.keys() & starts:
        # A start takes only from its own folder, so that a broken game breaks nothing else.
        own = [address for address in modules if address.startswith(posixpath.dirname(start))]
        imported = with_imports([start], modules)
        preloaded = with_imports(modules[start].preloads, modules)
        keys |= {address: (start, "preloads") for address in own if address in preloaded}
        keys |= {address: (start, "imports") for address in own if address in imported}
        # The start stands apart, since it may be awaiting a module that needs its imports too.
        keys[start] = start
    groups = defaultdict(list)
    for address in modules:
        groups[keys[address]].append(address)
    return [*groups.values()]


def _entry_points(modules: Mapping[str, Module]) -> dict[str, frozenset[str]]:
    """For each module, the modules that are loaded by their own address and need it."""
    lazy = {address for module in modules.values() for address in module.lazy}
    needed_by: dict[str, set[str]] = {address: set() for address in modules}
    for address in reversed([*modules]):
        if address in lazy or not needed_by[address]:
            needed_by[address].add(address)
        for imported, _ in modules[address].imports:
            needed_by[imported] |= needed_by[address]
    return {address: frozenset(entries) for address, entries in needed_by.items()}
