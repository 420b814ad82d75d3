"""The socket, on the loopback address alone, and the server behind it."""

import errno
import socket

import waitress
from flask import Flask

from concombre.system.errors import ConcombreError

LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 2**28
"""Waitress spools a whole body before the application sees it, and refuses more than this."""


def listen(port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise ConcombreError(f"Port {port} {cause}. Choose another, or leave --port out.") from error


def server_for(app: Flask, listener: socket.socket) -> "waitress.server.BaseWSGIServer":
    server = waitress.create_server(
        app, sockets=[listener], threads=8, max_request_body_size=_LARGEST_REQUEST
    )
    assert isinstance(server, waitress.server.BaseWSGIServer)
    return server
