"""Writes the bundles of JavaScript modules.

Each module has a block of its own in its bundle, and the bundle takes the address of its last
module. The other modules' addresses re-export from it, so that a module runs only once however it
is reached.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from saucer.server.bundler.addresses import relative, resolve
from saucer.server.bundler.groups import group
from saucer.server.bundler.modules import LAZY_IMPORT, named_in, read_modules, with_imports

_IMPORT_ALL = "const $importAll = (...paths) => Promise.all(paths.map((path) => import(path)));"


class Bundled(NamedTuple):
    bundles: dict[str, str]
    """Address → text."""
    re_exports: dict[str, str]
    unused: frozenset[str]
    """The addresses of the re-exports that no module names."""
    preloads: list[str]
    """The addresses of the bundles that every visit needs."""


def bundle_scripts(
    sources: Mapping[str, str], starts: Sequence[str], aliases: Mapping[str, str]
) -> Bundled:
    """Bundles those of the modules that it can.

    Every visit loads `starts`. `aliases` has modules imported in place of others.
    """
    writer = _Writer(sources, starts, aliases)
    modules, home = writer.modules, writer.home
    bundles = {members[-1]: "\n".join(writer.bundle(members)) for members in writer.groups}
    re_exports = {a: writer.re_export(a) for a in modules if home[a] != a}
    left = sources.keys() - modules.keys() - aliases.keys()
    named = {other for address in left for other in named_in(address, sources[address])}
    starts = [start for start in starts if start in modules]
    preloads = [
        *(bundle for start in starts for bundle in writer.needed_by([start])),
        *(bundle for start in starts for bundle in writer.needed_by(modules[start].preloads)),
    ]
    return Bundled(
        bundles, re_exports, frozenset(re_exports.keys() - named), [*dict.fromkeys(preloads)]
    )


class _Writer:
    def __init__(
        self, sources: Mapping[str, str], starts: Sequence[str], aliases: Mapping[str, str]
    ) -> None:
        self.modules = read_modules(sources, aliases)
        self.groups = group(self.modules, starts)
        self.home = {address: members[-1] for members in self.groups for address in members}
        """Each module's bundle."""

    def needed_by(self, addresses: Iterable[str]) -> list[str]:
        """The bundles that hold these modules and their imports."""
        return sorted({self.home[address] for address in with_imports(addresses, self.modules)})

    def bundle(self, members: list[str]) -> Iterator[str]:
        here = members[-1]
        # Naming even the bundles that only its imports need lets the browser fetch all at once.
        for other in self.needed_by(members):
            if other != here:
                yield f'import * as {_variable(other)}$ from "{relative(other, here)}";'
        if any(self.modules[address].lazy for address in members):
            yield _IMPORT_ALL
        for address in members:
            module = self.modules[address]
            yield f"export let {_variable(address)};\n{{"
            for imported, names in module.imports:
                home = self.home[imported]
                bundle = "" if home == here else f"{_variable(home)}$."
                yield f"const {{{names.replace(' as ', ': ')}}} = {bundle}{_variable(imported)};"
            yield self._body(address)
            yield f";{_variable(address)} = {{ {_bindings(module.exports)} }};\n}}"
        yield _exports(self.modules[here].exports, _variable(here))

    def re_export(self, address: str) -> str:
        name = _variable(address)
        exports = _exports(self.modules[address].exports, name)
        return f'import {{ {name} }} from "{relative(self.home[address], address)}";\n{exports}'

    def _body(self, address: str) -> str:
        """A module's code, with its relative addresses still starting from where it lay."""
        url = f'new URL("{relative(address, self.home[address])}", import.meta.url).href'
        body = self.modules[address].body.replace("import.meta.url", f"({url})")
        body = LAZY_IMPORT.sub(lambda call: self._lazy_import(call, address), body)
        body, imports_more = re.subn(r"(?<![\w.$])import\(", "$import(", body)
        body = re.sub(r"\n\s*\n", "\n", body)
        if imports_more:
            return f"const $import = (to) => import(new URL(to, {url}));{body}"
        return body

    def _lazy_import(self, call: re.Match[str], address: str) -> str:
        """Asks at once for every bundle that the imported module needs."""
        wanted = resolve(address, call["path"])
        if wanted not in self.modules:
            return call[0]
        here, home = self.home[address], self.home[wanted]
        loaded = self.needed_by([address])
        others = [bundle for bundle in self.needed_by([wanted]) if bundle not in [home, *loaded]]
        paths = ", ".join(json.dumps(relative(bundle, here)) for bundle in [home, *others])
        return f"$importAll({paths}).then(([bundle]) => bundle.{_variable(wanted)})"


def _bindings(names: list[str]) -> str:
    return ", ".join("default: $default" if name == "default" else name for name in names)


def _exports(names: list[str], module: str) -> str:
    """Under other names inside the bundle, where they could otherwise hide a global."""
    taken = ", ".join(f"{name}: $${name}" for name in names)
    given = ", ".join(f"$${name} as {name}" for name in names)
    return f"const {{ {taken} }} = {module};\nexport {{ {given} }};\n"


def _variable(address: str) -> str:
    return "$" + re.sub(r"\W", "_", address.removesuffix(".js").replace("/", "__"))
