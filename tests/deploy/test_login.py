"""The real OAuth library, against a token endpoint on loopback."""

import json
import stat
import threading
import webbrowser
from urllib.parse import parse_qsl, urlsplit

import pytest
import requests

from sheeternetes.deploy.credentials import SCOPES, NotLoggedIn, load_credentials
from sheeternetes.deploy.login import log_in
from sheeternetes.deploy.target import Target


@pytest.fixture
def target(tmp_path):
    return Target.from_environment(tmp_path / "project")


@pytest.fixture
def client_file(tmp_path, stub_server, monkeypatch):
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")
    endpoints = {"auth_uri": f"{stub_server.url}/auth", "token_uri": f"{stub_server.url}/token"}
    path = tmp_path / "client.json"
    path.write_text(json.dumps({"installed": {"client_id": "id", "client_secret": "secret", **endpoints}}))
    return path


def granting(scopes):
    return 200, json.dumps({"access_token": "a", "refresh_token": "r", "expires_in": 3600, "scope": " ".join(scopes)})


def redirect_after(url, outcome="code=the-code"):
    query = dict(parse_qsl(urlsplit(url).query))
    assert (query["access_type"], query["code_challenge_method"]) == ("offline", "S256")
    assert query["scope"].split() == SCOPES
    return f"{query['redirect_uri']}?state={query['state']}&{outcome}"


def by_hand(prompt, outcome="code=the-code"):
    return redirect_after(prompt.splitlines()[1], outcome)


def test_login_with_a_browser(target, client_file, stub_server, monkeypatch):
    class Browser:
        def open(self, url, **options):
            threading.Thread(target=requests.get, args=[redirect_after(url)]).start()

    monkeypatch.setattr(webbrowser, "get", lambda name: Browser())
    stub_server.answers = [granting(SCOPES)]
    saved = log_in(target, client_file)
    exchange = dict(parse_qsl(stub_server.requests[0].body.decode()))
    assert exchange["code"] == "the-code"
    assert exchange["code_verifier"]
    assert (stat.S_IMODE(saved.stat().st_mode), stat.S_IMODE(saved.parent.stat().st_mode)) == (0o600, 0o700)
    assert load_credentials(target).refresh_token == "r"


def test_login_by_hand_remembers_the_client_and_accepts_extra_scopes(target, client_file, stub_server):
    stub_server.answers = [granting(SCOPES), granting([*SCOPES, "openid"])]
    log_in(target, client_file, by_hand).unlink()
    log_in(target, None, by_hand)
    assert load_credentials(target).refresh_token == "r"


def test_an_unticked_scope_or_a_refusal_saves_nothing(target, client_file, stub_server):
    stub_server.answers = [granting(SCOPES[:2])]
    with pytest.raises(NotLoggedIn, match=r"lacks \S+drive\.file"):
        log_in(target, client_file, by_hand)
    with pytest.raises(NotLoggedIn, match="access_denied"):
        log_in(target, client_file, lambda prompt: by_hand(prompt, "error=access_denied"))
    assert not target.home.exists()


def test_with_no_client_it_explains_how_to_make_one(skctl):
    result = skctl("login", status=1)
    assert "Desktop app" in result.stderr
    assert "skctl login --client" in result.stderr


def test_a_service_account_is_refused(target, client_file):
    client_file.write_text('{"type": "service_account"}')
    with pytest.raises(NotLoggedIn, match="service accounts do not work"):
        log_in(target, client_file)


def test_a_login_from_the_environment_is_never_shown_to_an_emulator(target, tmp_path, stub_server, monkeypatch):
    monkeypatch.setenv("SKCTL_GOOGLE_CREDENTIALS", '{"refresh_token": "real", "client_id": "i", "client_secret": "s"}')
    assert load_credentials(target).refresh_token == "real"
    monkeypatch.setenv("SKCTL_EMULATOR", stub_server.url)
    assert load_credentials(Target.from_environment(tmp_path)).refresh_token != "real"
