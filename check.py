#!/usr/bin/env python3
"""Sets up all that the checks need, and runs the linters, the type checkers and the tests.

`--quick` leaves out the tests that need a browser, a database server, packaging or Wine, and a
few slow ones. It installs no system programs. Any other arguments go to pytest, which then runs
alone.
"""

from __future__ import annotations

import io
import os
import subprocess
import sys
import sysconfig
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from scripts import programs
from scripts.environment import ROOT, prepare, read_pyproject, require_python

if TYPE_CHECKING:  # A Python that is too old must get as far as saying so.
    Command = list[Path | str]
    Running = dict[str, Future[subprocess.CompletedProcess[str]]]

TOOLS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
QUICK_TESTS = "not (browser or postgres or packaging or wine or slow)"
"""tests/conftest.py sets these markers."""


def main(arguments: list[str]) -> int:
    require_python()
    if faster := faster_python():
        print(f"Using {faster}, which is faster than {sys.executable}.", flush=True)
        return subprocess.call([faster, __file__, *arguments])
    quick = "--quick" in arguments
    for_pytest = [argument for argument in arguments if argument != "--quick"]

    # Modules are compiled when first imported, and kept: the tests start hundreds of Pythons.
    os.environ["PIP_COMPILE"] = "0"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows lacks the linters' symbols.
    # One thread installs Python's tools and runs the linters, while this one does all the rest.
    with ThreadPoolExecutor(1) as thread:
        python_tools = thread.submit(install_python_tools)
        linting = {} if for_pytest else start(thread, python_linters())
        missing = [] if quick else programs.install()
        has_node = install_node_tools()
        if quick and not has_node:
            missing.append("npm")
        if not for_pytest:
            linting |= start(thread, other_linters(has_node))
        python_tools.result()
        print("\n== pytest", flush=True)
        passed = subprocess.call(pytest_command(quick, for_pytest), cwd=ROOT) == 0

    failed = [*([] if passed else ["pytest"]), *report(linting)]
    if missing:
        print(
            f"\n!! NOT CHECKED: whatever needs {', '.join(missing)}. Install that, and run again."
        )
    if failed:
        print(f"\n!! FAILED: {', '.join(failed)}")
    return 1 if failed or (missing and os.environ.get("CI")) else 0


def faster_python() -> Path | None:
    """The system's build of this version, if ours has no optimizations, as pyenv's has none."""
    system = Path(f"/usr/bin/python3.{sys.version_info.minor}")
    optimized = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    if optimized or not system.exists() or system.samefile(sys.executable):
        return None
    can_install = subprocess.run([system, "-c", "import ensurepip, pip"], capture_output=True)
    return system if can_install.returncode == 0 else None


def install_python_tools() -> None:
    project = read_pyproject()
    extras = ",".join(project["project"]["optional-dependencies"])
    requirements = ["--editable", f".[{extras}]", *project["dependency-groups"]["check"]]
    prepare(".venv", requirements)


def install_node_tools() -> bool:
    """Returns False if there is no npm."""
    if not (npm := programs.find("npm")):
        return False
    wanted, installed = ROOT / "package-lock.json", ROOT / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT, check=True)
    return True


def python_linters() -> dict[str, Command]:
    return {
        "Ruff": [TOOLS / "ruff", "check"],
        "Ruff's formatter": [TOOLS / "ruff", "format", "--check"],
        "mypy": [TOOLS / "mypy"],
        "import-linter": [TOOLS / "lint-imports"],
    }


def other_linters(has_node: bool) -> dict[str, Command]:
    commands: dict[str, Command] = {}
    if has_node:
        commands["Biome"] = [_node_tool("biome"), "ci", "--error-on-warnings"]
        for name in ("tsconfig.json", "tsconfig.workers.json"):
            commands[f"TypeScript, {name}"] = [_node_tool("tsc"), "--project", name]
    if actionlint := programs.find("actionlint"):
        commands["actionlint"] = [actionlint, *sorted(ROOT.glob(".github/workflows/*.yml"))]
    return commands


def _node_tool(name: str) -> Path:
    return ROOT / "node_modules" / ".bin" / (f"{name}.cmd" if os.name == "nt" else name)


def pytest_command(quick: bool, arguments: list[str]) -> Command:
    # Browsers and servers spend much of a test waiting, so there are more workers than cores.
    workers = min((os.cpu_count() or 1) + 1, 8)
    usual = ["-q", "--durations=10", f"-n{workers}", "--dist=worksteal"]
    return [TOOLS / "pytest", *(["-m", QUICK_TESTS] if quick else []), *(arguments or usual)]


def start(thread: ThreadPoolExecutor, commands: dict[str, Command]) -> Running:
    return {name: thread.submit(_captured, command) for name, command in commands.items()}


def report(running: Running) -> list[str]:
    """Returns the names of those that failed."""
    failed = []
    for name, future in running.items():
        done = future.result()
        print(f"\n== {name}\n{done.stdout}" if done.returncode else f"== {name}: passed")
        if done.returncode:
            failed.append(name)
    return failed


def _captured(command: Command) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
