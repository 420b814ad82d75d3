"""A server with one page, at `/`. It reads no path from a request, so there is no file to be asked for."""

import errno
import secrets
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from threading import Lock
from typing import Any

from concombre.studio.live_report import LiveReport
from concombre.system.errors import ConcombreError

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PreviewServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.

    def __init__(self, report: LiveReport, port: int) -> None:
        """Port 0 takes any that is free."""
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            cause = (
                "is already in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
            )
            raise ConcombreError(f"Port {port} {cause}. Choose another, or leave --port out.") from error
        self._report, self._lock = report, Lock()
        self._state: object = None
        self._page = ("", b"")

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # `HTTPServer` would also ask the network for this computer's name.
        self.server_port = self.server_address[1]

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def is_named(self, host: str) -> bool:
        """A web site can point its own name at this computer, and its pages would then read ours."""
        name, _, port = host.lower().partition(":")
        return name in (LOOPBACK, "localhost") and (port or "80") == str(self.server_port)

    def page(self) -> tuple[str, bytes]:
        """The page and its version. The files are looked at on each request, so it is never behind."""
        with self._lock:
            # The state is taken first: a save made while the page is made then shows at the next request.
            if (state := self._report.state()) != self._state:
                version = secrets.token_hex(8)
                self._page = version, self._report.page(version).encode(errors="replace")
                self._state = state
            return self._page

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab that is closed is no error.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    timeout = 60

    def do_GET(self) -> None:
        if not self.server.is_named(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"The preview is at {self.server.address}")
        elif self.path.partition("?")[0] != "/":
            self.send_error(HTTPStatus.NOT_FOUND, explain="The preview has one page")
        else:
            self._send_page()

    def do_HEAD(self) -> None:
        self.do_GET()

    def _send_page(self) -> None:
        version, page = self.server.page()
        tag = f'"{version}"'
        is_known = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK)
        content = {"Content-Type": "text/html; charset=utf-8", "Content-Length": str(len(page)), "ETag": tag}
        for name, value in (_HEADERS | content).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET" and not is_known:
            self.wfile.write(page)

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks several times a second."""
