"""The modules that pasted code often imports for one or two calls."""

from hypothesis import strategies as st

WORDS = st.text("ab c", max_size=14)
LINES = st.lists(st.text("aab\t", max_size=6), max_size=5)
DATA = st.recursive(
    st.integers(-(10**9), 10**9) | st.text("ab \n", max_size=25) | st.none(),
    lambda inner: st.lists(inner, max_size=6) | st.tuples(inner) | st.dictionaries(WORDS | st.integers(0, 9), inner),
    max_leaves=15,
)


def test_pprint_of_nested_data(same_on_cases):
    source = """
    from pprint import pformat
    def check_plain(value, width): return pformat(value, width=width)
    def check_compact(value, width): return pformat(value, 2, width, compact=True, sort_dicts=False)
    def check_shallow(value, width): return pformat(value, depth=2, width=width)
    """
    same_on_cases(source, st.tuples(DATA, st.integers(8, 60)), count=40)


def test_pprint_of_other_containers(same_values):
    setup = """
    from collections import Counter, OrderedDict, defaultdict, deque
    from dataclasses import make_dataclass
    from pprint import pformat
    from types import SimpleNamespace
    numbers = list(range(12))
    """
    same_values(
        setup,
        """
        [pformat(make(b=numbers, a=1), width=30) for make in (OrderedDict, SimpleNamespace, make_dataclass("P", "ba"))]
        [pformat({"a long key": empty}, 2, 8) for empty in ([], (), {}, set(), "")]
        [pformat(make(numbers), width=20) for make in (set, frozenset, deque, Counter)]
        pformat(defaultdict(list, b=numbers, a=[]), width=30)
        """,
    )


def test_difflib(same_on_cases):
    source = """
    from difflib import SequenceMatcher, get_close_matches, ndiff, unified_diff
    def check_matching(a, b, old, new):
        matchers = [SequenceMatcher(None, a, b), SequenceMatcher(str.isspace, a, b), SequenceMatcher(None, a, b * 20)]
        return [(each.get_opcodes(), each.ratio(), each.quick_ratio()) for each in matchers]
    def check_unified(a, b, old, new): return [list(unified_diff(a, b, "a", "b", n=n)) for n in (0, 1, 3)]
    def check_lines(a, b, old, new): return list(ndiff(old, new)), get_close_matches("aab", old + new)
    """
    same_on_cases(source, st.tuples(WORDS, WORDS, LINES, LINES), count=30)


def test_shell_words_and_wildcards(same_on_cases):
    source = """
    import fnmatch, shlex
    def check_split(line, pattern): return shlex.split(line), shlex.split(line, comments=True)
    def check_quote(line, pattern): return shlex.join([line, pattern])
    def check_wildcards(line, pattern): return fnmatch.filter(["", "a", "b", "c", "-", "]", "ab", "[a"], pattern)
    """
    same_on_cases(source, st.tuples(st.text("a '\"\\#\n", max_size=8), st.text("ac*?[]!-", max_size=5)), count=80)


def test_complex_numbers(same_values):
    same_values(
        "import cmath",
        """
        complex, -1j, 1 - 0j, complex(0, -1), 1e20j, complex(1j, 1j), sum([1j, True]), abs(3 + 4j)
        (1 + 2j) * (3 - 1j), (1 + 1j) / (2 - 1j), 1 / (1 + 3j), (1 + 2j) ** -2, 1j ** 2, (-4 + 0j) ** 2
        complex(" -j"), complex("(1e-3+2E+2j)"), complex("2"), {1: "a"}[1 + 0j], hash(1 + 2j), hash(0.1 + 0.3j)
        f"{1j} {1.5 - 2j:>14.2f} {1 + 1j:+.1e}"
        cmath.sqrt(-4), cmath.sqrt(3 - 4j), cmath.polar(2j), cmath.isclose(cmath.exp(1j * cmath.pi), -1)
        complex("x")
        1 / 0j
        1j < 2j
        """,
    )


