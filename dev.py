"""Set Wherein up from a checkout, with only Python and Node installed.

python dev.py demo    check and draft the example application
python dev.py test    run every test
python dev.py lint    run the linters, the type checkers and the import check
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
COMMANDS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
TEST_REQUIREMENTS = ["torch==2.13.0", "--editable", ".[dev,firm,train]"]
LLAMA_CPP = "llama.cpp=9222=cpu*"
# What the tests start, by Debian package: the command, and where else a system may keep it.
PROGRAMS = {
    "chromium": ("chromium", []),
    "postgresql": ("initdb", sorted(Path("/usr/lib/postgresql").glob("*/bin"))),
    "redis-server": ("redis-server", []),
    "nginx-light": ("nginx", [Path("/usr/sbin")]),
    "libxml2-utils": ("xmllint", []),
}


def run(program: str, *arguments: str, allowed: tuple[int, ...] = (0,)) -> None:
    print("\n$", program, *arguments, flush=True)
    path = os.pathsep.join([str(COMMANDS), os.environ["PATH"]])
    found = shutil.which(program, path=path) or sys.exit(f"Install {program} first.")
    status = subprocess.call([found, *arguments], cwd=ROOT, env=os.environ | {"PATH": path})
    if status not in allowed:
        sys.exit(status)


def once(name: str, recipe: str, *command: str) -> None:
    """Run an install again only when the file that defines it has changed."""
    digest = hashlib.sha256((ROOT / recipe).read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"{name}.installed"
    if not stamp.is_file() or stamp.read_text() != digest:
        run(*command)
        stamp.write_text(digest)


def set_up(name: str, requirements: list[str]) -> None:
    if not COMMANDS.is_dir():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = ["python", "-m", "pip", "install", "--quiet", "--no-compile"]
    once(name, "pyproject.toml", *pip, *requirements)
    once("addin", "addin/package-lock.json", "npm", "--prefix", "addin", "ci", "--no-audit")


def install_programs() -> None:
    missing = [
        package
        for package, (command, folders) in PROGRAMS.items()
        if not (shutil.which(command) or any((folder / command).exists() for folder in folders))
        and not (package == "chromium" and os.environ.get("CHROMIUM"))
    ]
    if not missing:
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit(
            f"The tests need {', '.join(PROGRAMS[package][0] for package in missing)} on PATH.\n"
            f"  Debian:  sudo apt-get install {' '.join(missing)}\n"
            "  macOS:   brew install postgresql@17 redis nginx\n"
            "For the browser, CHROMIUM may name the program of any Chrome or Edge instead."
        )
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *missing)


def install_model_server() -> None:
    """The pool's tests talk to a real llama.cpp, and are skipped where there is none."""
    if os.environ.get("LLAMA_SERVER") or shutil.which("llama-server"):
        return
    if not shutil.which("micromamba") or os.name == "nt":
        print("To run the model server's tests too, install llama.cpp or micromamba.")
        return
    folder = ENVIRONMENT / "llama.cpp"
    if not folder.is_dir():
        run("micromamba", "create", "-y", "-q", "-p", str(folder), "-c", "conda-forge", LLAMA_CPP)
    os.environ["LLAMA_SERVER"] = str(folder / "bin" / "llama-server")


def demo() -> None:
    set_up("demo", ["--editable", "."])
    run("npm", "--prefix", "addin", "run", "build", "--", "--logLevel", "warn")
    (ROOT / "build").mkdir(exist_ok=True)
    example = ["examples/planter.txt", "--drawings"]
    example += ["examples/planter.drawio", "examples/planter-parts.csv"]
    run("wherein", "check", *example, allowed=(1,))  # the example has planted errors
    run("wherein", "draft", *example, "--output", "build/planter.docx")


def test() -> None:
    install_programs()
    set_up("test", TEST_REQUIREMENTS)
    install_model_server()
    run("npm", "--prefix", "addin", "test")  # builds the pane, which the server's tests expect
    run("pytest", "-ra", "--durations=10", "--numprocesses=2", "--dist=loadfile")


def lint() -> None:
    set_up("test", TEST_REQUIREMENTS)
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("lint-imports")
    run("mypy")
    run("npm", "--prefix", "addin", "run", "lint")
    run("npm", "--prefix", "addin", "run", "typecheck")


if __name__ == "__main__":
    tasks = {"demo": demo, "test": test, "lint": lint}
    if len(sys.argv) != 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    tasks[sys.argv[1]]()
