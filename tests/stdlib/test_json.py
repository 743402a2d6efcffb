"""json against CPython, on both engines."""

import json

from hypothesis import given
from hypothesis import strategies as st

from sheeternetes.compiler import compile_script

SHOW = """
import json

def show(compute):
    try:
        print(ascii(compute()))
    except json.JSONDecodeError as error:
        print(ascii((error.msg, error.pos, error.lineno, error.colno, error.args)))
    except (ValueError, TypeError) as error:
        print(type(error).__name__, ascii(str(error)))
"""

# A lone high surrogate is always followed by a letter, since JavaScript cannot keep it apart from a low one.
TEXTS = st.lists(
    st.sampled_from([*'ab 019"\\/\n\t\0\x1f\x7f,:é\u2028😀\udc00', "\ud800x", "\\ud", "1.0", ",\n ", "__proto__"]),
    max_size=4,
).map("".join)
FLOATS = st.floats() | st.sampled_from([1.0, -0.0, 2.5, 0.1, 1e-5, 1e-4, 1e16, 1.00001, 123456789012.5])
SCALARS = st.none() | st.booleans() | st.integers() | st.integers(-(2**54), 2**54) | FLOATS | TEXTS
KEYS = TEXTS | st.sampled_from(["1", "0", "20", "4294967295", "toJSON", "constructor"])


def values(keys):
    def containers(inner):
        items = st.lists(inner, max_size=4)
        return items | items.map(tuple) | st.dictionaries(keys, inner, max_size=4)

    return st.recursive(SCALARS, containers, max_leaves=8)


OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "ensure_ascii": st.booleans(),
        "allow_nan": st.booleans(),
        "skipkeys": st.booleans(),
        "sort_keys": st.booleans(),
        "indent": st.sampled_from([None, None, 0, 2, -1, 12, "\t", "é"]),
        "separators": st.sampled_from([None, (",", ":"), (",", ":"), (", ", ": "), [" ;", "\\="]]),
    },
)
NUMBERS = st.from_regex(
    r"-?(0|[1-9][0-9]{0,18})(\.(0{1,18}|9{1,18})?[0-9]{0,3})?([eE][-+]?[0-9]{1,3})?", fullmatch=True
)
TOKENS = st.sampled_from(
    [
        *'[]{},:" \n\t\r\v\xa0\ufeff\\-+.eE01😀\0',
        *["true", "false", "null", "NaN", "Infinity", "-Infinity", "nul", '"a"', '"1":', '"\\u0030":', "\\u", "\\u12"],
        *["\\ud83d", "\\ude00", "\\u00e9", "\\n", "\\x", "\\/", "//"],
    ]
)


