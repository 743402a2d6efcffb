import pytest

from sheeternetes.emulator import SyntaxRefused, check_syntax


@pytest.mark.parametrize(
    "source",
    [
        *("a?.b", "a?.[0]", "a?.()", "a ?? b", "a ??= b", "a ||= b", "a &&= b", "1n", "0xffn", "1_000"),
        *("class A { b = 1 }", "class A { static b }", "class A { #b() {} }", "class A { static {} }"),
        *("import a from 'a'", "export const a = 1", "import('a')", "import.meta", "await a", "{ using a = b }"),
        *("/a/d", "/a/v", "/(?i:a)/", "`${a?.b}`", "let a; let a", "<a/>", "return", "function f( {"),
    ],
)
def test_refused_with_its_line(source):
    with pytest.raises(SyntaxRefused, match=r"^Syntax error: .* line: 2 file: Main$"):
        check_syntax(f"// é\n{source}", "Main")


@pytest.mark.parametrize(
    "source",
    [
        *("try {} catch {}", "({...a} = b)", "async function* f() { for await (a of b); }", "a ** b", "a?.5:1"),
        *("'a?.b ?? 1n #c'", "// a ||= 1_0", r"/(?<a>.)(?<=b)\p{L}\(?i:/su", "class A { static b() {} get c() {} }"),
        *("a.import(1)", "({import: 1})", "var using, n_1", "BigInt(1)", "", "\ufeffvar a\r\n"),
    ],
)
def test_es2019_passes(source):
    assert check_syntax(source) is None
