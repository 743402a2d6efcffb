import encodings.aliases
import pkgutil
import re
from pathlib import Path

import sheeternetes.compiler
from tests.compiler.text_cases import any_int, compare, method_call, seeded, text_of

ALPHABETS = ["ab", "ab ,", "a \t\n\r\x0b\x0c\x1c\x85\xa0", "aZz1 \xe9\xc9\xb5\xdf\xff\xb2", "+-0'\"\\\0\x7f"]
ENCODINGS = "utf-8 UTF8 ascii latin-1 iso-8859-1 cp1252 utf-8-sig utf-16 utf-16le utf-16-be utf_32 utf-32-le utf-32-be"
HANDLERS = "strict strict ignore replace backslashreplace xmlcharrefreplace surrogatepass surrogateescape"
DETAILS = """
def details(convert):
    try:
        return convert()
    except UnicodeError as error:
        return type(error), str(error), error.encoding, error.object, error.start, error.end, error.reason
"""


def literal(random, text):
    return random.choice(["{}", "{}", "bytearray({})"]).format(text.encode("latin-1"))


@seeded
def test_methods(python, random):
    def case():
        alphabet = random.choice(ALPHABETS)

        def piece(size):
            return literal(random, text_of(random, alphabet, size))

        return piece(10) + method_call(random, piece, lambda: literal(random, random.choice(alphabet)))

    compare(python, [case() for _ in range(700)])


@seeded
def test_changing_a_bytearray(python, random):
    def statement():
        index, octet, data = random.randint(-9, 9), random.randint(-5, 260), random.randbytes(random.randint(0, 5))
        ends = [random.choice(["", 0, random.randint(-9, 9)]) for _ in range(2)]
        part = f"b[{ends[0]}:{ends[1]}:{random.choice(['', '', 2, -1, -3])}]"
        source = random.choice([data, list(data), "b[:3]"])
        changes = [f"b.append({octet})", f"b.extend({source})", f"b.insert({index}, {octet})", f"b += {data}"]
        changes += [f"print(b.pop({index}))", "print(b.pop())", f"b.remove(b[{index}])", "b.reverse()"]
        changes += [f"b[{index}] = {octet}", f"del b[{index}]", f"del {part}", f"{part} = {source}"]
        changes += [random.choice(["b.clear()", "b *= 2", "b.extend(b)", "b[1:2] = b", "b = b.copy()"])]
        return f"try: {random.choice(changes)}\nexcept (ValueError, IndexError) as e: print(repr(e))\nprint(b)\n"

    python.agrees("b = bytearray(b'abcdefgh')\n" + "".join(statement() for _ in range(300)))


@seeded
def test_codecs(python, random):
    def case():
        encoding, handler = random.choice(ENCODINGS.split()), random.choice(HANDLERS.split())
        text = text_of(random, random.choice(["aé€", "a\x81ÿ😀\ufeff\uffff", "a\udc80\udcff\udc00é", "a\ud800😀"]), 5)
        if random.random() < 0.4:
            return f"details(lambda: {text!a}.encode({encoding!r}, {handler!r}))"
        data = bytearray(text.encode(encoding, "ignore"))
        for _ in range(random.randint(0, 3)):
            at = random.randint(0, len(data))
            noise = random.choices(b"\0a\x11\x80\x90\xa0\xbf\xc0\xc2\xd8\xdc\xe0\xed\xf0\xf4\xf5\xfe\xff", k=3)
            data[at : at + random.randint(0, 2)] = noise[: random.randint(0, 3)]
        if handler == "surrogateescape" and re.search("16|32", encoding):
            handler = "replace"
        return f"details(lambda: {bytes(data)}.decode({encoding!r}, {handler!r}))"

    compare(python, [case() for _ in range(600)], setup=DETAILS)


@seeded
def test_ints_and_hex(python, random):
    def case():
        data, order = random.randbytes(random.randint(0, 10)), random.choice(["'big'", "'little'"])
        signed = random.choice(["", "signed=True"])
        return random.choice(
            [
                f"({any_int(random)}).to_bytes({random.choice([1, 2, 4, 7, 8, 9, 26])}, {order}, {signed})",
                f"int.from_bytes({random.choice([data, list(data)])}, {order}, {signed})",
                f"{data}.hex({random.choice(['-', b':'])!r}, {random.randint(-4, 4)})",
                f"{random.choice(['bytes', 'bytearray'])}.fromhex({text_of(random, '0123aFfF00 g')!r})",
            ]
        )

    compare(python, [case() for _ in range(300)])


def test_construction(python):
    arguments = ["", "3", "-1", "True", "[1, 2]", "[256]", "['a']", "range(3)", "b'a'", "bytearray(b'a')", "'a'", "1.5"]
    arguments += ["None", "'é', 'utf-8'", "'é', 'ascii', 'replace'", "b'a', 'ascii'", "source=[1]", "Packet()"]
    compare(
        python,
        [
            *(f"{kind}({each})" for kind in ("bytes", "bytearray", "Blob", "Buffer") for each in arguments),
            "{b'a': 1}[b'a'], b'a' == 'a', b'a' == bytearray(b'a'), len({b'a', 'a', b'a'}), bool(b''), 97 in b'a'",
            "hash(bytearray())",
            "list(b'ab'), list(reversed(bytearray(b'ab'))), sorted([b'b', b'a']), ord(b'a'), int(b' 12 ')",
            "b'abc'.translate(bytes.maketrans(b'a', b'x'), b'c'), bytearray(b'abc').translate(None, delete=b'b')",
            "str(b'a'), str(b'\\xc3\\xa9', 'utf-8'), str(b'\\xff', errors='replace'), f'{b\"a\"}'",
            "(5).to_bytes(), (0).to_bytes(0, 'big'), True.to_bytes(2, byteorder='little'), int.from_bytes(b'')",
            "(5).to_bytes(1, 'middle')",
            "type(Blob.fromhex('61')), type(Blob(b'a').upper()), type(Buffer(b'a')[:]), b'a'.find(97)",
            "'a'.encode('nonsense')",
            "b'\\xff'.decode('utf-8', 'nonsense')",
            "'é'.encode('ascii')",
            *(f"'\\udc80\\udc00'.encode('{name}', 'surrogateescape')" for name in ("ascii", "cp1252", "utf-8")),
        ],
        setup="class Blob(bytes): pass\nclass Buffer(bytearray): pass\n"
        "class Packet:\n    def __bytes__(self): return b'packet'\n",
    )


def test_large_data(python):
    python.agrees("""
        data = ("é😀 line\\n" * 30000).encode()
        buffer = bytearray()
        for line in data.splitlines(True):
            buffer += line
            buffer.append(0)
        lines = 0
        while (end := buffer.find(b"\\0")) >= 0:
            lines += buffer[:end].decode().endswith("\\n")
            del buffer[:end + 1]
        print(lines, len(data.decode()), len((data + b"\\xff").decode(errors="replace")), len(data.hex()))
    """)


def test_an_encoding_that_cpython_has_is_never_called_unknown(python):
    source = (Path(sheeternetes.compiler.__file__).parent / "kernel/text/codecs.js").read_text()
    pattern = re.search(r"MAY_BE_ENCODING =\s+/(.*)/;", source)[1]
    names = {*encodings.aliases.aliases, *(module.name for module in pkgutil.iter_modules(encodings.__path__))}
    unmatched = {name for name in names if not re.search(pattern, name.lower())}
    assert unmatched == {"aliases", "ascii", "latin", "us", "us_ascii", "utf"}
    assert "the encoding 'shift_jis' is not supported" in python.run("'a'.encode('shift_jis')").stderr
