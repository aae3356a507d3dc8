"""The page in Firefox and in WebKit, which is Safari's engine. Each is driven by the system's own driver."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from hosting import KEPT_PAGES, static_host
from support import FOUR, FOUR_GIVENS, FOUR_SOLVED, ONE_ROW, atlas_files
from systems import not_on_windows
from tiers import breadth

pytestmark = [breadth, not_on_windows("these are Linux's builds of the browsers")]

# WebKit's driver has no log of errors, and a listener must be there before the page's script runs.
LISTENER = """<script>
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(`${event.violatedDirective} ${event.blockedURI}`));
</script>"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


@contextmanager
def firefox(environment):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"), env=environment)) as browser:
        yield browser


@contextmanager
def webkit(environment):
    from selenium import webdriver

    driver, command = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = environment | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


# Selenium's own class for WebKit calls it in the way that it warns of.
@pytest.mark.filterwarnings("ignore:setting .* in RemoteConnection:DeprecationWarning")
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_stage_is_played_to_the_end_with_the_host_out_of_reach(start, project, tmp_path, monkeypatch):
    # `make test` reads this file too, and does not install Selenium.
    from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
    from selenium.webdriver.common.by import By
    from selenium.webdriver.support.wait import WebDriverWait

    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    project.write({"stages/a.yaml": f"theme: zoo\n{FOUR}---\n{ONE_ROW}", **atlas_files("zoo")}).packed()
    file = project / "build/web/index.html"
    file.write_text(file.read_text("utf-8").replace("<head>", f"<head>{LISTENER}", 1), "utf-8")
    with static_host(project / "build") as host, start(os.environ | {"HOME": str(tmp_path)}) as browser:
        not_yet = (ElementClickInterceptedException, ElementNotInteractableException)
        wait = WebDriverWait(browser, 30, 0.05, not_yet)

        def click(selector):
            wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector).click() is None)

        browser.get(f"{host.address}/web/")
        wait.until(lambda _: browser.execute_script(f"return {KEPT_PAGES}") == ["Zoo"])
        assert browser.execute_script("return faults") == []

        host.trouble = "down"
        browser.get(f"{host.address}/web/?never-asked-for")
        click("a.stage")
        for index, (given, symbol) in enumerate(zip(FOUR_GIVENS, FOUR_SOLVED, strict=True)):
            if given == ".":
                click(f'[data-symbol="{symbol}"]')
                click(f'[data-cell="{index}"]')
        click("#next")
        wait.until(lambda _: len(browser.find_elements(By.CSS_SELECTOR, "[data-cell]")) == 3)
        assert browser.execute_script("return faults") == []
