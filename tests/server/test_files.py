import asyncio
import gzip
import os
import re

import pytest
from starlette.exceptions import HTTPException
from starlette.requests import Request

from saucer import i18n, registry
from saucer.server.files import Files
from saucer.server.page import web_folders
from tests.support.server import fetch

GZIP = {"Accept-Encoding": "br, gzip"}


def folder_of(page):
    return re.search(r'src="(app-\w+/)web/app.js"', page.decode())[1]


def test_every_file_of_the_app_is_served(server):
    app = server.url + folder_of(fetch(server.url).body)
    for prefix, folder in web_folders(registry.games()).items():
        for path in folder.rglob("[!.]*.*"):
            name = path.relative_to(folder).as_posix()
            at_the_root = name in ("index.html", "manifest.webmanifest") or name.startswith(
                "icons/"
            )
            reply = fetch(server.url + name if at_the_root else app + prefix + name)
            assert reply.status == 200, path
            assert path.suffix in (".js", ".css", ".html") or reply.body == path.read_bytes()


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
    url = f"{server.url}words/en.json"
    packed = fetch(url, headers=GZIP)
    assert packed.headers["content-encoding"] == "gzip"
    assert gzip.decompress(packed.body) == fetch(url).body
    assert "content-encoding" not in fetch(url, headers={"Accept-Encoding": "gzip;q=0"}).headers


def test_a_browser_must_ask_for_the_page_and_may_keep_what_it_names(server):
    first = fetch(server.url)
    assert first.headers["cache-control"] == "no-cache"
    again = fetch(server.url, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status, again.body) == (304, b"")
    script = fetch(f"{server.url}{folder_of(first.body)}web/app.js")
    assert "immutable" in script.headers["cache-control"]
    assert "max-age" in fetch(f"{server.url}icons/favicon.svg").headers["cache-control"]


def test_an_upgrade_changes_the_folder_even_if_size_and_date_are_the_same(tmp_path):
    def get(files, path):
        scope = {"type": "http", "headers": [], "path_params": {"path": path}}
        return asyncio.run(files.serve(Request(scope))).body

    def install(text):
        (tmp_path / "app.js").write_text(text)
        os.utime(tmp_path / "app.js", (0, 0))

    def served(files):
        return get(files, folder_of(get(files, "")) + "web/app.js")

    (tmp_path / "index.html").write_text('<script src="web/app.js"></script>')
    install("one")
    old = folder_of(get(Files({"web/": tmp_path}), ""))
    install("two")
    files = Files({"web/": tmp_path})
    assert served(files) == b"two"
    assert b"location.reload()" in get(files, old + "web/app.js")
    for missing in (old + "web/app.css", folder_of(get(files, "")) + "web/other.js"):
        with pytest.raises(HTTPException, match="404"):
            get(files, missing)
    install("an edit")
    assert served(files) == b"an edit"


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
