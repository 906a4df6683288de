#!/usr/bin/env python3
"""Sets up all that the checks need, and runs the linters, the type checkers and the tests.

With arguments it runs only the tests, and hands the arguments to pytest.
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from scripts import programs
from scripts.environment import ROOT, prepare, require_python


def main(arguments: list[str]) -> int:
    require_python()
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    extras = list(project["project"]["optional-dependencies"])
    tools = prepare(".venv", extras, project["dependency-groups"]["check"]).parent
    missing = programs.install()

    steps: dict[str, list[Path | str]] = {
        "Ruff": [tools / "ruff", "check"],
        "Ruff's formatter": [tools / "ruff", "format", "--check"],
        "mypy": [tools / "mypy"],
        "import-linter": [tools / "lint-imports"],
    }
    if npm := programs.find("npm"):
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT, check=True)
        steps["Biome"] = [ROOT / "node_modules/.bin/biome", "ci", "--error-on-warnings"]
        for name in ("tsconfig.json", "tsconfig.workers.json"):
            steps[f"TypeScript, {name}"] = [ROOT / "node_modules/.bin/tsc", "--project", name]
    if arguments:
        steps.clear()
    # Browsers and servers spend much of a test waiting, so there is one worker more than cores.
    workers = min((os.cpu_count() or 1) + 1, 8)
    steps["pytest"] = [
        tools / "pytest",
        *(arguments or ["-q", "--durations=10", f"-n{workers}", "--dist=worksteal"]),
    ]

    # The tests start hundreds of Pythons, and each would otherwise compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = []
    for name, command in steps.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT) != 0:
            failed.append(name)
    if missing:
        print(
            f"\n!! NOT CHECKED: whatever needs {', '.join(missing)}. Install that, and run again."
        )
    if failed:
        print(f"\n!! FAILED: {', '.join(failed)}")
    return 1 if failed or (missing and os.environ.get("CI")) else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
