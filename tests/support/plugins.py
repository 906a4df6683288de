"""Installs games as plug-ins, the way pip would: a package, and its metadata beside it."""

import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from saucer import registry

PIG = Path(__file__).parents[2] / "examples" / "pig" / "saucer_pig"
HIGH_CARD = Path(__file__).parent / "high_card"

PACKAGES = {"pig": PIG, "high-card": HIGH_CARD}


def installed(folder, games=None):
    """The environment variables under which a process sees these games; by default, `PACKAGES`.

    `games` maps a name to a package's folder or a module's source, which must define `GAME`.
    """
    folder = Path(folder) / "plugins"
    metadata = folder / "test_games-1.0.dist-info"
    metadata.mkdir(parents=True, exist_ok=True)
    lines = ["[saucer.games]"]
    for name, source in (PACKAGES if games is None else games).items():
        if isinstance(source, Path):
            module = source.name
            compiled = shutil.ignore_patterns("__pycache__")
            shutil.copytree(source, folder / module, ignore=compiled, dirs_exist_ok=True)
        else:
            module = f"plugin_{name}".replace("-", "_")
            (folder / f"{module}.py").write_text(source, encoding="utf-8")
        lines.append(f"{name} = {module}:GAME")
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: test-games\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("\n".join(lines) + "\n")
    paths = [str(folder), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {"PYTHONPATH": os.pathsep.join(paths)}


@contextmanager
def installed_here(folder, games=None):
    """The same games in this process, for the length of the block."""
    installed(folder, games)
    place = Path(folder) / "plugins"
    with (
        mock.patch.object(sys, "path", [str(place), *sys.path]),
        mock.patch.object(registry, "_registry", registry._Registry()),
    ):
        registry.catalog.cache_clear()
        try:
            yield
        finally:
            registry.catalog.cache_clear()
            for name, module in [*sys.modules.items()]:
                if (vars(module).get("__file__") or "").startswith(str(place)):
                    del sys.modules[name]
