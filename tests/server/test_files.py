import asyncio
import gzip
import os

import pytest
from starlette.requests import Request

from saucer import i18n, registry
from saucer.server.files import WEB, Files
from tests.support.server import fetch

GZIP = {"Accept-Encoding": "br, gzip"}


def test_every_file_of_the_app_is_served_as_it_is(server):
    files = [path for path in WEB.rglob("*.*") if not path.name.startswith(".")]
    assert files
    for path in files:
        reply = fetch(server.url + path.relative_to(WEB).as_posix())
        assert (reply.status, reply.body) == (200, path.read_bytes()), path


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("", "text/html"),
        ("?from=a-chat-app", "text/html"),
        ("app.js", "text/javascript"),
        ("style/base.css", "text/css"),
        ("manifest.webmanifest", "application/manifest+json"),
        ("words/en.json", "application/json"),
    ],
)
def test_a_file_has_its_type(server, path, kind):
    assert fetch(server.url + path).headers.get_content_type() == kind


def test_the_words_of_each_language_are_served(server):
    for language in i18n.LANGUAGES:
        assert fetch(f"{server.url}words/{language}.json").json == registry.catalog().entries(
            language
        )


def test_files_are_compressed_for_those_who_accept_it(server):
    url = f"{server.url}app.js"
    packed = fetch(url, headers=GZIP)
    assert packed.headers["content-encoding"] == "gzip"
    assert gzip.decompress(packed.body) == fetch(url).body
    assert "content-encoding" not in fetch(url, headers={"Accept-Encoding": "gzip;q=0"}).headers


def test_a_browser_must_ask_whether_its_copy_still_holds(server):
    first = fetch(f"{server.url}app.js")
    assert first.headers["cache-control"] == "no-cache"
    again = fetch(f"{server.url}app.js", headers={"If-None-Match": first.headers["etag"]})
    assert (again.status, again.body) == (304, b"")


def test_an_upgrade_changes_the_tag_even_if_size_and_date_are_the_same(tmp_path):
    def get(files, tag=""):
        scope = {"type": "http", "headers": [(b"if-none-match", tag.encode())]}
        return asyncio.run(files.static(Request(scope | {"path_params": {"path": "a.js"}})))

    def install(text):
        (tmp_path / "a.js").write_text(text)
        os.utime(tmp_path / "a.js", (0, 0))

    install("one")
    tag = get(Files(tmp_path)).headers["etag"]
    install("two")
    files = Files(tmp_path)
    assert get(files, tag).body == b"two"
    install("an edit")
    assert get(files).body == b"an edit"


@pytest.mark.parametrize(
    "path",
    [
        "../__init__.py",
        "%2e%2e/words/en/common.toml",
        "style/../app.js",
        "..%5c..%5cpyproject.toml",
        "/app.js",
        "c:/app.js",
        "style",
        "style/",
        "app.js/x.js",
        "app.js%00",
        "a" * 400 + ".js",
        "words/xx.json",
        "api/open",
    ],
    ids=lambda path: path[:30],
)
def test_nothing_else_is_served(server, path):
    assert fetch(server.url + path).status == 404


@pytest.mark.parametrize("path", ["", "app.js", "missing", "healthz"])
def test_every_answer_has_the_security_headers(server, path):
    headers = fetch(server.url + path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"
    assert "server" not in headers
    assert "set-cookie" not in headers


def test_head_has_no_body_and_other_methods_are_refused(server):
    head = fetch(server.url, method="HEAD")
    assert (head.status, head.body) == (200, b"")
    assert fetch(server.url, method="DELETE").status == 405
