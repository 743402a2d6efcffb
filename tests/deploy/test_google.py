import pytest
from google.oauth2.credentials import Credentials

from sheeternetes.deploy.google import Google, Transport
from sheeternetes.deploy.obstacles import GoogleError


def test_with_no_endpoint_the_same_calls_are_addressed_to_google(monkeypatch):
    class NotSent(Exception):
        pass

    def refuse(self, uri, method, body, headers):
        raise NotSent(f"{method} {uri.partition('?')[0]}")

    monkeypatch.setattr(Transport, "request", refuse)
    google = Google(Credentials("token"), endpoint=None)
    with pytest.raises(NotSent, match=r"^POST https://www\.googleapis\.com/drive/v3/files$"):
        google.create_spreadsheet("shop", "0123")
    with pytest.raises(NotSent, match=r"^PUT https://script\.googleapis\.com/v1/projects/s/deployments/d$"):
        google.release("s", "d", 1, "label")


def test_a_create_is_sent_once_when_the_connection_drops(stub_server):
    stub_server.answers = [None, (200, {"scriptId": "second"})]
    with pytest.raises(GoogleError, match="could not reach"):
        Google(Credentials("token"), stub_server.url).create_script("shop", "sheet")
    assert len(stub_server.requests) == 1


def test_an_expired_login_says_what_to_do(stub_server):
    stub_server.answers = [(400, {"error": "invalid_grant", "error_description": "Token has been expired"})]
    login = Credentials(None, refresh_token="r", client_id="i", client_secret="s", token_uri=stub_server.url)
    with pytest.raises(GoogleError, match=r"Run `skctl login`(.|\n)*invalid_grant"):
        Google(login, stub_server.url).versions("script")


def test_every_page_of_a_list_is_read(stub_server):
    first = {"versions": [{"versionNumber": 2, "description": "b"}], "nextPageToken": "more"}
    stub_server.answers = [(200, first), (200, {"versions": [{"versionNumber": 1, "description": "a"}]})]
    assert Google(Credentials("token"), stub_server.url).versions("script") == {"a": 1, "b": 2}
