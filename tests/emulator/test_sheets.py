from datetime import UTC, datetime

import pytest

from sheeternetes.emulator import Unmodelled


def day(*parts):
    return datetime(*parts, tzinfo=UTC)


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        *[
            ("en_US", text, text)
            for text in ("tea", "~012", "22 34", "1,5", "13/13", "=", "-", "May", "1.2.3", "1e999")
        ],
        ("en_US", "01234", 1234),
        ("en_US", " 3 ", 3),
        ("en_US", "1.10", 1.1),
        ("en_US", "-$1,234.5", -1234.5),
        ("en_US", "1e5", 100_000),
        ("en_US", "50%", 0.5),
        ("en_US", "(7)", -7),
        ("en_US", "1234567890123456789", 1234567890123450000),
        ("en_US", "true", True),
        ("en_US", "'012", "012"),
        ("en_US", "''a", "'a"),
        ("en_US", "'=1", "=1"),
        ("en_US", "6/1", day(2027, 6, 1)),
        ("en_US", "2026-01-02", day(2026, 1, 2)),
        ("en_US", "2026-01-02 3:04 pm", day(2026, 1, 2, 15, 4)),
        ("en_US", "March 5, 2026", day(2026, 3, 5)),
        ("en_US", "12:30", day(1899, 12, 30, 12, 30)),
        ("en_GB", "6/1", day(2027, 1, 6)),
        ("de_DE", "1,5", 1.5),
        ("de_DE", "1.234", 1234),
        ("de_DE", "1.10", day(2027, 10, 1)),
        ("de_DE", "wahr", True),
        ("ru_RU", "22 34", 2234),
        ("ja_JP", "26/1/2", day(2026, 1, 2)),
    ],
)
def test_cells_retype_strings(new_sandbox, locale, text, expected):
    value = new_sandbox(locale=locale).value("return sheet().getRange('A1').setValue(a).getValue()", text)
    assert (value, isinstance(value, bool)) == (expected, isinstance(expected, bool))


def test_typed_dates_are_in_the_spreadsheets_zone(new_sandbox):
    gas = new_sandbox(time_zone="Asia/Tokyo")
    values = gas.value("return sheet().appendRow(['2026-01-02', new Date()]).getDataRange().getValues()")
    assert values == [[day(2026, 1, 1, 15), day(2027, 1, 4)]]


def test_formulas_are_stored_and_never_evaluated(gas):
    formulas = gas.value("return sheet().appendRow(['=1+1', '+1 555', 'a']).getDataRange().getFormulas()")
    assert formulas == [["=1+1", "=+1 555", ""]]
    assert gas.tab.formula(1, 1) == "=1+1"
    with pytest.raises(Unmodelled, match="the value of a formula"):
        gas.run("sheet().getRange('A1').getValue()")


def test_plain_text_format_stops_only_some_parsing(gas):
    gas.value("""
        sheet().getRange('A:D').setNumberFormat('@');
        sheet().getRange('A1:D1').setValues([['012', "'a", '=1', 5]]);
        sheet().appendRow(['012'])""")
    assert gas.tab.values(formulas=True) == [["012", "a", "=1", "5"], [12, "", "", ""]]
    assert gas.tab.formula(1, 3) == "=1"


def test_an_oversize_cell_fails_at_the_flush_with_part_of_its_row_written(gas):
    execution = gas.run(
        "sheet().getRange('A1:C1').setValues([[a, a + '.', 'c']]); console.log('went on')", "😀" * 25_000
    )
    assert "maximum of 50000 characters" in execution.error.message
    assert (execution.status, execution.logs) == ("failed", ["went on"])
    assert gas.tab.values() == [["😀" * 25_000]]