def test_bytes_and_text(same_values):
    setup = """
    import codecs, keyword, struct, unicodedata, zlib
    from collections import UserString
    from string import Formatter
    """
    same_values(
        setup,
        r"""
        struct.pack("<bHiq?2s3xfd", -1, 2, -3, 4, 1, b"abc", 1.1, 2.2), struct.calcsize("bilq")
        struct.unpack(">2H f", b"abcdefgh"), list(struct.iter_unpack("!h", b"\xffbcd"))
        ~struct.pack("B", 256)
        struct.unpack("I", b"a")
        struct.unpack_from("<I", b"abcdef", 4)
        zlib.crc32(b"abc"), zlib.adler32(b"abc"), codecs.decode("Uryyb", "rot_13"), codecs.encode(b"a", "hex")
        [unicodedata.combining(chr(code)) for code in [*range(0x2F0, 0x370), *range(0x590, 0x660), 0xF73, 0x3099, 233]]
        [unicodedata.category(each) for each in "aA1 .😀\n_€"], unicodedata.normalize("NFKD", "éﬁ²"), keyword.kwlist
        list(Formatter().parse("a{{b}}{x.y[0]!r:>{w}}{}z")), Formatter().format("{0[1]} {a.real:{w}}", "xy", a=1, w=4)
        Formatter().format("{}{0}", 1)
        [(each.upper(), type(each[0]), "c" + each, each.split(), each < "b") for each in [UserString("a b")]]
        """,
    )


def test_queues_graphs_and_statuses(same_values):
    setup = """
    import queue
    from graphlib import TopologicalSorter
    from http import HTTPStatus
    from statistics import NormalDist
    def drained(kind):
        line = kind()
        for item in (2, 3, 1):
            line.put(item)
        return [line.get() for _ in range(line.qsize())]
    """
    same_values(
        setup,
        """
        [drained(kind) for kind in (queue.Queue, queue.LifoQueue, queue.PriorityQueue)]
        queue.Queue().get_nowait()
        list(TopologicalSorter({"d": "bc", "c": "a", "b": "a"}).static_order())
        list(TopologicalSorter({1: [2], 2: [3], 3: [1, 4]}).static_order())
        [(each, each.phrase) for each in HTTPStatus]
        round(NormalDist(100, 15).cdf(130), 12), round(NormalDist().pdf(1), 12), 1 - NormalDist.from_samples([1, 3]) * 2
        """,
    )


def test_warnings_are_filtered_and_shown_once_for_each_place(same_output):
    same_output("""
    import warnings
    with warnings.catch_warnings(record=True) as caught:
        for _ in range(2):
            warnings.warn("twice")
        warnings.warn("old", DeprecationWarning)
        warnings.warn("hidden", ResourceWarning)
        warnings.filterwarnings("ignore", "QUIET")
        warnings.warn("quiet please")
    print([(each.category, str(each.message), each.lineno) for each in caught])
    warnings.simplefilter("error")
    try:
        warnings.warn("now an error", FutureWarning)
    except FutureWarning as error:
        print(error)
    """)


def test_signatures(same_values):
    setup = """
    import functools, inspect, typing
    def f(a: int, /, b: typing.Optional[str] = None, *c, d: list[int] = [1], e, **k) -> "x":
        '''One.

           Two.
        '''
    class A:
        def __init__(self, x, *, y=1): pass
        def method(self, q): pass
    signature = inspect.signature(functools.wraps(f)(lambda: 0))
    bound = signature.bind(1, 2, 3, e=4, z=5)
    """
    same_values(
        setup,
        """
        signature, repr(bound), bound.args, bound.kwargs, bound.apply_defaults(), bound.arguments, inspect.getdoc(f)
        signature.bind()
        signature.bind(1, 2, b=1)
        inspect.signature(A), inspect.signature(A(1).method), inspect.signature(lambda x, y=2: 0)
        [name for name, _ in inspect.getmembers(A(1), inspect.ismethod)], inspect.ismethod([].pop)
        """,
    )


def test_a_log_record_knows_its_caller(same_output):
    same_output("""
    import logging, sys
    sys.stdout.reconfigure(encoding="utf-8")
    logging.basicConfig(stream=sys.stdout, format="%(filename)s %(module)s %(funcName)s:%(lineno)d %(message)s")
    def work():
        logging.warning("here")
        logging.getLogger("a").error("outside", stacklevel=2)
    work()
    """)
