"""Bundled modules do just what their sources do. Node runs both."""

import subprocess

import pytest

from saucer import registry
from saucer.server.bundler.scripts import bundle_scripts
from saucer.server.bundler.styles import bundle_styles
from saucer.server.page import build, read_sources, web_folders
from tests.support.programs import need

OWN = 'export const load = () => import("./lazy.js");\n'
MARKED = "open = await import(/* preload */ "
SOURCES = {
    "app.js": """
import { count, where as place } from "./core/counter.js";
/** @type {import("./types.js").Nothing} */
const open = await import("./pages/one.js");
const name = "two";
const two = await import(`./pages/${name}.js`);
const again = await import("./core/counter.js");
console.log(count(), open.default(), await two.later(), again.count(), place.split("/").slice(-2));
console.log([open, two, again].flatMap(Object.keys).filter((key) => !key.startsWith("$")).sort());
""",
    "core/counter.js": """
console.log("counter", typeof open);
let counted = 0;
export const where = import.meta.url;
export function count() {
  return ++counted;
}
""",
    "pages/one.js": """
import {
  count,
} from "../core/counter.js";
import { Shared } from "./shared.js";
export default function () {
  return [count(), Shared.name];
}
""",
    "pages/two.js": """
import { Shared } from "./shared.js";
import { load } from "./parts/own.js";
export async function later() {
  return [Shared.name, (await load()).unused];
}
""",
    "pages/shared.js": 'console.log("shared");\nexport class Shared {}\n',
    "pages/parts/own.js": OWN,
    "pages/parts/lazy.js": 'console.log("lazy");\nexport const unused = "used";\n',
}


def run(folder, modules):
    for address, text in (modules | {"package.json": '{"type": "module"}'}).items():
        (folder / address).parent.mkdir(parents=True, exist_ok=True)
        (folder / address).write_text(text)
    return subprocess.check_output([need("node"), folder / "app.js"], text=True)


@pytest.mark.posix
@pytest.mark.parametrize(
    ("change", "left_alone"),
    [
        ({}, set()),
        ({"app.js": SOURCES["app.js"].replace("open = await import(", MARKED)}, set()),
        (
            {"pages/parts/own.js": OWN.replace("const", "let")},
            {"pages/parts/own.js", "pages/two.js"},
        ),
        (
            {"pages/parts/own.js": 'import { later } from "../two.js";\n' + OWN},
            {"pages/parts/own.js", "pages/two.js"},
        ),
    ],
    ids=["plain", "preloaded", "another form of export", "a cycle"],
)
def test_each_module_runs_once_in_its_order_and_at_its_own_address(tmp_path, change, left_alone):
    sources = SOURCES | change
    bundles, re_exports, unused, _ = bundle_scripts(sources, ["app.js"], {})
    assert sources.keys() - bundles.keys() - re_exports.keys() == left_alone
    assert ("pages/parts/own.js" in unused) == (not left_alone)
    expected = run(tmp_path / "sources", sources)
    assert "[ 2, 'Shared' ] [ 'Shared', 'used' ] 3" in expected
    assert run(tmp_path / "bundled", sources | bundles | re_exports) == expected


def test_a_start_and_what_it_marks_are_preloaded_and_a_game_keeps_its_modules_apart():
    def module(*imports, then=""):
        lines = [f'import {{ it as it{n} }} from "{path}";' for n, path in enumerate(imports)]
        return "\n".join([*lines, f"export const it = [{then}];"])

    marked = 'import(/* preload */ "./one.js"), import(/* preload */ "./two.js")'
    sources = {
        "web/app.js": module("./dom.js", then=f'{marked}, import("./late.js")'),
        **{f"web/{name}.js": module() for name in ("dom", "pen", "late", "one")},
        "web/two.js": module("./one.js"),
        "game/game.js": module(then='import(/* preload */ "./cover.js")'),
        "game/cover.js": module("../web/pen.js"),
    }
    bundled = bundle_scripts(sources, ["web/app.js", "game/game.js"], {})
    assert [*bundled.re_exports] == ["web/one.js"]
    assert set(bundled.preloads) == sources.keys() - {"web/one.js", "web/late.js"}


def test_an_imported_style_sheet_keeps_its_layer_and_finds_its_pictures():
    sources = {
        "a/main.css": '@import url("../b/other.css") layer(low);\n@import url("gone.css");\n',
        "b/other.css": '@import url("../a/main.css");\ni { mask: url("tick.svg"), url("#own"); }\n',
    }
    assert bundle_styles("a/main.css", sources) == (
        '@layer low {\n@import url("./main.css");\n'
        'i { mask: url("./../b/tick.svg"), url("#own"); }\n}\n@import url("gone.css");\n'
    )


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_all_of_our_own_page_is_bundled(line_end):
    sources = read_sources(web_folders(registry.games()), registry.games())
    built = build({address: data.replace(b"\n", line_end) for address, data in sources.items()})
    scripts = {a: data for a, data in built.in_folder.items() if a.endswith(".js")}
    assert [a for a, data in scripts.items() if b"/**" in data and b"\nimport {" in data] == []
    assert "web/core/dom.js" in built.unused
    assert [
        a for a, data in built.in_folder.items() if a.endswith(".css") and b"@import" in data
    ] == []
