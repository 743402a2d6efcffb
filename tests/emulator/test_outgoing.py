from email import message_from_bytes

import pytest

from sheeternetes.emulator import FetchResponse, NetworkFailure

URL = "https://example.test/hook"


def test_a_stub_answers_and_the_request_is_recorded(gas):
    gas.emulator.http.stub(URL, status=201, json={"ok": "é"})
    result = gas.value(
        """const r = UrlFetchApp.fetch(a + '?q=é',
               {contentType: 'application/json', payload: '["я"]', headers: {A: 'b'}});
           return [r.getResponseCode(), JSON.parse(r.getContentText())]""",
        URL,
    )
    (request,) = gas.emulator.http.requests
    assert result == [201, {"ok": "é"}]
    assert (request.method, request.url, request.json) == ("POST", f"{URL}?q=%C3%A9", ["я"])
    assert request.headers == {"a": "b", "content-type": "application/json"}


def test_failures_without_an_answer_throw_the_whole_url_even_when_muted(gas):
    def time_out(request):
        raise NetworkFailure("Timeout")

    gas.emulator.http.stub("https://slow.test/*", time_out)
    fetch = "UrlFetchApp.fetch(a, {muteHttpExceptions: true})"
    assert gas.error(fetch, "https://slow.test/botSECRET") == "Timeout: https://slow.test/botSECRET"
    assert gas.error(fetch, URL) == f"DNS error: {URL}"
    assert [request.url for request in gas.emulator.http.unstubbed] == [URL]


def test_an_error_status_throws_unless_muted_and_fetch_all_still_sends_the_rest(gas):
    gas.emulator.http.stub(URL, status=429, body="slow down")
    assert gas.value("return UrlFetchApp.fetch(a, {muteHttpExceptions: true}).getResponseCode()", URL) == 429
    assert gas.error("UrlFetchApp.fetchAll([a, {url: a}])", URL).startswith(
        "Request failed for https://example.test returned code 429. Truncated server response: slow down"
    )
    assert len(gas.emulator.http.requests) == 3


def test_redirects(gas):
    gas.emulator.http.stub(URL, status=302, headers={"Location": "/next"})
    gas.emulator.http.stub("*/next", lambda request: FetchResponse.of(body=request.method))
    assert gas.value("return UrlFetchApp.fetch(a, {method: 'post'}).getContentText()", URL) == "GET"
    assert gas.value("return UrlFetchApp.fetch(a, {followRedirects: false}).getResponseCode()", URL) == 302


def test_forms_and_uploads(gas):
    gas.emulator.http.stub(URL)
    gas.value(
        """UrlFetchApp.fetch(a, {payload: {chat: 1230000000, text: 'a&b'}});
           UrlFetchApp.fetch(a, {payload: {text: 'a', file: Utilities.newBlob([-1, 0], 'video/mp4', 'v.mp4')}})""",
        URL,
    )
    form, upload = gas.emulator.http.requests
    assert form.text == "chat=1.23E9&text=a%26b"
    parts = message_from_bytes(f"Content-Type: {upload.headers['content-type']}\r\n\r\n".encode() + upload.body)
    files = [(part.get_filename(), part.get_payload(decode=True)) for part in parts.get_payload()]
    assert files == [(None, b"a"), ("v.mp4", b"\xff\0")]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a + 'x'.repeat(2082)", "URL Length"),
        ("'file:///a'", "Invalid argument"),
        ("a, {method: 'head'}", "invalid value: method"),
        ("a, {headers: {'Content-Length': '1'}}", "Header:content-length"),
        ("a, {headers: {A: 'b\\nC: d'}}", "Header:a"),
        ("a, {headers: {A: 'b'.repeat(8192)}}", "Header Size"),
    ],
)
def test_bad_requests_are_not_sent(gas, arguments, message):
    assert message in gas.error(f"UrlFetchApp.fetch({arguments})", URL)
    assert gas.emulator.http.requests == []


def test_mail_is_kept_and_counted_by_recipient(gas):
    remaining = gas.value("""
        MailApp.sendEmail('a@example.test', 'Hi', 'text',
            {cc: 'b@example.test', attachments: [Utilities.newBlob('x')]});
        MailApp.sendEmail({to: 'c@example.test', subject: 'Two'});
        return MailApp.getRemainingDailyQuota()""")
    first, second = gas.emulator.copy().mail
    assert (remaining, first.to, first.body, second.subject) == (97, "a@example.test", "text", "Two")
    assert first.options["attachments"][0]["content"] == b"x"
    assert gas.error("MailApp.sendEmail('nobody', '', '')") == "Invalid email: nobody"


@pytest.mark.parametrize(
    ("call", "scope"),
    [
        ("UrlFetchApp.fetch('https://example.test')", "script.external_request"),
        ("MailApp.sendEmail('a@example.test', '', '')", "script.send_mail"),
        ("ScriptApp.getProjectTriggers()", "script.scriptapp"),
        ("SpreadsheetApp.openById('a')", "spreadsheets"),
    ],
)
def test_scopes_come_from_the_manifest(gas, call, scope):
    assert gas.error(call, scopes=["spreadsheets.currentonly"]) == (
        f"You do not have permission to call {call.partition('(')[0]}. "
        f"Required permissions: https://www.googleapis.com/auth/{scope}"
    )
