"""Joins the page's many small files into a few, since each request costs a round trip.

This runs in the server, so that the page needs no build step and no Node. Modules that are always
loaded together become one bundle, in which each has a block of its own. The bundle takes the
address of its last module, so `import()` works as it is written. The other modules' addresses
re-export from it, so that a module runs only once however it is reached.

Only the forms of `import` and `export` in the patterns below are understood. A module that has
any other, or lies on a cycle, is left as it is, and so is whatever imports it.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

_DOC_COMMENT = re.compile(r"/\*\*\s.*?\*/", re.DOTALL)
_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.MULTILINE)
_EXPORT_DEFAULT = re.compile(r"^export default (?!(?:class|(?:async )?function) \w)", re.MULTILINE)
_ANY_OTHER = re.compile(r"^\s*(?:export\b|import[\s{*\"'])", re.MULTILINE)
_ANY_IMPORT = re.compile(r"\b(?:from|import)\s*[\"'](\.[^\"']+)")
_LAZY_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_STYLE_IMPORT = re.compile(r'^@import url\("([\w./-]+)"\)(?: layer\((\w+)\))?;$', re.MULTILINE)
_STYLE_URL = re.compile(r'(?<=url\(")[\w.][\w./-]*(?="\))')


class Bundled(NamedTuple):
    bundles: dict[str, str]
    """Address → text."""
    re_exports: dict[str, str]
    unused: frozenset[str]
    """The addresses of the re-exports that no module names."""


@dataclass(frozen=True)
class _Module:
    imports: list[tuple[str, str]]
    """The address of each module that it imports, and the names that it takes from it."""
    exports: list[str]
    body: str


def bundle_scripts(sources: Mapping[str, str], start: str, aliases: Mapping[str, str]) -> Bundled:
    """Bundles those of the modules that it can.

    Every page loads `start` first. `aliases` has modules imported in place of others.
    """
    code = {address: _DOC_COMMENT.sub("", source) for address, source in sources.items()}
    modules = _imports_first({a: m for a in code if (m := _parse(a, code[a], aliases))})
    lazy = {_resolve(a, path) for a in code for path in _LAZY_IMPORT.findall(code[a])}
    groups = _loaded_together(modules, lazy, start)
    home = {address: group[-1] for group in groups for address in group}
    bundles = {group[-1]: "\n".join(_bundle(group, modules, home)) for group in groups}
    re_exports = {a: _re_export(a, modules[a], home[a]) for a in modules if home[a] != a}
    left = code.keys() - modules.keys() - aliases.keys()
    imported = lazy | {_resolve(a, path) for a in left for path in _ANY_IMPORT.findall(code[a])}
    return Bundled(bundles, re_exports, frozenset(re_exports.keys() - imported))


def bundle_styles(address: str, sources: Mapping[str, str]) -> str:
    """A style sheet, with those that it imports written into it."""

    def inline(found: re.Match[str]) -> str:
        other, layer = _resolve(address, found[1]), found[2]
        if other == address or other not in sources:
            return found[0]
        rules = bundle_styles(other, {a: text for a, text in sources.items() if a != address})
        rules = _STYLE_URL.sub(lambda url: _relative(_resolve(other, url[0]), address), rules)
        return f"@layer {layer} {{\n{rules}}}" if layer else rules

    return _STYLE_IMPORT.sub(inline, sources[address])


def _parse(address: str, code: str, aliases: Mapping[str, str]) -> _Module | None:
    """None if it is not understood. One that neither imports nor exports may be a plain script."""
    found = [(_resolve(address, path), names) for names, path in _IMPORT.findall(code)]
    imports = [(aliases.get(other, other), names) for other, names in found]
    body, has_default = _EXPORT_DEFAULT.subn("const $default = ", _IMPORT.sub("", code))
    exports = _EXPORT.findall(body) + ["default"] * has_default
    body = _EXPORT.sub("", body)
    understood = (imports or exports) and not _ANY_OTHER.search(body)
    return _Module(imports, exports, body) if understood else None


def _imports_first(modules: Mapping[str, _Module]) -> dict[str, _Module]:
    """Each module after those that it imports. One whose imports cannot all be met is left out."""
    ordered: dict[str, _Module] = {}

    def is_ready(module: _Module) -> bool:
        return all(
            address in ordered and set(_taken(names)) <= set(ordered[address].exports)
            for address, names in module.imports
        )

    while ready := {a: m for a, m in modules.items() if a not in ordered and is_ready(m)}:
        ordered |= ready
    return ordered


def _taken(names: str) -> list[str]:
    """The exported names in "a, b as c"."""
    return [name.split()[0] for name in names.split(",") if name.strip()]


def _loaded_together(modules: Mapping[str, _Module], lazy: set[str], start: str) -> list[list[str]]:
    """Groups the modules by the entry points that need them."""
    needed_by: dict[str, set[str]] = {address: set() for address in modules}
    for address in reversed([*modules]):
        if address in lazy or not needed_by[address]:
            needed_by[address].add(address)
        for imported, _ in modules[address].imports:
            needed_by[imported] |= needed_by[address]
    groups: dict[frozenset[str], list[str]] = {}
    for address, entries in needed_by.items():
        # All that the start needs is there before any other entry point asks. The start itself
        # stands apart, since it may be awaiting a module that needs those too.
        is_common = start in entries and address != start
        groups.setdefault(frozenset(() if is_common else entries), []).append(address)
    return [*groups.values()]


def _bundle(
    group: list[str], modules: Mapping[str, _Module], home: Mapping[str, str]
) -> Iterator[str]:
    here = group[-1]
    # Naming even the bundles that only its imports need lets the browser fetch all at once.
    for other in _needed(group, modules, home):
        yield f'import * as {_variable(other)}$ from "{_relative(other, here)}";'
    for address in group:
        module = modules[address]
        yield f"export let {_variable(address)};\n{{"
        for imported, names in module.imports:
            bundle = "" if home[imported] == here else f"{_variable(home[imported])}$."
            yield f"const {{{names.replace(' as ', ': ')}}} = {bundle}{_variable(imported)};"
        yield _at_own_address(module.body, _relative(address, here))
        yield f";{_variable(address)} = {{ {_bindings(module.exports)} }};\n}}"
    yield _exports(modules[here].exports, _variable(here))


def _needed(group: list[str], modules: Mapping[str, _Module], home: Mapping[str, str]) -> list[str]:
    reached = set(group)
    for address in reversed([*modules]):
        if address in reached:
            reached |= {imported for imported, _ in modules[address].imports}
    return sorted({home[address] for address in reached} - {group[-1]})


def _at_own_address(body: str, path: str) -> str:
    """Makes a module's relative addresses start from where it lay."""
    url = f'new URL("{path}", import.meta.url).href'
    body = re.sub(r"\n\s*\n", "\n", body.replace("import.meta.url", f"({url})"))
    body, is_lazy = re.subn(r"(?<![\w.$])import\(", "$import(", body)
    return f"const $import = (to) => import(new URL(to, {url}));{body}" if is_lazy else body


def _re_export(address: str, module: _Module, bundle: str) -> str:
    name = _variable(address)
    exports = _exports(module.exports, name)
    return f'import {{ {name} }} from "{_relative(bundle, address)}";\n{exports}'


def _bindings(names: list[str]) -> str:
    return ", ".join("default: $default" if name == "default" else name for name in names)


def _exports(names: list[str], module: str) -> str:
    """Under other names inside the bundle, where they could otherwise hide a global."""
    taken = ", ".join(f"{name}: $${name}" for name in names)
    given = ", ".join(f"$${name} as {name}" for name in names)
    return f"const {{ {taken} }} = {module};\nexport {{ {given} }};\n"


def _variable(address: str) -> str:
    return "$" + re.sub(r"\W", "_", address.removesuffix(".js").replace("/", "__"))


def _resolve(address: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(address), path))


def _relative(address: str, seen_from: str) -> str:
    return "./" + posixpath.relpath(f"/{address}", f"/{posixpath.dirname(seen_from)}")
