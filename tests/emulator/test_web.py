from pathlib import Path

import pytest

from sheeternetes.emulator import Emulator, EmulatorError

ECHO = """
    const doPost = e => ContentService.createTextOutput(JSON.stringify(e)).setMimeType(ContentService.MimeType.JSON);
    const doGet = doPost;
"""


def test_content_comes_through_a_one_time_url(gas):
    response = gas.deploy(ECHO).get()
    location = response.headers["Location"]
    assert response.status == 302
    assert gas.emulator.request("POST", location).status == 405
    answer = gas.emulator.request("GET", location)
    assert answer.headers["Content-Type"].startswith("application/json")
    assert answer.json == {
        "contextPath": "",
        "queryString": None,
        "contentLength": -1,
        "parameter": {},
        "parameters": {},
    }
    assert gas.emulator.request("GET", location).status == 404


def test_an_answer_can_be_lost_after_the_script_ran(gas):
    gas.emulator.lose_next_answer()
    response = gas.deploy(ECHO).post(follow_redirects=True)
    assert (response.status, response.execution.status) == (404, "completed")


def test_form_fields_join_the_query(gas):
    form = "application/x-www-form-urlencoded"
    event = gas.deploy(ECHO).post("a=é&b=", query={"a": "1"}, content_type=f"{form}; a=b", follow_redirects=True).json
    assert (event["parameter"], event["parameters"]["a"]) == ({"a": "1", "b": ""}, ["1", "é"])
    assert event["postData"] == {"contents": "a=é&b=", "length": 7, "name": "postData", "type": form}


def test_html_comes_in_a_wrapper_that_lists_public_functions(gas):
    script = gas.deploy(
        "function doPost(e) { return HtmlService.createHtmlOutput(e.postData.contents) } function a_() {}"
    )
    html = '</script>"é😀\\x41\n'
    response = script.post(html)
    assert (response.status, response.user_html) == (200, html)
    assert html not in response.text
    assert "doPost" in response.text
    assert "a_" not in response.text


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("function doGet() { throw new TypeError('<b>') }", "TypeError: &lt;b&gt;"),
        ("throw new Error('at the top')", "at the top"),
        ("", "Script function not found: doGet"),
        ("function doGet() {}", "did not return anything"),
        ("function doGet() { return 'ok' }", "not a supported return type"),
    ],
)
def test_failures_answer_200(gas, source, shown):
    response = gas.deploy(source).get()
    assert (response.status, response.user_html) == (200, None)
    assert shown in response.text


@pytest.mark.parametrize(
    ("method", "ending", "status"),
    [
        ("GET", "exec?c=1", 405),
        ("GET", "exec?sid=", 405),
        ("HEAD", "exec", 403),
        ("PUT", "exec", 405),
        ("GET", "x", 404),
    ],
)
def test_requests_that_never_reach_the_script(gas, method, ending, status):
    assert gas.emulator.request(method, gas.deploy(ECHO).url.removesuffix("exec") + ending).status == status
    assert gas.emulator.executions == []


@pytest.mark.parametrize(
    ("ending", "access"), [("dev", "ANYONE_ANONYMOUS"), ("exec/a", "ANYONE_ANONYMOUS"), ("exec", "ANYONE")]
)
def test_requests_that_need_a_login(gas, ending, access):
    url = gas.deploy(ECHO, webapp={"access": access, "executeAs": "USER_DEPLOYING"}).url
    assert "Sign in" in gas.emulator.request("GET", url.removesuffix("exec") + ending, follow_redirects=True).text


def test_a_web_app_has_no_document(gas):
    script = gas.deploy("""function doGet() {
        console.log(SpreadsheetApp.getActive(), LockService.getDocumentLock(),
            ScriptApp.getService().getUrl().slice(-4))
    }""")
    assert script.get().execution.logs == ["null null exec"]
    assert script.call("doGet").logs == ["Spreadsheet Lock /dev"]


def test_a_folder_runs_as_people_save_it(tmp_path):
    (tmp_path / "a.gs").write_bytes(b"\xef\xbb\xbfconst page = 'index';\r\n")
    (tmp_path / "b.js").write_text("const main = () => HtmlService.createHtmlOutputFromFile(page).getContent()")
    (tmp_path / "index.html").write_text("<p>")
    (tmp_path / "appsscript.json").write_bytes(b'\xef\xbb\xbf{\r\n"timeZone": "Asia/Tokyo"}')
    (tmp_path / "notes.txt").write_text("not a script")
    script = Emulator().load(tmp_path)
    assert script.call("main").result == "<p>"
    assert script.get().status == 404


@pytest.mark.parametrize(
    ("options", "message"),
    [({"now": "2027-01-04"}, "names no zone"), ({"time_zone": "../a"}, "not a time zone"), ({"locale": "xx"}, "en_US")],
)
def test_bad_settings(options, message):
    with pytest.raises(EmulatorError, match=message):
        Emulator(**options)


def test_the_example_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "emulator.md").read_text(encoding="utf-8")
    names = {}
    exec(manual.partition("```python")[2].partition("```")[0], names)
    assert names["execution"].status == "completed"
