"""The small server of pages."""

import http.client
from contextlib import closing

import pytest

from kidsudoku import Failure
from kidsudoku.preview.server import Reply, Visit, serving


def get(port, path, **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read()


def hello(visit):
    return Reply(b"hello", "text/plain") if visit.path == "/" else None


def test_a_reply_is_sent_and_none_is_not_found():
    with serving(hello, "127.0.0.1", 0) as port:
        assert get(port, "/") == (200, "text/plain", b"hello")
        assert get(port, "/other")[0] == 404


def test_a_visit_is_decoded():
    visits = []
    with serving(visits.append, "127.0.0.1", 0) as port:
        get(port, "/caf%C3%A9?a=1%202", Host=f"localhost:{port}")
    assert visits == [Visit("/café", {"a": "1 2"}, "127.0.0.1", "localhost")]


def test_on_loopback_a_strangers_name_is_refused():
    with serving(hello, "127.0.0.1", 0) as port:
        assert get(port, "/", Host="elsewhere.example")[0] == 403


def test_a_busy_port_is_a_failure_unless_any_will_do():
    with serving(hello, "127.0.0.1", 0) as busy:
        with pytest.raises(Failure, match=f"port {busy}"), serving(hello, "127.0.0.1", busy):
            pass
        with serving(hello, "127.0.0.1", busy, or_any_port=True) as other:
            assert other != busy
            assert get(other, "/")[0] == 200


def test_the_port_is_given_back():
    with serving(hello, "127.0.0.1", 0) as port:
        pass
    with serving(hello, "127.0.0.1", port) as again:
        assert again == port


@pytest.mark.parametrize(
    ("client", "host", "is_local"),
    [
        ("127.0.0.1", "localhost", True),
        ("::1", "::1", True),
        ("::ffff:127.0.0.1", "127.0.0.1", True),
        ("192.0.2.7", "localhost", False),
        ("::ffff:192.0.2.7", "127.0.0.1", False),
        ("127.0.0.1", "classroom", False),
        ("127.0.0.1", "", False),
    ],
)
def test_a_visit_is_local_when_both_ends_are_this_computer(client, host, is_local):
    assert Visit("/", {}, client, host).is_local is is_local
