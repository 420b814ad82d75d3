"""Who may ask. Any web site that she visits can send requests to this computer, as can its other users."""

import secrets

from flask import Flask, Response, abort, request

KEY_PARAMETER = "cle"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, port: int, key: str | None) -> None:
    """The key comes once in the address, and then in a cookie. The preview, which edits nothing, has none."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
    cookie = f"concombre-{port}"  # A browser shares cookies between ports, and two studios may be open.

    def is_key(given: str) -> bool:
        return key is not None and secrets.compare_digest(given.encode(), key.encode())

    @app.before_request
    def check() -> None:
        # A site can point its own name at this computer, and its pages could then read ours.
        if (host := request.headers.get("Host", "").lower()) not in hosts:
            abort(403)
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403)
        given = (request.args.get(KEY_PARAMETER, ""), request.cookies.get(cookie, ""))
        if key and not any(map(is_key, given)):
            abort(403)

    @app.after_request
    def finish(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        if key and response.status_code != 403 and is_key(request.args.get(KEY_PARAMETER, "")):
            response.set_cookie(cookie, key, httponly=True, samesite="Strict")
        return response
