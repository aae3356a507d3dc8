import gc
import json
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from kidsudoku.cli import main
from support import ProjectFolder
from systems import IS_WINE
from tiers import breadth

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=25)
settings.load_profile("seeded")

# The tests start many processes, which must not each compile the source and the libraries again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Chromium heeds only the last list of features, so this one repeats what matters of Playwright's.
UNWANTED_FEATURES = [
    "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose",
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,ThirdPartyStoragePartitioning",
    # These would use the network.
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
    # These start processes for each new window, which cost as much as a short test.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
]
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    seen = set()
    for item in items:
        # Other programs' files are breadth, and so is each of a file's tests in a browser but the first.
        if "data" in item.fixturenames:
            item.add_marker(breadth)
        elif "launcher" in item.fixturenames and not item.get_closest_marker("breadth"):
            if item.path in seen:
                item.add_marker(breadth)
            seen.add(item.path)
        # Or else each worker would start the module's server.
        if {"site", "proxy"} & set(item.fixturenames):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_collection_finish():
    """All that is imported by now stays, and each full collection of garbage would walk through it."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def ks(capsys, monkeypatch, tmp_path):
    """Run ks-build in this process, from the test's own folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        capsys.readouterr()
        status = main([str(word) for word in words])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def project(tmp_path):
    """A project with a title and no stages."""
    return ProjectFolder(tmp_path / "zoo").write({"campaign.yaml": "title: Zoo\n"})


@pytest.fixture(scope="session")
def data():
    """The folder of files that other programs made."""
    if not os.environ.get("KS_CONFORMANCE_DATA"):
        pytest.skip("KS_CONFORMANCE_DATA is not set")
    return Path(os.environ["KS_CONFORMANCE_DATA"]).resolve()


@pytest.fixture(scope="session")
def launcher():
    """How to start the system's Chromium. CI has one, and allows no skip."""
    if IS_WINE:
        pytest.skip("Wine has no Chromium")
    path = os.environ.get("KS_CHROMIUM") or next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium; install it, or set KS_CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield {"type": playwright.chromium, "options": {"executable_path": path, "args": CHROMIUM_FLAGS}}


@pytest.fixture(scope="session")
def chromium(launcher):
    return launcher["type"].launch(**launcher["options"])


@pytest.fixture
def page(chromium):
    """A tablet, on which no script may fail and no policy be broken."""
    context = chromium.new_context(has_touch=True, viewport={"width": 768, "height": 1024}, reduced_motion="reduce")
    page, errors = context.new_page(), []
    page.set_default_timeout(20_000)
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
    yield page
    context.close()
    assert errors == []
