"""Builds the task pane into the package, so that an installed Wherein needs no Node."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PANE = "server/wherein/api/static"


# How many type arguments the base takes differs between releases of hatchling.
class PaneHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout builds its pane with `npm run build`.
            return
        root = Path(self.root)
        from_sdist = (root / "PKG-INFO").is_file() and (root / PANE / "index.html").is_file()
        if not from_sdist:
            _build(root / "addin")
        build_data["artifacts"].append(f"/{PANE}")
        if self.target_name == "wheel":
            # Not in pyproject.toml, where it would put a stale copy into editable installs too.
            for script in (root / "migrations").rglob("*.py"):
                inside = Path("wherein/store") / script.relative_to(root)
                build_data["force_include"][str(script)] = inside.as_posix()


def _build(addin: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building Wherein from source needs Node.js 20.19 or later, with npm.")
    environment = os.environ | {"NODE_ENV": "production"}
    if not (addin / "node_modules").is_dir():
        subprocess.run([npm, "ci", "--omit=dev"], cwd=addin, env=environment, check=True)
    subprocess.run([npm, "run", "build"], cwd=addin, env=environment, check=True)
