"""Runs the services of docker-compose.yml as plain processes, for tests and benchmarks.

Commands and settings are that file's own. Only addresses and folders differ: each service
listens on a free loopback port, and keeps its data in one temporary folder.
"""

import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import yaml

from wherein.install.certificate import Certificate
from wherein.settings import Settings

ROOT = Path(__file__).parents[1]
SECONDS_TO_START = 300
_INSTALL = "apt-get install postgresql redis-server nginx-light (or the same from Homebrew)"
_SECRETS = ("POSTGRES_PASSWORD", "REDIS_PASSWORD", "WHEREIN_ENGINE_KEY")
_VARIABLE = re.compile(r"(?<!\$)\$\{(\w+):([-?])([^}]*)\}")


def program(name: str) -> str:
    postgresql = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [Path(sys.executable).parent, *postgresql, os.environ["PATH"], "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    if found is None:
        raise RuntimeError(f"{name} is not installed: {_INSTALL}")
    return found


def compose(variables: Mapping[str, str]) -> dict[str, Any]:
    """The file's services, as if `variables` were in .env."""

    def value(found: re.Match[str]) -> str:
        return variables[found[1]] if found[2] == "?" else variables.get(found[1], found[3])

    def filled(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: filled(each) for key, each in part.items()}
        if isinstance(part, list):
            return list(map(filled, part))
        return _VARIABLE.sub(value, part) if isinstance(part, str) else part

    return dict(filled(yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]))


