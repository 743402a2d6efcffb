import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from sheeternetes.emulator import EmulatorError, Unmodelled, run_script


def test_logs_are_exact_and_streamed(each_engine):
    streamed = []
    source = r"console.log('a\0b\ud800 é😀\n'); console.log('100%s'); console.log('%s!', 'x', [1]); Logger.log('')"
    execution = run_script(source, each_engine, on_log=streamed.append)
    assert streamed == execution.logs == ["a\0b\ud800 é😀\n", "100%s", "x! [1]", ""]
    assert (execution.status, execution.calls) == ("completed", [])


def test_raw_nul_and_surrogate_in_source(each_engine):
    assert run_script("console.log('\0\udc00é')", each_engine).logs == ["\0\udc00é"]


@pytest.mark.parametrize("message", ["bad", "", "two\nlines", "a\0b", "a\ud800b", "é😀"])
def test_uncaught_error_keeps_its_string_properties(each_engine, message):
    source = f"""console.log('before');
        throw Object.assign(new Error({json.dumps(message)}), {{name: 'KeyError', traceback: 'tb', n: 1}})"""
    execution = run_script(source, each_engine)
    assert (execution.error.name, execution.error.message) == ("KeyError", message)
    assert execution.error.properties == {"traceback": "tb"}
    assert "Code:2:" in execution.error.stack
    assert (execution.status, execution.logs) == ("failed", ["before"])


def test_an_error_described_earlier_is_not_taken_for_the_uncaught_one(each_engine):
    error = run_script(
        "String(Object.assign(new Error('a'), {traceback: 'old'})); throw 'Error: ab'", each_engine
    ).error
    assert (str(error), error.properties) == ("Error: ab", {})


def test_syntax_error_is_reported(each_engine):
    assert run_script("let 1", each_engine).error.name == "SyntaxError"


def test_globals_that_apps_script_lacks(each_engine):
    names = "setTimeout fetch URL TextEncoder atob btoa performance process require queueMicrotask crypto host Sheets"
    source = f"console.log('{names}'.split(' ').filter(name => name in globalThis).join())"
    assert run_script(source, each_engine).logs == [""]


def test_eval_sees_services_and_microtasks_run(both):
    execution = both.run("""
        Promise.resolve().then(() => console.log(eval('Utilities').base64Encode('a')));
        return new Function('return Utilities.base64Encode("b")')()""")
    assert (execution.result, execution.logs) == ("Yg==", ["YQ=="])
    assert both.run("(async () => {}).constructor('')").error.name == "EvalError"


def test_no_global_survives(both):
    script = both.deploy("let n = 0; const next = () => [++n, Array.prototype.seen, Array.prototype.seen = 1][0]")
    assert [script.call("next").result for _ in range(2)] == [1, 1]
    assert script.call("missing").error.message == "Script function not found: missing"


def test_deep_recursion_on_any_thread(each_engine):
    source = """
        const down = n => n && 1 + [n - 1].map(down)[0];
        console.log(down(2000));
        const forever = () => { Utilities.getUuid(); JSON.parse('[1]', forever); };
        try { forever() } catch (error) { console.log(error instanceof RangeError, Utilities.base64Encode('a')) }"""
    with ThreadPoolExecutor(2) as pool:
        for execution in pool.map(run_script, [source] * 2, [each_engine] * 2):
            assert execution.logs == ["2000", "true YQ=="]


def test_memory_is_limited(each_engine, monkeypatch):
    monkeypatch.setattr(f"sheeternetes.emulator.engines.{each_engine}.MEMORY_LIMIT_MB", 32)
    monkeypatch.setattr("sheeternetes.emulator.engines.v8._idle", [])
    error = run_script("const kept = []; for (;;) kept.push(new Array(1e5).fill(0.5))", each_engine).error
    assert "memory" in error.message


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("DriveApp.getFiles()", "DriveApp.getFiles"),
        ("sheet().protect()", "Sheet.protect"),
        ("SpreadsheetApp.BorderStyle", "SpreadsheetApp.BorderStyle"),
        ("sheet().getRange(1, 1).clear({contentsOnly: true})", "Range.clear with 1 argument"),
        ("new Date().toLocaleString()", "Date.toLocaleString"),
        ("console.time('a')", "console.time"),
        ("new Promise(() => GmailApp.search('a')).catch(() => store().setProperty('a', 'b'))", "GmailApp.search"),
    ],
)
def test_an_unmodelled_call_cannot_be_caught(both, call, named):
    with pytest.raises(Unmodelled, match=named):
        both.run(f"try {{ {call} }} catch (error) {{}} finally {{ store().setProperty('went on', 'yes') }}")
    assert both.script.properties == {}
    assert both.value("return 1") == 1


