"""A real PostgreSQL on loopback, in a folder of its own."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.programs import need
from tests.support.server import reserve_port


class Postgres:
    def __init__(self, copy_of=None):
        """A `copy_of` another is a standby, which gets nothing that is written after it starts."""
        self._primary = copy_of
        self._programs = Path(need("initdb")).resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="saucer-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._holder = reserve_port()
        self.port = self._holder.getsockname()[1]

    def __enter__(self):
        if self._user is not None:
            shutil.chown(self._folder, self._user)
        if self._primary is None:
            self._run("initdb", "--auth=trust", "-Usaucer", "--no-sync", "--no-locale", "-EUTF8")
        else:
            source = ("-h127.0.0.1", f"-p{self._primary.port}", "-Usaucer")
            self._run("pg_basebackup", *source, "--checkpoint=fast", "--no-sync")
            (self._folder / "data/standby.signal").touch()
        self.start()
        return self

    def __exit__(self, *error):
        if (self._folder / "data/postmaster.pid").exists():
            self.crash()
        self._holder.close()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", settings)

    def promote(self):
        self._run("pg_ctl", "promote", "--wait")

    def crash(self):
        """Stops it with no checkpoint, so that it has to recover from its log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def empty_database(self):
        """The URL of its one database, wiped, which is far quicker than making another."""
        url = f"postgresql://saucer@127.0.0.1:{self.port}/postgres"
        sql(url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return url

    def _run(self, program, *arguments):
        subprocess.run(
            [self._programs / program, *arguments, "--pgdata=data"],
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


def sql(url, statements):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statements)
        return cursor.fetchall() if cursor.description else None
