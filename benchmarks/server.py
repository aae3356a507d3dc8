"""The sharing server on loopback, with 10,000 campaigns beside one with 100."""

import http.client
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from kidsudoku_plugins.share.server.accounts import create_token
from kidsudoku_plugins.share.server.settings import Settings
from kidsudoku_plugins.share.server.store.blobs import Folder
from kidsudoku_plugins.share.server.store.database import Database
from kidsudoku_plugins.share.server.uploads.examining import examine
from kidsudoku_plugins.share.server.uploads.publishing import Upload, publish

from kidsudoku import Campaign, Stage
from kidsudoku.formats import encode_pcd
from kidsudoku.sudoku import Shape

from .measuring import Row

_WORDS = ("zoo", "farm", "garden", "数独游戏")
_PATHS = {
    "A page of campaigns": "/campaigns",
    "A page of results for a common word": "/campaigns?q=garden&level=starter",
    "The result for a rare word": "/campaigns?q=puzzles+n00042",
    "A download": "/campaigns/{}/campaign.pcd",
}


def measure(scratch: Path) -> Iterator[Row]:
    with ExitStack() as stack:
        ids = [_fill(scratch / str(count), count) for count in (100, 10_000)]
        servers = [stack.enter_context(_serving(scratch / str(count))) for count in (100, 10_000)]
        for what, path in _PATHS.items():
            pairs = [
                [_seconds(server, path.format(each)) for server, each in zip(servers, ids, strict=True)]
                for _ in range(200)
            ]
            few, many = (statistics.median(times) for times in zip(*pairs, strict=True))
            yield f"{what}, among 10,000", f"{many / few:.2f}x the time among 100 ({many * 1000:.1f} ms)", "2x"


def _fill(folder: Path, count: int) -> str:
    """Publish as the routes do, but without HTTP. Returns the id of one campaign."""
    blobs, database = Folder(folder / "blobs"), Database(f"sqlite:///{folder}/kidsudoku.sqlite")
    campaign = Campaign("", (Stage(Shape(1, 3, 1, 3), bytes([1, 0, 3]), bytes([1, 2, 3]), id=1),))
    examined, ids = examine(encode_pcd(campaign), only_themes=False), []
    for number in range(count):
        title, owner = f"{_WORDS[number % 4]} puzzles n{number:05}", f"owner{number // 20}"
        if number % 20 == 0:
            create_token(database, owner)
        pack = encode_pcd(replace(campaign, title=title))
        upload = Upload(owner, pack, replace(examined, about={**examined.about, "title": title}))
        ids.append(publish(database, blobs, Settings("", ""), upload)["id"])
    database.engine.dispose()
    return str(ids[count // 2])


@contextmanager
def _serving(folder: Path) -> Iterator[http.client.HTTPConnection]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(Path(sys.executable).with_name("ks-server")), "serve", "--data", str(folder), "--port", str(port)]
    with (
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server,
        closing(http.client.HTTPConnection("127.0.0.1", port)) as connection,
    ):
        try:
            for _ in range(300):
                with suppress(ConnectionError):
                    connection.connect()
                    break
                time.sleep(0.1)
            yield connection
        finally:
            server.terminate()


def _seconds(connection: http.client.HTTPConnection, path: str) -> float:
    start = time.perf_counter()
    connection.request("GET", f"/api/v1{path}")
    response = connection.getresponse()
    assert response.status == 200 and b'"items":[]' not in response.read()
    return time.perf_counter() - start
