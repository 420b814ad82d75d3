"""Debian's Firefox and WebKitGTK, which Playwright cannot drive: each is started on an address, no more.

Their proxy is the test's own server, so whatever else they would fetch ends there.
"""

import json
import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest


def _required(program, package):
    if not program:
        stop = pytest.fail if os.environ.get("CONCOMBRE_REQUIRE_BROWSER") == "1" else pytest.skip
        stop(f"This test needs Debian's package {package}.")
    return program


@contextmanager
def _running(command, home, **variables):
    """The program, with a home of its own and no session bus, stopped afterwards with its children."""
    bare = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    bare |= dict.fromkeys(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"], "disabled:")
    with (
        (home / "errors.log").open("ab") as log,
        subprocess.Popen(
            command, env=bare | variables, stdout=subprocess.PIPE, stderr=log, start_new_session=True
        ) as process,
    ):
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, signal.SIGTERM)
                process.wait(5)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def firefox(address, home):
    program = _required(shutil.which("firefox-esr"), "firefox-esr")
    server = urlsplit(address)
    preferences = {
        "network.proxy.type": 1,
        **{f"network.proxy.{kind}": server.hostname for kind in ("http", "ssl")},
        **{f"network.proxy.{kind}_port": server.port for kind in ("http", "ssl")},
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "datareporting.policy.dataSubmissionEnabled": False,
        "browser.aboutwelcome.enabled": False,
        "browser.newtabpage.enabled": False,
    }
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (home / "user.js").write_text("".join(lines), "utf-8")
    command = [program, "--headless", "--no-remote", "--profile", home, address]
    return _running(command, home, MOZ_CRASHREPORTER_DISABLE="1")


@contextmanager
def webkit(address, home):
    program = _required(
        next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None), "webkit2gtk-driver"
    )
    screen = [_required(shutil.which("Xvfb"), "xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    server = urlsplit(address)
    command = [program, f"--proxy=http://{server.netloc}", f"--ignore-host={server.hostname}", address]
    with ExitStack() as stack:
        display = stack.enter_context(_running(screen, home)).stdout.readline().decode().strip()
        assert display, "Xvfb did not start."
        yield stack.enter_context(
            _running(command, home, DISPLAY=f":{display}", WEBKIT_DISABLE_COMPOSITING_MODE="1")
        )
