"""The emulator on 127.0.0.1: REST APIs, web apps, and a page for the owner's consent."""

import json
import socket
import threading
import traceback
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any, Self
from urllib.parse import parse_qsl

from .. import pages, web
from ..account import SCOPE_PREFIX
from ..errors import EmulatorError
from ..script import Script
from ..web import WebResponse
from ..world import OFFLINE_URL, World
from .gateway import ROUTES, Gateway
from .routing import ApiError

DEPLOY_SCOPES = ("script.projects", "script.deployments", "drive.file")
_ENDPOINT_PATHS = {"script": "/", "sheets": "/", "drive": "/drive/v3/"}
_JSON = {"Content-Type": "application/json; charset=UTF-8"}
_TEXT = {"Content-Type": "text/plain; charset=utf-8"}


class Server:
    """Serves from the moment it is made. `calls` lists each REST request by id, such as "script.projects.create"."""

    def __init__(self, world: World, port: int, *, auto_consent: bool) -> None:
        self._world = world
        self._gateway = Gateway(world, auto_consent)
        self.calls = self._gateway.calls
        try:
            self._listener = _Listener(port, self._gateway)
        except (OSError, OverflowError) as error:
            raise EmulatorError(f"Cannot listen on port {port}: {error}") from None
        self.url = world.base_url = f"http://127.0.0.1:{self._listener.server_address[1]}"
        self._closed = False
        self._thread = threading.Thread(target=self._accept_until_closed, name="emulator-server", daemon=True)
        self._thread.start()

    def endpoint(self, api: str) -> str:
        """The `api_endpoint` for Google's client library: of "script", "sheets" or "drive"."""
        if api not in _ENDPOINT_PATHS:
            raise EmulatorError(f"There is no API named {api!r}. Choose script, sheets or drive.")
        return self.url + _ENDPOINT_PATHS[api]

    def token(self, scopes: Iterable[str] = DEPLOY_SCOPES) -> str:
        """A new access token of the owner's. Scopes are whole URLs or their last parts."""
        return self._gateway.issue_token(scopes)

    def consent_url(self, script_id: str) -> str:
        """A page that lists the script's scopes. A POST to it consents."""
        return f"{self.url}/consent/{script_id}"

    def fail_call(
        self, call: str, status: int = 503, message: str = "The service is unavailable.", *, after_effect: bool = False
    ) -> None:
        """The next request to the method `call` fails. With `after_effect` it does its work first."""
        if all(route.id != call for route in ROUTES):
            raise EmulatorError(f"There is no REST method named {call!r}.")
        self._gateway.failures.setdefault(call, []).append((ApiError(status, message), after_effect))

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        # A last connection wakes the thread, so that nothing has to poll.
        with socket.create_connection(("127.0.0.1", self._listener.server_address[1])):
            self._thread.join()
        self._listener.server_close()
        if self._world.base_url == self.url:
            self._world.base_url = OFFLINE_URL

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _accept_until_closed(self) -> None:
        while not self._closed:
            self._listener.handle_request()


class _Listener(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, port: int, gateway: Gateway) -> None:
        self.gateway = gateway
        self._connections: set[socket.socket] = set()
        super().__init__(("127.0.0.1", port), _Handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().close_request(request)

    def server_close(self) -> None:
        super().server_close()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Listener

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Silent, since URLs carry keys."""

    def _serve(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if "Transfer-Encoding" in self.headers or not length.isdecimal():
            self.send_error(411)
        elif len(length) > 12 or int(length) > web.MAX_BODY_BYTES:
            self.send_error(413)
        elif self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
            # A web page could otherwise reach the server through a name of its own that points here.
            self.send_error(421)
        else:
            self._send(self._answer(self.rfile.read(int(length))))

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_HEAD = _serve

    def _answer(self, body: bytes) -> WebResponse:
        gateway = self.server.gateway
        try:
            if self.path.startswith(("/v1/", "/v4/", "/drive/")):
                status, answer = gateway.handle(self.command, self.path, self.headers.get("Authorization", ""), body)
                text = "" if answer is None else json.dumps(answer)
                return WebResponse(status, text, _JSON)
            if (self.command, self.path) == ("POST", "/token"):
                return self._refresh_token(body)
            if self.path.startswith("/consent/"):
                return self._consent_page(gateway.world, self.path.removeprefix("/consent/"))
            return web.request(gateway.world, self.command, self.path, body, self.headers.get("Content-Type", ""))
        except EmulatorError as error:
            return WebResponse(501, str(error), _TEXT)
        except Exception:
            return WebResponse(500, traceback.format_exc(), _TEXT)

    def _refresh_token(self, body: bytes) -> WebResponse:
        """OAuth's token endpoint, for a client in another process. Any refresh token is the owner's."""
        form = dict(parse_qsl(body.decode(errors="replace")))
        if form.get("grant_type") != "refresh_token" or "refresh_token" not in form:
            return WebResponse(400, json.dumps({"error": "invalid_grant"}), _JSON)
        scopes = form.get("scope", "").split() or [SCOPE_PREFIX + scope for scope in DEPLOY_SCOPES]
        token = self.server.gateway.issue_token(scopes)
        answer = {"access_token": token, "expires_in": 3599, "scope": " ".join(scopes), "token_type": "Bearer"}
        return WebResponse(200, json.dumps(answer), _JSON)

    def _consent_page(self, world: World, script_id: str) -> WebResponse:
        project = world.account.projects.get(script_id)
        if project is None:
            return WebResponse(404, pages.notice("Page Not Found", "There is no such script."))
        if self.command == "POST":
            Script(world, project).consent()
            return WebResponse(200, pages.notice("Authorized", f"{project.title} may now run."))
        scopes = "".join(f"<li>{escape(scope)}</li>" for scope in sorted(project.requested_scopes))
        form = '<form method="post"><button>Allow</button></form>'
        return WebResponse(
            200, pages.page("Review Permissions", f"{escape(project.title)} asks for:<ul>{scopes}</ul>{form}")
        )

    def _send(self, response: WebResponse) -> None:
        if response.status == 0:
            self.close_connection = True
            return
        payload = response.text.encode("utf-8", "replace")
        self.send_response(response.status)
        for name, value in (response.headers | {"Content-Length": str(len(payload))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(payload)
