"""Fixtures that keep `skctl` away from the developer's own login and cluster, and aim it at servers on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from sheeternetes import network
from sheeternetes.cli import main
from sheeternetes.deploy import consent
from sheeternetes.emulator import Emulator


@pytest.fixture(autouse=True)
def own_environment(tmp_path, monkeypatch):
    for name in ("WEBAPP_URL", "TOKEN", "SKCTL_EMULATOR", "SKCTL_GOOGLE_CREDENTIALS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SKCTL_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(network, "RETRY_PAUSES", [0] * len(network.RETRY_PAUSES))
    monkeypatch.setattr(consent, "POLL_SECONDS", 0)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def skctl():
    def invoke(*args, status=0, stdin=None):
        result = CliRunner().invoke(main, args, input=stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


@pytest.fixture
def emulator():
    return Emulator(now="2027-01-04T00:00:00Z")


@pytest.fixture
def server(emulator, monkeypatch):
    with emulator.serve(auto_consent=True) as served:
        monkeypatch.setenv("SKCTL_EMULATOR", served.url)
        yield served


class _Scripted(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(
            SimpleNamespace(method=self.command, path=self.path, headers=self.headers, body=body)
        )
        if answer := self.server.answers.pop(0):
            status, text, *headers = answer
            self.send_response(status)
            for name, value in dict(*headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write((text if isinstance(text, str) else json.dumps(text)).encode())

    do_GET = do_POST = answer  # noqa: N815

    def log_message(self, *args):
        pass


@pytest.fixture
def stub_server():
    """Gives its `answers` in turn, each (status, body, headers?) or None to hang up, and records `requests`."""
    with HTTPServer(("127.0.0.1", 0), _Scripted) as stub:
        stub.url, stub.answers, stub.requests = f"http://127.0.0.1:{stub.server_port}", [], []
        threading.Thread(target=stub.serve_forever, args=[0.005], daemon=True).start()
        yield stub
        stub.shutdown()
