"""Reads what a JavaScript module imports and exports.

Only the forms of `import` and `export` in the patterns below are understood. A module that has
any other, or lies on a cycle, cannot be bundled, and neither can whatever imports it.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from saucer.server.bundler.addresses import resolve

LAZY_IMPORT = re.compile(r'(?<![\w.$])import\((?P<preload>/\* preload \*/ )?"(?P<path>\.[^"]+)"\)')

_DOC_COMMENT = re.compile(r"/\*\*\s.*?\*/", re.DOTALL)
_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.MULTILINE)
_EXPORT_DEFAULT = re.compile(r"^export default (?!(?:class|(?:async )?function) \w)", re.MULTILINE)
_ANY_OTHER = re.compile(r"^\s*(?:export\b|import[\s{*\"'])", re.MULTILINE)
_ANY_IMPORT = re.compile(r"\b(?:from|import)[\s(]*(?:/\*.*?\*/ )?[\"'](\.[^\"']+)")


@dataclass(frozen=True)
class Module:
    imports: list[tuple[str, str]]
    """The address of each module that it imports, and the names that it takes from it."""
    exports: list[str]
    body: str
    lazy: frozenset[str]
    """The addresses that it gives to `import()`."""
    preloads: frozenset[str]
    """Those of them that are marked `/* preload */`."""


def read_modules(sources: Mapping[str, str], aliases: Mapping[str, str]) -> dict[str, Module]:
    """Those that can be bundled, each after those that it imports."""
    parsed = {a: module for a in sources if (module := _parse(a, sources[a], aliases))}
    ordered: dict[str, Module] = {}

    def is_ready(module: Module) -> bool:
        return all(
            address in ordered and set(_taken(names)) <= set(ordered[address].exports)
            for address, names in module.imports
        )

    while ready := {a: m for a, m in parsed.items() if a not in ordered and is_ready(m)}:
        ordered |= ready
    return ordered


def with_imports(addresses: Iterable[str], modules: Mapping[str, Module]) -> set[str]:
    """These modules, and all that must run before them."""
    reached = modules.keys() & addresses
    for address in reversed([*modules]):
        if address in reached:
            reached |= {imported for imported, _ in modules[address].imports}
    return reached


def named_in(address: str, source: str) -> set[str]:
    """The addresses that a module imports in any form, even one that is not understood."""
    return {resolve(address, path) for path in _ANY_IMPORT.findall(_DOC_COMMENT.sub("", source))}


def _parse(address: str, source: str, aliases: Mapping[str, str]) -> Module | None:
    """None if it is not understood. One that neither imports nor exports may be a plain script."""
    code = _DOC_COMMENT.sub("", source)
    found = [(resolve(address, path), names) for names, path in _IMPORT.findall(code)]
    imports = [(aliases.get(other, other), names) for other, names in found]
    body, has_default = _EXPORT_DEFAULT.subn("const $default = ", _IMPORT.sub("", code))
    exports = _EXPORT.findall(body) + ["default"] * has_default
    body = _EXPORT.sub("", body)
    if not (imports or exports) or _ANY_OTHER.search(body):
        return None
    lazy = [(resolve(address, path), mark) for mark, path in LAZY_IMPORT.findall(body)]
    preloads = frozenset(other for other, mark in lazy if mark)
    return Module(imports, exports, body, frozenset(other for other, _ in lazy), preloads)


def _taken(names: str) -> list[str]:
    """The exported names in "a, b as c"."""
    return [name.split()[0] for name in names.split(",") if name.strip()]
