"""The Dockerfile's commands and compose.yaml's settings, behind real Caddy with our Caddyfile."""

import json

import pytest

from tests.support.container import Site, compose_config, post, stage
from tests.support.server import fetch
from tests.support.wire import Wire, seated

pytestmark = pytest.mark.posix

DOMAIN = "games.example.org"


def test_compose_needs_a_domain_and_publishes_only_caddy_and_nothing_runs_as_root():
    refused = compose_config()
    assert (refused.returncode, "Name this server in the file .env" in refused.stderr) == (1, True)

    services = json.loads(compose_config(SAUCER_DOMAIN=DOMAIN).stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    for service in services.values():
        image, [volume] = stage(service["build"]["target"]), service["volumes"]
        assert "user" not in service
        assert int(image["USER"].partition(":")[0]) > 0
        assert image["RUN"].endswith(f"chown {image['USER']} {volume['target']}")
        assert f"={volume['target']}" in image["ENV"]


def test_a_game_over_https_outlasts_a_restart_and_the_logs_name_nobody(tmp_path, keep):
    site = Site(DOMAIN, tmp_path, keep)
    plain = fetch(f"http://127.0.0.1:{site.http}/", headers={"Host": DOMAIN})
    assert (plain.status, plain.headers["location"]) == (308, f"https://{DOMAIN}/")
    assert site.saucer.is_healthy()

    def secure():
        return {"sock": site.connect("127.0.0.2"), "ssl": site.tls, "origin": site.url[:-1]}

    with site.client("127.0.0.2") as client:
        opened = post(client, "open", {"game": "hotshots", "options": {"rounds": 10}})
    assert "max-age" in opened.headers["strict-transport-security"]
    room = opened.json["room"]
    players = [keep(seated(site.url, room, name, **secure())) for name in ("Anabel", "Leonor")]
    assert play(players, most=4) == 4

    assert (site.saucer.stop(), site.saucer.is_healthy()) == (0, False)
    assert not (tmp_path / "saucer.db-wal").exists()
    keep(site.saucer)  # Caddy holds the next request until it is back.
    players = [keep(Wire(site.url, room, player.token, **secure())) for player in players]
    assert play(players, most=1000) > 10
    assert players[0].table["view"]["phase"] == "over"

    assert (site.caddy.stop(), site.saucer.stop()) == (0, 0)
    private = [room, "Anabel", "127.0.0.2", *(player.token for player in players)]
    assert [each for each in private if each in site.caddy.log + site.saucer.log] == []


def play(players, most):
    """Returns how many moves were made."""
    for moves in range(most):
        for player in players:
            player.catch_up()
        mover = next((player for player in players if player.table["turns"]), None)
        if mover is None:
            return moves
        assert mover.ask("move", **mover.next_move())["type"] == "table"
    return most


def test_each_client_has_its_own_rate_limits_whatever_address_it_claims(tmp_path, keep):
    site = Site(DOMAIN, tmp_path, keep)
    guesser, neighbour = keep(site.client("127.0.0.2")), keep(site.client("127.0.0.3"))

    def guess(client, claimed):
        return post(client, "find", {"code": "AAAAAA"}, {"X-Forwarded-For": claimed}).status

    assert 429 in (guess(guesser, f"198.18.{n // 200}.{n % 200}") for n in range(400))
    assert guess(neighbour, "127.0.0.2") == 404
