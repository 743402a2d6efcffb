"""What the standard library needs and Python cannot say."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NoReturn, SupportsIndex, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

def unsupported(what: str, /) -> NoReturn:
    """Stop the program with "`what` is not supported". No Python code can catch it."""

def index(obj: SupportsIndex, /) -> int: ...
def generic_alias(origin: object, parameters: object, /) -> Any:
    """What `list[int]` is."""

def annotations(cls: type, /) -> list[tuple[str, str]]:
    """The names that a class's own body annotates, each with the marker (such as "ClassVar") that it has, if any."""

def annotate(cls: type, name: str, hint: object, /) -> None:
    """Add to `annotations`, as if the class's body had."""

def read_field(obj: object, name: str, default: object = ..., /) -> Any:
    """`getattr` for a name that is never a method, so that the linker can still drop unused methods."""

def new_class(module: str, name: str, bases: Iterable[type], members: Mapping[str, object], /) -> Any: ...
def current_exception() -> BaseException | None: ...
def format_exception(exception: BaseException, /) -> str: ...
def format_exception_only(exception: BaseException, /) -> str: ...
def write(stream: int, text: str, /) -> None:
    """Write to standard output (0) or standard error (1)."""

def follow_stdout(current: Callable[[], object], /) -> None:
    """Make `print` write to whatever `current` returns."""

def own_members(cls: type, /) -> dict[str, Any]:
    """A copy of the class's `__dict__`."""

def class_member(cls: type, name: str, default: object = None, /) -> Any:
    """The first entry for `name` along the MRO, with no descriptor applied. It does not make the linker keep one."""

def remove_base(cls: type, base: type, /) -> None:
    """Put a marker class's own bases in its place, once its `__init_subclass__` has run."""

def set_slots(cls: type, names: tuple[str, ...], /) -> None:
    """As if the class's body had assigned `__slots__`."""

def field_reader(names: list[str], /) -> Callable[[Any], tuple[Any, ...]]:
    """A function that gives those data attributes of an object."""

def record_comparison(names: list[str], decide: Callable[[Any, Any], object], when_equal: bool, /) -> object:
    """A method that compares two instances of one class by the first of those attributes in which they differ."""

def record_init(
    signature: str,
    fields: list[tuple[str, Callable[[], object] | None, bool]],
    frozen: bool,
    finish: Callable[..., object] | None,
    /,
) -> Any:
    """An `__init__` with a signature such as "Point.__init__(self,x,y=,*,z=)".

    Each field has a name, what makes its value if no argument does, and whether it is stored. The others are passed
    to `finish`, after the instance.
    """

def tuple_new(signature: str, defaults: tuple[object, ...], /) -> Any:
    """A `__new__` with a signature such as "Point.__new__(_cls,x,y=)", whose arguments become the tuple's items."""

def tuple_item(index: int, /) -> Callable[[Any], Any]:
    """A function that gives that item of a tuple, whatever its `__getitem__`."""

def traceback_text(traceback: object, raised_by_handler: BaseException | None = None, /) -> str:
    """The heading and the frames of an exception's `__traceback__`."""

def container_repr(container: object, placeholder: str, render: Callable[[], str], /) -> str:
    """What `render` gives, or the placeholder for a container inside itself."""

def method_type() -> type: ...
def dict_view(cls: type, mapping: dict[Any, Any], /) -> Any:
    """A view of the mapping, as an instance of a subclass of one of dict's view types."""

def pop_oldest(mapping: dict[Any, Any], /) -> tuple[Any, Any]:
    """Remove the first item of a dict that has one, in constant time."""

def move_key(mapping: dict[Any, Any], key: object, last: bool, /) -> None: ...
def count_items(counts: dict[Any, Any], items: Iterable[object], /) -> None:
    """Add one to each item's entry."""

def shallow_copy(obj: object, /) -> Any:
    """An instance of a class written in Python, with the same attributes and contents."""

def replace_parts(obj: object, convert: Callable[[Any], object], /) -> None:
    """Convert each attribute of a `shallow_copy`, and each item if it is a list, tuple, dict or set."""

def copy_attributes(source: object, target: object, /) -> None:
    """`target.__dict__.update(source.__dict__)`, for a source that is not a class."""

def builtin_function(function: _Function, /) -> _Function:
    """A decorator for what CPython writes in C: kept on a class, such a function is not bound as a method."""

def itertools_class(function: _Function, /) -> _Function:
    """A decorator: the function becomes a class, and each new iterator that it returns an instance."""

def retyped(iterator: Iterator[Any], cls: object, /) -> Iterator[Any]:
    """The new iterator, as an instance of an `itertools_class`."""

def parameter_list(function: object, /) -> list[str]:
    """Such as ["a", "/", "b=", "*rest", "c", "**more"]."""

def resolve_reference(module: str, text: str, /) -> Any:
    """The value of an annotation that the module keeps as this text."""

def call_stack() -> object:
    """The calls under way, for `stack_frames` to read later."""

def stack_frames(stack: object, /) -> list[str]:
    """Outermost first, as a traceback words them."""

def normal_form(text: str, form: str, /) -> str: ...
def is_in_category(character: str, category: str, /) -> bool: ...
def pack_float(value: float, size: int, /) -> list[int]:
    """The big-endian bytes of an IEEE 754 number of four or eight bytes."""

def unpack_float(octets: list[int], /) -> float: ...