@st.composite
def documents(draw):
    text = draw(st.builds(json.dumps, values(KEYS), indent=st.sampled_from([None, 1]), ensure_ascii=st.booleans()))
    text = draw(st.sampled_from(["%s", "%s", "[%s, N]", '{"a": %s, "b":N, "a": 1}', "N%.0s"])).replace(
        "N", draw(NUMBERS)
    ) % (text,)
    for _ in range(draw(st.integers(0, 2))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(TOKENS | st.just("")) + text[at + draw(st.sampled_from([0, 1, 99])) :]
    return text


def batch(cases):
    return st.lists(cases, min_size=25, max_size=25)


def keeps_surrogates_apart(text):
    """An escaped half of a pair next to a raw half is two characters in CPython and one in JavaScript."""
    return "\\ud83d\udc00" not in text and "\ud800\\ud" not in text and "\ud800\udc00" not in text


@given(batch(documents().filter(keeps_surrogates_apart)))
def test_reading(python, texts):
    python.agrees(
        f"""{SHOW}
def tagged(tag):
    return lambda value: (tag, value)

hooks = {{name: tagged(name) for name in ["object_hook", "parse_float", "parse_int", "parse_constant"]}}
for text in {texts!a}:
    show(lambda: json.loads(text))
    show(lambda: json.loads(text, strict=False))
    show(lambda: json.loads(text, **hooks))
    show(lambda: json.loads(text, object_pairs_hook=list, cls=json.JSONDecoder))
    show(lambda: json.JSONDecoder().raw_decode("😀 " + text, 2))
"""
    )


@given(batch(st.tuples(values(KEYS) | values(KEYS | SCALARS | st.just((1,))), OPTIONS)))
def test_writing(python, cases):
    python.agrees(
        f"""{SHOW}
nan, inf = float("nan"), float("inf")
for value, options in {cases!a}:
    show(lambda: json.dumps(value))
    show(lambda: json.dumps(value, **options))
    show(lambda: json.dumps(value, cls=json.JSONEncoder, **options))
    show(lambda: list(json.JSONEncoder(**options).iterencode(value)))
"""
    )


def test_classes_and_files(same_values):
    same_values(
        """
        import io, json
        from collections import Counter, OrderedDict, defaultdict, namedtuple
        from enum import IntEnum, StrEnum
        from json.decoder import JSONDecodeError

        class Level(IntEnum):
            LOW = 1
        class Kind(StrEnum):
            POD = "pod"
        class Loud(float):
            def __repr__(self): return "loud"
        class Stack(list): pass
        class Reversed(dict):
            def items(self): return list(dict.items(self))[::-1]
        class Sets(json.JSONEncoder):
            def __init__(self, *, tag="set", **options):
                super().__init__(**options)
                self.tag, self.given = tag, sorted(options)
            def default(self, o):
                return {self.tag: sorted(o)} if isinstance(o, set) else super().default(o)
        class Wrapping(json.JSONEncoder):
            def iterencode(self, o, _one_shot=False): return super().iterencode([o], _one_shot)
        class Upper(json.JSONDecoder):
            def __init__(self, **options): super().__init__(object_hook=self.shout, **options)
            def shout(self, found): return {key.upper(): value for key, value in found.items()}

        def dumped(value, **options):
            file = io.StringIO()
            try:
                json.dump(value, file, **options)
            except TypeError:
                file.write("!")
            return file.getvalue()

        moved = OrderedDict(a=1, b=2)
        moved.move_to_end("a")
        loop = [{}]
        loop[0]["loop"] = loop
        shared = [1]
        def nested(depth):
            value = []
            for _ in range(depth):
                value = [value]
            return value
        """,
        r"""
        json.dumps([Level.LOW, Kind.POD, Loud(1), Stack([1]), {Level.LOW: 1, Kind.POD: 2, Loud(2): 3}])
        json.dumps([moved, Counter("aab"), defaultdict(list), Reversed(a=1, b=2), namedtuple("P", "x y")(1, 2)])
        json.dumps({"s": {2, 1}}, cls=Sets, tag="t", indent=1), dumped({1}, cls=Sets), dumped([1, {"a": b""}])
        json.dumps([b""], cls=Sets)
        json.dumps([len]), 0
        json.dumps([lambda: 0]), 0
        json.dumps({"k": range(2)}, default=list), json.dumps([{1}], default=lambda o: json.dumps(list(o)))
        json.dumps(1, cls=Wrapping), json.dumps("a", cls=Wrapping), json.dumps(1, cls=None)
        json.dumps({1}, default=lambda o: o)
        json.dumps({2.0: 0, 1: 0, 3: 0, "a": 0}, sort_keys=True)
        json.dumps({2: 0, float("nan"): 0, 1: 0}, sort_keys=True)
        json.dumps(loop)
        dumped(loop)
        ~json.dumps(loop, check_circular=False)
        json.dumps([shared, shared])
        ~json.dumps(nested(100_000))
        ~json.loads("[" * 100_000 + "]" * 100_000)
        ~json.loads('{"a":' * 100_000)
        len(json.dumps(json.loads(json.dumps(nested(800)))))
        ~json.dumps(1, colour=True)
        ~json.loads("1", encoding="utf-8")
        ~json.dumps(10**5000)
        ~json.loads("1" * 5000)
        len(json.loads('["' + "ab\\n" * 300_000 + '", 1.0]')[0])
        json.loads('{"a": {"b": 1}}', cls=Upper, object_hook=None), json.load(io.StringIO("[1.50]"), parse_float=str)
        len(json.loads('"\\ud83d\\ude00"'))
        [json.loads('["é😀"]'.encode(name)) for name in ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"]]
        json.loads(bytearray(b"1")), json.loads("1".encode("utf-16-le")), json.loads("1".encode("utf-32"))
        json.loads(b'"\xff"')
        json.loads(b"")
        json.loads(None)
        json.JSONDecoder().raw_decode("1", 5)
        JSONDecodeError("Oops", "a\nb", 2), JSONDecodeError, JSONDecodeError.__mro__[1], json.JSONEncoder
        """,
    )


def test_the_first_surrogates_in_a_program_may_come_from_escapes(python):
    python.agrees("""import json\nprint(len(json.loads('"\\\\ud83d\\\\ude00"')))""")


def test_loads_and_dumps_link_neither_the_classes_nor_the_codecs(python):
    code = compile_script(python.write("import json\nprint(json.dumps(json.loads('1')))")).code
    assert [name for name in ("JSONEncoder", "JSONDecoder", "utf-16") if name in code] == []
