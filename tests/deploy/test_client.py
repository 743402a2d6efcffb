import json
import socket

import pytest

from sheeternetes.client import AccessDenied, Client, ClusterError, NoAnswer, NoSuchWebApp, Unauthorized, Unreachable
from sheeternetes.errors import SheeternetesError

TOKEN = "a token/with?odd&characters"
REDIRECT = (302, "", {"Location": "/echo?once=1"})
OK = (200, '{"ok": true}')
CRASH_PAGE = (200, "<html><style>p{}</style><script>var a</script><p>Too many scripts &amp; running</p></html>")


@pytest.fixture
def client(stub_server):
    client = Client(f"{stub_server.url}/exec", TOKEN)
    yield client
    client.close()


def test_the_redirect_is_followed_with_a_bare_get(client, stub_server):
    stub_server.answers = [REDIRECT, (200, '{"items": [{"name": "é"}]}')]
    assert client.get("pods") == [{"name": "é"}]
    post, get = stub_server.requests
    assert (post.method, post.path, json.loads(post.body)["token"]) == ("POST", "/exec", TOKEN)
    assert (get.method, get.path, get.body) == ("GET", "/echo?once=1", b"")
    assert post.headers["Accept-Language"] == "en"


@pytest.mark.parametrize(
    "mishap",
    [[REDIRECT, (404, "gone")], [CRASH_PAGE], [(429, "Slow down")], [None], [(200, '{"error":"busy","retry":true}')]],
    ids=["stray 404", "page with status 200", "plain-text 429", "dropped connection", "busy"],
)
def test_a_retry_repeats_the_request_id_and_the_next_call_does_not(client, stub_server, mishap):
    stub_server.answers = [*mishap, OK, OK]
    assert client.call("scale") == client.call("scale") == {"ok": True}
    first, retry, second = (json.loads(each.body)["requestId"] for each in stub_server.requests if each.body)
    assert first == retry != second


def test_a_lasting_page_with_status_200_is_quoted(client, stub_server):
    stub_server.answers = [CRASH_PAGE] * 5
    with pytest.raises(NoAnswer, match=r"It says:\n  Too many scripts & running\n(.|\n)*may have taken effect"):
        client.call("scale")


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ((403, "<p>Zugriff verweigert"), AccessDenied),
        ((200, "<p>Authorization is required to perform that action."), AccessDenied),
        ((404, ""), NoSuchWebApp),
        ((200, '{"error": "unauthorized"}'), Unauthorized),
        ((200, '{"error": "no such deployment x"}'), ClusterError),
    ],
)
def test_final_failures_are_not_retried(client, stub_server, answer, error):
    stub_server.answers = [answer]
    with pytest.raises(error) as failure:
        client.call("scale")
    assert len(stub_server.requests) == 1
    assert TOKEN not in str(failure.value)


def test_a_request_that_was_never_sent_fails_at_once():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(Unreachable, match=r"Check the URL and the network\.$"):
            Client(f"http://127.0.0.1:{not_listening.getsockname()[1]}/exec", TOKEN).call("scale")


def test_a_damaged_download_is_refused(client, stub_server):
    stub_server.answers = [(200, '{"data": "YQ==", "sha256": "sha256:00"}')]
    with pytest.raises(ClusterError, match="arrived damaged"):
        client.get_file("media", "a")


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("script.test/exec", "must start with https"),
        ("https://script.test/dev", "ending in /exec"),
        ("https://script.test/exec?key=k", "Remove the"),
    ],
)
def test_an_unfit_url_is_refused_before_any_request(url, message):
    with pytest.raises(SheeternetesError, match=message):
        Client(url, TOKEN)