def test_an_exception_rolls_nothing_back(gas):
    assert gas.error("sheet().appendRow(['a']); throw new Error('late')") == "late"
    assert gas.tab.values() == [["a"]]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("s.getRange(1, 1, 0, 1)", "rows in the range must be at least 1"),
        ("s.getRange(0, 1)", "starting row"),
        ("s.getRange('nowhere')", "Range not found"),
        ("s.getRange(1001, 1).setValue(1)", "outside the dimensions"),
        ("s.getRange(1, 27).getValue()", "outside the dimensions"),
        ("s.appendRow(Array(27).fill(1))", "outside the dimensions"),
        ("s.getRange('A1:B2').setValues([[1, 2]])", "The data has 1 but the range has 2"),
        ("s.getRange('A1:B2').setValues([[1, 2], [3]])", "number of columns"),
        ("s.getRange('A1').setValues([1])", "method signature"),
        ("s.deleteRows(1000, 2)", "rows are out of bounds"),
        ("s.deleteRows(1, 0)", "rows are out of bounds"),
        ("s.insertRowsAfter(0, 1)", "rows are out of bounds"),
        ("s.deleteColumns(1, 26)", "can't delete all the columns"),
        ("s.setFrozenRows(1); s.deleteRows(2, 999)", "not possible to delete all non-frozen rows"),
        ("s.deleteRows(2, 999); s.setFrozenRows(1)", "can't freeze all"),
        ("s.insertRowsAfter(1, 400000)", "limit of 10000000 cells"),
        ("s.hideSheet()", "can't hide all"),
        ("book().insertSheet('b').hideSheet(); book().deleteSheet(s)", "can't remove all"),
        ("book().insertSheet('SHEET1')", "already exists"),
        ("s.setName('n'.repeat(101))", "100 characters"),
        ("book().insertSheet(); book().deleteSheet(s); s.getLastRow()", "Sheet 0 not found"),
    ],
)
def test_refusals(gas, statement, message):
    assert message in gas.error(f"const s = sheet(); {statement}")


def test_append_follows_the_last_value_and_grows_the_grid(gas):
    sizes = gas.value("""
        const s = sheet(); s.deleteRows(3, 998);
        s.getRange('B2').setValue(0); s.appendRow(['c']); s.getRange('B3').setValue(false);
        const full = [s.getMaxRows(), s.getLastRow(), s.getLastColumn()];
        s.getRange('2:3').clearContent();
        return [full, [s.getLastRow(), s.getLastColumn(), s.getDataRange().getValues()]]""")
    assert sizes == [[3, 3, 2], [0, 0, [[""]]]]


def test_values_notes_and_formats_move_with_rows_and_columns(gas):
    result = gas.value("""
        const s = sheet();
        s.getRange('A1:B3').setValues([['a', 'b'], ['c', 'd'], ['e', 'f']]);
        s.getRange('B2').setNote('note').setFontWeight('bold');
        s.insertRowsAfter(2, 1); s.deleteRow(1); s.insertColumnBefore(1); s.deleteColumn(2);
        const range = s.getDataRange();
        return [range.getA1Notation(), range.getValues(), range.getNotes(), s.getRange('B1:B3').getFontWeights()]""")
    assert result == [
        "A1:B3",
        [["", "d"], ["", ""], ["", "f"]],
        [["", "note"], ["", ""], ["", ""]],
        [["bold"], ["bold"], ["normal"]],
    ]


def test_tabs(new_sandbox):
    gas = new_sandbox(locale="ru_RU")
    names = gas.value("""
        book().insertSheet("Bob's", 0).hideSheet(); book().getRange("'Bob''s'!B1").setValue('b');
        return [book().getSheets().map(s => s.getName()), book().getSheetByName("BOB'S").getIndex()]""")
    assert names == [["Bob's", "Лист1"], 1]
    assert (gas.book.tab("Bob's").hidden, gas.book.tab("Bob's").values()) == (True, [["", "b"]])


def test_calls_and_cells_are_counted(gas):
    execution = gas.run("""
        const s = book().getSheetByName('Sheet1'), lock = LockService.getScriptLock();
        lock.waitLock(1); s.getRange('A1:C2').getValues(); s.appendRow([1, 2]); SpreadsheetApp.flush();
        cache().getAll([Utilities.getUuid()]); ScriptApp.newTrigger('f').timeBased().after(1).create()""")
    assert execution.calls[:3] == ["SpreadsheetApp.openById", "Spreadsheet.getSheetByName", "LockService.getScriptLock"]
    assert execution.budgeted_calls == [
        *("Lock.waitLock", "Range.getValues", "Sheet.appendRow", "SpreadsheetApp.flush", "Cache.getAll"),
        *("ScriptApp.newTrigger", "ClockTriggerBuilder.create"),
    ]
    assert (execution.cells_read, execution.cells_written) == (6, 2)