class Rehearsal:
    """A service is named as in the file. The API's replicas are "api.0", "api.1" and so on."""

    def __init__(self, folder: Path, variables: Mapping[str, str]) -> None:
        self.folder = folder
        self.variables = {name: token_hex(24) for name in _SECRETS} | dict(variables)
        self.services = compose(self.variables)
        self.replicas = [f"api.{n}" for n in range(int(self.services["api"]["deploy"]["replicas"]))]
        self._reserved = {
            name: _reserve_port() for name in ("postgres", "redis", "proxy", *self.replicas)
        }
        self.ports = {name: port for name, (port, _holder) in self._reserved.items()}
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self._certificate = Certificate(folder / "home")  # the API's, which the proxy borrows
        self._certificate.create()

    def environment(self, name: str = "migrate") -> dict[str, str]:
        given = dict(self.services[name.partition(".")[0]].get("environment", {}))
        for key, value in given.items():
            for host, port in (("postgres", 5432), ("redis", 6379)):
                value = value.replace(f"@{host}:{port}", f"@127.0.0.1:{self.ports[host]}")
            given[key] = value
        if name in self.replicas:
            given |= {"WHEREIN_HOST": "127.0.0.1", "WHEREIN_PORT": str(self.ports[name])}
        kept = {k: v for k, v in os.environ.items() if k == "WHEREIN_ENCODER" or "WHEREIN" not in k}
        return kept | given | {"WHEREIN_HOME": str(self.folder / "home")}

    def settings(self) -> Settings:
        ours = {k: v for k, v in self.environment().items() if k.startswith("WHEREIN_") and v}
        fields = {key.removeprefix("WHEREIN_").lower(): value for key, value in ours.items()}
        return Settings.model_validate({k: v for k, v in fields.items() if k != "encoder"})

    def client(self, token: str, through: str = "proxy") -> httpx.Client:
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.ports[through]}/api/v1",
            headers={"Authorization": f"Bearer {token}"},
            verify=self.trust(),
            trust_env=False,
            timeout=SECONDS_TO_START,
        )

    def trust(self) -> ssl.SSLContext:
        return ssl.create_default_context(cafile=self._certificate.path)

    def postgresql(self, name: str, *arguments: str, given: bytes | None = None) -> bytes:
        """The output of one of PostgreSQL's own programs, run as the database's user."""
        place = ["-h", "127.0.0.1", "-p", str(self.ports["postgres"]), "-U", "wherein"]
        password = os.environ | {"PGPASSWORD": self.variables["POSTGRES_PASSWORD"]}
        return subprocess.check_output(
            [program(name), *place, *arguments], env=password, input=given
        )

    def create_database(self) -> None:
        """What the image does on its first start."""
        home = self.folder / "postgres"
        home.mkdir()
        (home / "password").write_text(self.variables["POSTGRES_PASSWORD"])
        if user := _unprivileged():
            for path in (home, home / "password"):
                shutil.chown(path, user)
        options = "-D data -U wherein --pwfile password -A scram-sha-256 -E UTF8 --locale C -N"
        subprocess.check_output([program("initdb"), *options.split()], cwd=home, user=user)
        self.start("postgres")
        self.postgresql("createdb", "wherein")

    def migrate(self) -> None:
        subprocess.run(self._command("migrate"), env=self.environment(), check=True)

    def start(self, *names: str, **settings: str) -> None:
        """Returns when each one that has a port listens."""
        for name in names:
            with (self.folder / f"{name}.log").open("ab") as log:
                self.processes[name] = subprocess.Popen(
                    self._command(name),
                    env=self.environment(name) | settings,
                    cwd=self.folder,
                    user=_unprivileged() if name == "postgres" else None,
                    stdout=log,
                    stderr=log,
                    process_group=0,
                )
        deadline = time.monotonic() + SECONDS_TO_START
        for name in names:
            while name in self.ports and not self._listens(name):
                if self.processes[name].poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{name} did not start:\n{self.log(name)}")
                time.sleep(0.1)

    def stop(self, name: str) -> int:
        """Gracefully, by the signal that its image is stopped with."""
        process = self.processes[name]
        process.send_signal(signal.SIGINT if name == "postgres" else signal.SIGTERM)
        status = process.wait(SECONDS_TO_START)
        del self.processes[name]
        return status

    def kill(self, name: str) -> None:
        """With no chance to finish anything."""
        process = self.processes.pop(name)
        if name == "postgres":  # Its children are in groups of their own. This is a crash too.
            process.send_signal(signal.SIGQUIT)
        else:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def close(self) -> None:
        for name in reversed(list(self.processes)):
            self.kill(name)
        for _port, holder in self._reserved.values():
            holder.close()

    def log(self, name: str) -> str:
        return (self.folder / f"{name}.log").read_text()

    def _command(self, name: str) -> list[str]:
        if name == "proxy":
            return [
                program("nginx"),
                "-e",
                "stderr",
                "-c",
                self._proxy_config(),
                "-g",
                "daemon off;",
            ]
        first, *rest = self.services[name.partition(".")[0]]["command"]
        port = self.ports.get(name)
        if name == "postgres":
            rest += ["-D", "postgres/data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        elif name == "redis":
            rest += ["--bind", "127.0.0.1", "--port", str(port)]
        return [program(first), *rest]

    def _proxy_config(self) -> str:
        replicas = "".join(rf"server 127.0.0.1:{self.ports[name]}\1" for name in self.replicas)
        config = (ROOT / "deploy" / "nginx.conf").read_text()
        for pattern, replacement in {
            r"/tmp/": f"{self.folder}/",
            r"resolver .*": "",
            r"server api:7112 resolve(.*)": replicas,
            r"listen 8443": f"listen 127.0.0.1:{self.ports['proxy']}",
            r"/run/secrets/tls.crt": str(self._certificate.path),
            r"/run/secrets/tls.key": str(self._certificate.key_path),
        }.items():
            config = re.sub(pattern, replacement, config)
        (self.folder / "nginx.conf").write_text(config)
        return str(self.folder / "nginx.conf")

    def _listens(self, name: str) -> bool:
        if name == "postgres":  # It accepts connections, only to refuse them, while it recovers.
            probe = [program("pg_isready"), "-qh", "127.0.0.1", "-p", str(self.ports[name])]
            return subprocess.run([*probe, "-U", "wherein"]).returncode == 0
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.ports[name])):
            return True
        return False


@contextmanager
def rehearsal(**variables: str) -> Iterator[Rehearsal]:
    """PostgreSQL, running and migrated. The caller starts the rest, and all are ended here."""
    with TemporaryDirectory(prefix="wherein-") as folder:
        Path(folder).chmod(0o755)
        firm = Rehearsal(Path(folder), variables)
        try:
            firm.create_database()
            firm.migrate()
            yield firm
        finally:
            firm.close()


def _unprivileged() -> str | None:
    """PostgreSQL refuses to run as root."""
    return "nobody" if os.geteuid() == 0 else None


def _reserve_port() -> tuple[int, socket.socket]:
    """Linux lets a server share it with this socket, which keeps others off it over a restart."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return port, holder
