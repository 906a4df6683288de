"""A real Dask scheduler and real workers, each a process of its own on loopback."""

import json
import os
import signal
import socket

import pytest

LINE = "simulate hotshots --rounds 2 --bots bots:Stalls,hard --seed 1 --games 1500"


class Cluster:
    def __init__(self, lab):
        self._lab, card = lab, lab.folder / "scheduler.json"
        self.scheduler = self._start(
            "scheduler", "--port", 0, "--scheduler-file", card, "--dashboard-address", "127.0.0.1:0"
        )
        lab.wait(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        self.address = json.loads(card.read_text())["address"]

    def add_worker(self):
        flags = ("--nthreads", 1, "--no-nanny", "--local-directory", self._lab.folder)
        return self._start("worker", self.address, *flags, "--dashboard-address", "127.0.0.1:0")

    def _start(self, part, *flags):
        flags = (*flags, "--host", "127.0.0.1", "--no-dashboard")
        return self._lab.start(*flags, module=f"distributed.cli.dask_{part}")


@pytest.fixture
def cluster(lab, monkeypatch):
    monkeypatch.setenv("DASK_LOGGING__DISTRIBUTED", "critical")
    return Cluster(lab)


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(lab, cluster):
    expected = lab.json(LINE)
    lab.hold()
    workers = {worker.pid: worker for worker in (cluster.add_worker(), cluster.add_worker())}
    process = lab.start(*LINE.split(), "--scheduler", cluster.address, "--json")
    workers[lab.stalled()[0]].kill()
    lab.release()
    out, errors = process.communicate()
    assert process.returncode == 0, errors
    assert json.loads(out) == expected

    code, _, errors = lab.run(
        "simulate hotshots --bots easy,bots:raises --scheduler", cluster.address
    )
    assert code == 1
    assert "The bot 'bots:raises' raised RuntimeError" in errors


def test_ctrl_c_or_a_lost_scheduler_leaves_the_games_so_far(lab, cluster):
    lab.hold()
    cluster.add_worker()
    interrupted = lab.start(*LINE.split(), "--scheduler", cluster.address, "--json")
    (pid,) = lab.stalled()
    os.killpg(interrupted.pid, signal.SIGINT)
    out, errors = interrupted.communicate()
    assert interrupted.returncode == 130
    assert "Traceback" not in errors
    assert json.loads(out)["games"] <= 200

    second = cluster.add_worker()
    lost = lab.start(*LINE.split(), "--scheduler", cluster.address, "--json")
    assert {*lab.stalled(2)} == {pid, second.pid}
    cluster.scheduler.kill()
    _, errors = lost.communicate()
    assert lost.returncode == 1
    assert "The cluster failed" in errors
    assert "Traceback" not in errors


def test_an_address_with_no_scheduler_is_named(lab, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "0.2s")
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        code, out, errors = lab.run("simulate hotshots --scheduler", address)
    assert (code, out) == (1, "")
    assert f"no Dask scheduler to be reached at '{address}'" in errors
