"""Real servers on loopback: ours, nginx, PostgreSQL and SeaweedFS."""

import io
import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from unittest import mock

import httpx
import pytest
from kidsudoku_plugins.share.server.accounts import create_token
from kidsudoku_plugins.share.server.program import main
from kidsudoku_plugins.share.server.store.database import Database

from kidsudoku import Atlas, Campaign, Resource, Stage, Theme
from kidsudoku.formats import encode_pcd
from kidsudoku.sudoku import Shape
from support import board

KS_SERVER = str(Path(sys.executable).with_name("ks-server"))
ROW = Stage(Shape(1, 3, 1, 3), board("1.3"), board("123"), id=1)


def pack(title, art=None, stages=(ROW,), credit=("Class 2", "CC0-1.0"), **words):
    """Make a pack. `art` is the result of `atlas_files`."""
    resources = tuple(Resource(Path(path).name, content) for path, content in (art or {}).items())
    theme = Path(resources[0].name).stem if art else ""
    themes = (Theme(theme, Atlas(b"", b""), author=credit[0], license=credit[1]),) if art else ()
    return encode_pcd(Campaign(title, tuple(stages), theme=theme, themes=themes, resources=resources, **words))


def publish(api, owner, content, path="/campaigns"):
    response = api.post(path, content=content, headers=owner)
    assert response.status_code == 201, response.text
    return response.json()


def titles(api, **query):
    return [item["title"] for item in api.get("/campaigns", params=query).json()["items"]]


def token_in(header):
    return header["Authorization"].split()[1]


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports


@contextmanager
def running(command, is_up, **options):
    with tempfile.TemporaryFile() as log:
        words = [str(word) for word in command]
        process = subprocess.Popen(words, stdout=log, stderr=log, start_new_session=True, **options)
        try:
            deadline = time.monotonic() + 120
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if is_up():
                        break
                time.sleep(0.1)
            else:
                log.seek(0)
                pytest.fail(f"{words[0]} did not start:\n{log.read().decode()[-3000:]}")
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


class Store:
    """Where a server keeps its data."""

    def __init__(self, database, blobs, environment=None, workers=1):
        self.database, self.workers = database, workers
        self.flags = ["--database", database, "--blobs", str(blobs)]
        self.environment = {**os.environ, **(environment or {})}

    @classmethod
    def in_folder(cls, folder):
        folder.mkdir(exist_ok=True)
        return cls(f"sqlite:///{folder}/kidsudoku.sqlite", folder / "blobs")

    @classmethod
    def copied_from(cls, fixture, folder):
        shutil.copytree(fixture / "blobs", folder / "blobs")
        with closing(sqlite3.connect(folder / "kidsudoku.sqlite")) as database:
            database.executescript((fixture / "database.sql").read_text("utf-8"))
        return cls.in_folder(folder)

    def command(self, *words):
        """Run a command that must succeed, and return its standard output."""
        out, err = io.StringIO(), io.StringIO()
        assert self._main(words, out, err) == 0, err.getvalue()
        return out.getvalue()

    def run(self, *words):
        """Run a command, and return its status and all that it printed."""
        printed = io.StringIO()
        return self._main(words, printed, printed), printed.getvalue()

    def _main(self, words, out, err):
        with mock.patch.dict(os.environ, self.environment), redirect_stdout(out), redirect_stderr(err):
            return main([*map(str, words), *self.flags])

    def tokens(self, *names):
        database = Database(self.database)
        try:
            return [{"Authorization": f"Bearer {create_token(database, name)}"} for name in names]
        finally:
            database.engine.dispose()

    @contextmanager
    def serving(self, *flags, program=KS_SERVER):
        """Yield a client for the API, with `site` and `process` on it."""
        (port,) = free_ports(1)
        site = f"http://127.0.0.1:{port}"
        command = [program, "serve", "--port", port, "--workers", self.workers, *self.flags, *flags]
        with (
            httpx.Client(base_url=f"{site}/api/v1", timeout=120, trust_env=False) as client,
            running(command, lambda: client.get(f"{site}/healthz").is_success, env=self.environment) as process,
        ):
            client.site, client.process = site, process
            yield client


@contextmanager
def nginx(port, locations):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    with tempfile.TemporaryDirectory() as scratch, httpx.Client(trust_env=False) as http:
        os.chmod(scratch, 0o755)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = " ".join(f"{kind}_temp_path {scratch}/{kind};" for kind in kinds)
        Path(scratch, "nginx.conf").write_text(
            f"daemon off; master_process off; pid {scratch}/pid; events {{}} "
            f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {locations} }} }}"
        )
        command = [program, "-p", scratch, "-c", "nginx.conf", "-e", "stderr"]
        with running(command, lambda: http.get(f"http://127.0.0.1:{port}/")):
            yield


@contextmanager
def postgres_and_s3():
    """Yield a function that makes a fresh Store on them."""
    initdb = next(iter(sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))), None) or shutil.which("initdb")
    if not initdb or not shutil.which("weed"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL or SeaweedFS (weed) is not installed")
    tools, user = Path(initdb).parent, {"user": "postgres"} if os.geteuid() == 0 else {}
    port, s3, *more = free_ports(9)
    with tempfile.TemporaryDirectory() as scratch, httpx.Client(trust_env=False) as http:
        if user:
            shutil.chown(scratch, "postgres")
        subprocess.run(
            [initdb, "-D", f"{scratch}/pg", "-U", "ks", "-A", "trust", "-E", "UTF8", "--no-sync"],
            check=True,
            capture_output=True,
            cwd=scratch,
            **user,
        )
        address = ["-h", "127.0.0.1", "-p", str(port)]
        postgres = [tools / "postgres", "-D", f"{scratch}/pg", "-k", scratch, *address]
        names = [
            "s3.port.grpc",
            *(f"{part}.port{kind}" for part in ("master", "volume", "filer") for kind in ("", ".grpc")),
        ]
        identity = {"name": "ks", "credentials": [{"accessKey": "key", "secretKey": "secret"}], "actions": ["Admin"]}
        Path(scratch, "s3.json").write_text(
            json.dumps({"identities": [identity, {"name": "anonymous", "actions": ["Admin"]}]})
        )
        weed = ["weed", "server", f"-dir={scratch}", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"]
        weed += ["-s3", f"-s3.port={s3}", "-s3.port.iceberg=0", f"-s3.config={scratch}/s3.json", "-volume.max=20"]
        weed += ["-master.volumeSizeLimitMB=64", *(f"-{name}={each}" for name, each in zip(names, more, strict=True))]
        endpoint = f"http://127.0.0.1:{s3}"
        environment = {"AWS_ENDPOINT_URL": endpoint, "AWS_ACCESS_KEY_ID": "key", "AWS_SECRET_ACCESS_KEY": "secret"}

        def has_postgres():
            return subprocess.run([tools / "pg_isready", *address], capture_output=True).returncode == 0

        def has_bucket():
            return (
                http.put(f"{endpoint}/bucket").status_code in (200, 409)
                and http.put(f"{endpoint}/bucket/x", content=b"x").is_success
            )

        def new_store(name):
            subprocess.run([tools / "createdb", *address, "-U", "ks", name], check=True)
            return Store(
                f"postgresql://ks@127.0.0.1:{port}/{name}",
                f"s3://bucket/{name}",
                {**environment, "NO_PROXY": "127.0.0.1"},
                2,
            )

        with running(postgres, has_postgres, cwd=scratch, **user), running(weed, has_bucket, cwd=scratch):
            yield new_store