def test_service_objects_suit_reflection(both):
    result = both.value("""
        const apply = (object, name, ...args) => Reflect.apply(object[name], object, args);
        const charset = Utilities.Charset.UTF_8;
        return [apply(apply(CacheService, 'getScriptCache'), 'get', 'k'), typeof cache().then, typeof cache().$type,
                charset === Utilities.Charset.UTF_8, `${charset}`, `${sheet()}`]""")
    assert result == [None, "undefined", "undefined", True, "UTF_8", "Sheet"]


def test_values_cross_the_bridge_unchanged(both):
    value = {"__proto__": [1.5, None, True, "\0\ud800"], "handle": {"date": datetime(2027, 1, 1, 1, tzinfo=UTC)}}
    assert both.value("return a", value) == value
    assert both.value("return [1, -Infinity, undefined]") == [1, float("-inf"), None]


def test_service_errors_are_exceptions_that_name_the_signature(both):
    caught = both.value(
        "try { sheet().getRange('1', {}) } catch (e) { return [e instanceof Error, e.name, e.message] }"
    )
    message = "The parameters (String,(class)) don't match the method signature for Sheet.getRange."
    assert caught == [True, "Exception", message]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("new Date().toISOString()", "2027-01-04T00:00:00.000Z"),
        ("(Utilities.sleep(1500), Date.now() - Date.UTC(2027, 0, 4))", 1500),
        ("Date()", "Sun Jan 03 2027 19:00:00 GMT-0500"),
        ("[new Date().getHours(), new Date().getDay(), new Date().getTimezoneOffset()]", [19, 0, 300]),
        ("new Date(2027, 6, 1).toISOString()", "2027-07-01T04:00:00.000Z"),
        ("new Date(2027, 2, 14, 2, 30).toISOString()", "2027-03-14T07:30:00.000Z"),
        ("new Date(2027, 10, 7, 1, 30).toISOString()", "2027-11-07T05:30:00.000Z"),
        ("new Date(new Date().setMonth(6)).toISOString()", "2027-07-03T23:00:00.000Z"),
        ("new Date('2027-07-01').getUTCHours()", 0),
        ("new Date('2027-07-01T00:00:00').getUTCHours()", 4),
        ("new Date('July 1, 2027').getUTCHours()", 4),
        ("new Date('2027-07-01T00:00:00+02:00').getUTCHours()", 22),
        ("String(new Date('soon'))", "Invalid Date"),
        ("new (class extends Date {})(0) instanceof Date", True),
    ],
)
def test_dates_follow_the_clock_and_the_scripts_zone(both, expression, expected):
    assert both.value(f"return {expression}", timeZone="America/New_York") == expected


def test_polling_the_clock_makes_time_pass(gas):
    assert gas.run("const end = Date.now() + 50; while (Date.now() < end);").duration_ms == 50


def test_a_standalone_script_has_the_real_clock():
    before = datetime.now(UTC).timestamp() * 1000
    assert int(before) <= int(run_script("console.log(Date.now())").logs[0]) <= datetime.now(UTC).timestamp() * 1000


def test_a_time_limit_stops_an_endless_loop(each_engine):
    assert run_script("for (;;);", each_engine, time_limit=0.5).error.message == "Exceeded maximum execution time"


def test_a_time_limit_changes_nothing_else():
    streamed = []
    execution = run_script("console.log('é'); null.a", on_log=streamed.append, time_limit=60)
    assert (streamed, execution.error.name) == (["é"], "TypeError")
    with pytest.raises(Unmodelled, match=r"^The emulator does not model Maps\.newGeocoder\.$"):
        run_script("Maps.newGeocoder()", time_limit=60)


def test_unknown_engine():
    with pytest.raises(EmulatorError, match="Choose quickjs or v8"):
        run_script("", "rhino")


def test_running_a_script_loads_little_and_exits_cleanly(each_engine):
    program = (
        f"import sys; from sheeternetes.emulator import run_script; run_script('1', {each_engine!r}, on_log=print);"
        "print({'tree_sitter', 'msgspec', 'http.server', 'zoneinfo'} & set(sys.modules))"
    )
    finished = subprocess.run(
        [sys.executable, "-W", "error", "-c", program], capture_output=True, text=True, check=True
    )
    assert (finished.stdout, finished.stderr) == ("set()\n", "")
