import asyncio
import gzip
import os

import pytest
from starlette.requests import Request

from saucer import i18n, registry
from saucer.server.files import WEB, Files
from tests.support.server import fetch

GZIP = {"Accept-Encoding": "br, gzip"}


@pytest.mark.parametrize(
    ("prefix", "folder"),
    [
        ("web/", WEB),
        ("games/hotshots/web/", WEB.parent / "games/hotshots/web"),
        ("games/impact-zone/web/", WEB.parent / "games/impact_zone/web"),
    ],
)
def test_every_file_of_the_app_is_served_as_it_is(server, prefix, folder):
    files = [path for path in folder.rglob("*.*") if not path.name.startswith(".")]
    assert files
    for path in files:
        name = path.relative_to(folder).as_posix()
        at_the_root = name in ("index.html", "manifest.webmanifest") or name.startswith("icons/")
        reply = fetch(server.url + (name if at_the_root else prefix + name))
        assert (reply.status, reply.body) == (200, path.read_bytes()), path


def test_the_list_of_games_is_served(server):
    listed = fetch(f"{server.url}games.json").json
    assert listed == [game.describe() for game in registry.games()]
    assert [game["name"] for game in listed[:2]] == ["impact-zone", "hotshots"]


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("", "text/html"),
        ("?from=a-chat-app", "text/html"),
        ("web/app.js", "text/javascript"),
        ("web/style/base.css", "text/css"),
        ("manifest.webmanifest", "application/manifest+json"),
        ("words/en.json", "application/json"),
    ],
)
def test_a_file_has_its_type(server, path, kind):
    assert fetch(server.url + path).headers.get_content_type() == kind


def test_the_words_of_each_language_are_served(server):
    for language in i18n.LANGUAGES:
        served = fetch(f"{server.url}words/{language}.json").json
        assert served == registry.catalog().entries(language)


def test_files_are_compressed_for_those_who_accept_it(server):
    url = f"{server.url}web/app.js"
    packed = fetch(url, headers=GZIP)
    assert packed.headers["content-encoding"] == "gzip"
    assert gzip.decompress(packed.body) == fetch(url).body
    assert "content-encoding" not in fetch(url, headers={"Accept-Encoding": "gzip;q=0"}).headers


def test_a_browser_must_ask_whether_its_copy_still_holds(server):
    first = fetch(f"{server.url}web/app.js")
    assert first.headers["cache-control"] == "no-cache"
    again = fetch(f"{server.url}web/app.js", headers={"If-None-Match": first.headers["etag"]})
    assert (again.status, again.body) == (304, b"")


def test_an_upgrade_changes_the_tag_even_if_size_and_date_are_the_same(tmp_path):
    def get(files, tag=""):
        scope = {"type": "http", "headers": [(b"if-none-match", tag.encode())]}
        return asyncio.run(files.static(Request(scope | {"path_params": {"path": "web/a.js"}})))

    def install(text):
        (tmp_path / "a.js").write_text(text)
        os.utime(tmp_path / "a.js", (0, 0))

    install("one")
    tag = get(Files({"web/": tmp_path})).headers["etag"]
    install("two")
    files = Files({"web/": tmp_path})
    assert get(files, tag).body == b"two"
    install("an edit")
    assert get(files).body == b"an edit"


@pytest.mark.parametrize(
    "path",
    [
        "../__init__.py",
        "%2e%2e/words/en/common.toml",
        "web/style/../app.js",
        "app.js",
        "web/index.html",
        "games/hotshots/__init__.py",
        "games/hotshots/locales/en/game.toml",
        "games/hotshots/web/../../../web/app.js",
        "games/impact_zone/web/game.js",
        "games/chess/web/game.js",
        "..%5c..%5cpyproject.toml",
        "/web/app.js",
        "web/c:/app.js",
        "web/style",
        "web/style/",
        "web/app.js/x.js",
        "web/app.js%00",
        "web/" + "a" * 400 + ".js",
        "words/xx.json",
        "api/open",
    ],
    ids=lambda path: path[:30],
)
def test_nothing_else_is_served(server, path):
    assert fetch(server.url + path).status == 404


@pytest.mark.parametrize("path", ["", "web/app.js", "missing", "healthz"])
def test_every_answer_has_the_security_headers(server, path):
    headers = fetch(server.url + path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"
    assert "server" not in headers
    assert "set-cookie" not in headers


def test_the_page_cannot_be_framed_or_use_a_camera(server):
    headers = fetch(server.url).headers
    assert (headers["x-frame-options"], headers["referrer-policy"]) == ("DENY", "same-origin")
    assert "camera=()" in headers["permissions-policy"]


def test_head_has_no_body_and_other_methods_are_refused(server):
    head = fetch(server.url, method="HEAD")
    assert (head.status, head.body) == (200, b"")
    assert fetch(server.url, method="DELETE").status == 405
