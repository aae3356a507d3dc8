"""Start the `ks-studio` that is named, have it make a campaign and a book, and close it from its page."""

import json
import os
import subprocess
import sys
import tempfile
import urllib.request

opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ask(url: str, wish: dict[str, str] | None = None) -> bytes:
    with opener.open(url, None if wish is None else json.dumps(wish).encode(), timeout=120) as answer:
        return bytes(answer.read())


with (
    tempfile.TemporaryDirectory() as home,
    subprocess.Popen(
        [sys.argv[1], "--no-browser"], stdout=subprocess.PIPE, text=True, env={**os.environ, "KS_STUDIO_HOME": home}
    ) as studio,
):
    try:
        assert studio.stdout
        address = studio.stdout.readline().split()[-1]
        assert b"<script" in ask(address)
        emoji_set = json.loads(ask(f"{address}api/choices"))["sets"][-1]
        made = json.loads(ask(f"{address}api/library/new", {"title": "Zoo", "age": "4-5", "pictures": emoji_set}))
        assert ask(f"{address}api/campaigns/{made['id']}/outputs/book.pdf").startswith(b"%PDF")
        ask(f"{address}api/quit", {})
        assert studio.wait(60) == 0
    finally:
        studio.kill()
print(f"{sys.argv[1]} made a book")
