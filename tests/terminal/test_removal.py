"""A terminal at a table whose host frees seats."""

from saucer import client
from tests.support.server import Server
from tests.support.terminal import Terminal, visible
from tests.support.wire import seated


def test_a_terminal_is_told_when_its_game_is_called_off_and_when_it_is_removed(tmp_path, keep):
    server = keep(Server(tmp_path))
    link = client.create(server.url, "hotshots", players=3)
    host = keep(seated(server.url, link.rpartition("/")[2]))
    host.ask("bot", seat=2, level="easy")
    with Terminal(tmp_path, "join", link, "--name", "Ana", "--fast") as tty:
        tty.prompt()
        host.ask("remove", seat=2)
        tty.child.sendline("")
        tty.child.expect("counts for nobody")
        tty.child.expect("2 of 3 seats are taken")
        host.ask("bot", seat=2, level="hard")
        assert "Hard robot" in tty.prompt()
        host.ask("remove", seat=1)
        tty.child.sendline("")
        assert tty.finish() == 0
    assert "Your seat at this table has been freed" in visible(tty.raw)
