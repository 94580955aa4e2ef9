"""Serving the page, and keeping everyone but its user out."""

import hmac
import secrets
import socket
import threading
from collections.abc import Callable, Sequence
from typing import Any

from flask import Flask, Response, g, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import Forbidden, HTTPException
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import WSGIRequestHandler, make_server

from pyfocl.formats.text import StrPath, read_text
from pyfocl.model.errors import InputError, PyfoclError
from pyfocl.model.wording import counted
from pyfocl.review import hierarchy, queues, rules, trying
from pyfocl.review.session import Session
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.rule_wording import wording

LOOPBACK = "127.0.0.1"
MAX_REQUEST = 2_000_000  # bytes
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none';"
    " form-action 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Server:
    """Listens from the moment it is made. `address` holds a token that is new for each run."""

    def __init__(
        self,
        book: Rulebook,
        port: int = 0,
        doubtful: Sequence[StrPath] = (),
        text: StrPath | None = None,
        encoding: str | None = None,
    ) -> None:
        session = Session(book, doubtful, encoding)
        session.set_text(read_text(text, encoding) if text else "")
        # A faulty file is reported here, before there is an address to wait at.
        book.rules(limit=1)
        book.doubtful_pairs(*doubtful, encoding=encoding)
        token = secrets.token_urlsafe(24)
        try:
            listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            hint = "Name another, or leave --port out."
            raise InputError(f"port {port}: {error.strerror}", hint=hint) from None
        with listener:
            port = listener.getsockname()[1]
            app = _guarded(create_app(session), port, token)
            self._server = make_server(
                LOOPBACK, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno()
            )
        self.address = f"http://{LOOPBACK}:{port}/{token}/"

    def run(self, browse: Callable[[str], object] | None = None) -> None:
        """Serve until `stop` or Ctrl-C."""
        if browse:  # a browser in the terminal would block
            threading.Thread(target=browse, args=[self.address], daemon=True).start()
        self._server.serve_forever(poll_interval=0.1)

    def stop(self) -> None:
        self._server.shutdown()


class _Quiet(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Every path holds the token."""


def _guarded(app: Flask, port: int, token: str) -> Callable[..., Any]:
    """The Host check stops DNS rebinding, Origin other sites, and the token other users."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
    refusal = Forbidden("Open the address that `pyfocl review` printed.")
    mounted = DispatcherMiddleware(refusal, {f"/{token}": app})

    def guard(environ: dict[str, Any], start: Any) -> Any:
        host, given = environ.get("HTTP_HOST"), environ["PATH_INFO"][1:].split("/")[0]
        own = host in hosts and environ.get("HTTP_ORIGIN") in (None, f"http://{host}")
        allowed = own and hmac.compare_digest(given.encode(), token.encode())
        return (mounted if allowed else refusal)(environ, start)

    return guard


def create_app(session: Session) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST, MAX_FORM_MEMORY_SIZE=MAX_REQUEST)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(counted=counted, wording=wording)
    app.add_template_global(rules.differences)
    app.add_template_global(rules.tally)
    for part in (rules, trying, hierarchy, queues):
        app.register_blueprint(part.pages)

    @app.before_request
    def attach() -> None:
        g.session = session

    @app.after_request
    def secure(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.context_processor
    def name() -> dict[str, str]:
        return {"book_name": session.book.path.resolve().name if session.book.path else "rulebook"}

    app.register_error_handler(PyfoclError, lambda error: _failure(str(error), 400))
    app.register_error_handler(HTTPException, lambda error: _failure(error.description, error.code))
    return app


def _failure(message: str, status: int) -> ResponseReturnValue:
    if request.method == "POST":
        return jsonify(error=message), status
    return render_template("failure.html", message=message), status
