from sheeternetes.compiler import compile_script


def test_hints_as_values(same_values):
    same_values(
        """
        import collections.abc, types
        from typing import *

        T, K = TypeVar("T"), TypeVar("K", bound=int, covariant=True)
        P, Ts = ParamSpec("P"), TypeVarTuple("Ts")
        UserId = NewType("UserId", int)

        @overload
        def f(a: int) -> int: ...
        def f(a: int, b: "str" = "", *c: Optional[int]) -> List[int]: return a

        def g(a: Annotated[int, 1], *, b: list[str] | None = None) -> None: ...

        def parts(*hints):
            return [(hint, get_origin(hint), get_args(hint)) for hint in hints]
        """,
        """
        parts(Any, List, List[int], Dict[str, Any], Tuple[int, ...], Tuple[()], Type[T], list[int], int)
        parts(Optional[int], Union[int, str, None], Union[int, Union[int, bytes]], Union[int], Optional["Later"])
        parts(Callable[[int, str], None], Callable[..., T], Callable[[], int], Callable[P, T], Iterator[int])
        parts(collections.abc.Callable[[int], str], Deque[int], DefaultDict[str, int], ContextManager[int])
        parts(Literal["a", 1, True, Literal["a"]], ClassVar[int], Final[int], Required[int])
        Annotated[int, "m"], get_args(Annotated[int, "m"]), get_origin(Annotated[int, "m"]) is Annotated
        get_args(int | None), get_origin(int | None) is types.UnionType
        T, K, K.__bound__, AnyStr.__constraints__, UserId, UserId(5), UserId.__supertype__, Self, Never, P, Ts, P.args
        T | None, None | List[int], int | Literal[1], Any | None, list[int] | Optional[str], UserId | None
        Dict[T, List[K]][str, int], Optional[T][int], Dict[T, K].__parameters__, dict[str, T][int], list[list[T]][int]
        Optional[int] == Union[None, int] == int | None, List[int] == List[int], List[int] == list[int]
        Literal[1, 2] == Literal[2, 1], Literal[1] == Literal[True], {List[int]: 1}[List[int]]
        isinstance([], List), isinstance(None, Optional[int]), isinstance(len, Callable), issubclass(str, Sequence)
        cast(int, "a"), TYPE_CHECKING, f(1), final(f) is f, assert_type(1, int), f.__annotations__
        get_type_hints(g), get_type_hints(g, include_extras=True)
        ~isinstance([], List[int])
        ~isinstance([], list[int])
        isinstance(1, Any)
        ~Optional[int, str]
        List[int, str]
        List()
        List[int]()
        ~Union[int, str]()
        TypeVar("T", int)
        assert_never(1)
        """,
    )


def test_classes(same_values):
    same_values(
        """
        from typing import *

        T, K = TypeVar("T"), TypeVar("K")

        class Box(Generic[T]):
            def __init__(self, item=None): self.item = item
            @classmethod
            def empty(cls): return cls.__name__

        class Pair(Box[T], Generic[K, T]): pass
        class Early(Generic[T], Box[T]): pass
        class Ints(List[int]): pass

        class Stream(Iterator[T], Generic[T]):
            def __next__(self): raise StopIteration

        class Static(Protocol[T]):
            def run(self): return "default"

        @runtime_checkable
        class Upper(Protocol):
            def upper(self): ...

        @runtime_checkable
        class Named(Upper, Protocol):
            name: str

        class Base:
            def __init__(self, name): self.name = name

        class Both(Static[int], Base):
            def upper(self): ...

        class Movie(TypedDict):
            title: str
            year: NotRequired[int]

        class Rated(Movie, total=False):
            stars: int
            by: Required[str]

        keys = lambda cls: (sorted(cls.__required_keys__), sorted(cls.__optional_keys__), cls.__total__)
        """,
        """
        Box[int], Box[int](1).item, Box[int].empty(), Pair.__mro__, Pair.__parameters__, Early.__bases__, Ints.__mro__
        Pair.__orig_bases__, get_args(Pair[int, str]), Ints([1]) + [2], list(Stream()), Box.__parameters__
        ~Box[int, str]
        ~Generic[int]
        Both("n").run(), Both("n").name, isinstance(Both("n"), Named), isinstance("", Named), isinstance("", Upper)
        issubclass(bytes, Upper), issubclass(int, Upper), issubclass(Both, Base), isinstance(Base(1), Both)
        isinstance(1.5, SupportsInt), isinstance("", SupportsFloat), isinstance(1, SupportsIndex)
        Static()
        isinstance(1, Static)
        issubclass(int, Static)
        issubclass(Both, Named)
        ~runtime_checkable(Base)
        Movie(title="a"), type(Rated({"by": 1})), keys(Movie), keys(Rated), Rated.__annotations__, get_type_hints(Rated)
        keys(TypedDict("T", {"a-b": int, "c": Required[int]}, total=False)), is_typeddict(Movie), is_typeddict(dict)
        isinstance({}, Movie)
        """,
    )


def test_hints_that_only_annotate_are_not_linked(python):
    imports = "from collections.abc import Callable\nfrom typing import Any, Protocol\n"
    program = "def f(a: Any, b: Callable[[], Protocol]): print(a)\nf(1, 2)\n"
    linked = compile_script(python.write(imports + program))
    assert {place.file for place in linked.lines if place} == {"program.py"}
