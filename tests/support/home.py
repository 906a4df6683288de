"""Saucer as a person starts it, with no flags."""

import re
import subprocess

from tests.support.forked import can_fork, run_forked
from tests.support.server import PATIENCE, SAUCER, environment


class Home:
    """A user's account, with its own data folder, and a browser that records what it opens."""

    def __init__(self, folder, program=SAUCER):
        self.program = program
        self._opened = folder / "opened"
        browser = folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        self.db = folder / "data" / "saucer" / "saucer.db"
        self.env = environment(XDG_DATA_HOME=str(folder / "data"), BROWSER=str(browser))
        self.env["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = self.env["XDG_DATA_HOME"]
        self.env["PYTHONIOENCODING"] = "utf-8"
        self.running = []

    def opened(self):
        return self._opened.read_text().split() if self._opened.exists() else []

    def run(self, *arguments):
        if self.program == SAUCER and can_fork(self.env):
            return run_forked(arguments, env=self.env, cwd=".", timeout=PATIENCE)
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, capture_output=True, encoding="utf-8", timeout=PATIENCE
        )

    def start(self, *arguments):
        """Returns what it printed until it was ready, and its address."""
        process = subprocess.Popen(
            [*self.program, *arguments], env=self.env, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.running.append(process)
        output = ""
        while "Ctrl+C" not in output:
            line = process.stdout.readline()
            assert line, output
            output += line
        return output, re.search(r"ready at (\S+)", output)[1]

    def stop(self):
        while self.running:
            with self.running.pop() as process:
                process.kill()
