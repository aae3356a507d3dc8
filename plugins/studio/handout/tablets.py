"""Serving the page, and nothing else, to the local network."""

import ipaddress
from contextlib import suppress

import ifaddr
import segno

from kidsudoku import Problem
from kidsudoku.preview import serving_page
from kidsudoku.words import translatable

from ..campaigns.session import Session
from ..refusals import refusal
from .outputs import page

_USUAL_PORT = 8020
"""A tablet keeps progress by address, so the port is the same each time where it can be."""


def start_sharing(session: Session) -> None:
    with session.lock:
        if session.tablet_addresses:
            return
        addresses = local_addresses()
        if not addresses:
            message = translatable("This computer is not on a network. Connect it to the same Wi-Fi as the tablets.")
            raise refusal(message, "cannot-serve")
        last_good = page(session, is_trial=False)

        def newest_page() -> bytes:
            nonlocal last_good
            with suppress(Problem):  # The children play on while the author is in the middle of a change.
                last_good = page(session, is_trial=False)
            return last_good

        port = session.sharing.enter_context(serving_page(newest_page, _USUAL_PORT))
        session.tablet_addresses = [f"http://{address}:{port}/" for address in addresses]
        session.snapshot(announce=True)


def stop_sharing(session: Session) -> None:
    with session.lock:
        session.sharing.close()
        session.tablet_addresses = []
        session.snapshot(announce=True)


def qr_code(address: str) -> bytes:
    markup: str = segno.make_qr(address, error="m").svg_inline(omitsize=True, border=3, light="#fff")
    return markup.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1).encode()


def local_addresses() -> list[str]:
    """Return this computer's IPv4 addresses, with those that a school's or a home's router gives out first."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str))
    addresses = [each for each in map(ipaddress.ip_address, found) if not (each.is_loopback or each.is_link_local)]
    return sorted(map(str, dict.fromkeys(addresses)), key=lambda each: (each[:8] != "192.168.", each[:3] != "10."))
