"""The commonest case of a kernel function, as JavaScript to put before a call to it: `case ? result :`.

A call is dear until the engine has optimised the caller, and an Apps Script execution is often over by then. Each rule
gets the operands as names or literals, and a temporary. Anything that it does not settle goes on to the kernel.
"""

from collections.abc import Callable
from typing import NamedTuple

from sheeternetes.compiler.kernel_index import Kernel
from sheeternetes.compiler.markup import field, symbol

# A little under 2**53, and shorter to write.
_SAFE = "9e15"
_COMMON_TYPES = ("PyDict", "PyList", "PyStr")
_IS_NARROW = f"!{symbol('mayHaveSurrogates')}"


class Operand(NamedTuple):
    text: str
    kind: str | None
    # The value, if it is a literal int.
    literal: int | None

    def __format__(self, spec: str) -> str:
        return self.text

    @property
    def is_positive(self) -> bool:
        return self.literal is not None and self.literal > 0


Rule = Callable[..., str | None]


def _numbers(*operands: Operand) -> list[str] | None:
    """The tests that these are JavaScript numbers, or None if one surely is not."""
    if any(each.kind not in (None, "int", "small") for each in operands):
        return None
    return [f'typeof {each}=="number"' for each in operands if each.kind != "small"]


def _when(tests: list[str] | None, *more: str, then: str) -> str | None:
    return None if tests is None else f"{'&&'.join([*tests, *more]) or 'true'}?{then}:"


def _additive(sign: str) -> Rule:
    def rule(t: str, a: Operand, b: Operand) -> str | None:
        result = f"({t}={a}{sign}{b})"
        if b.is_positive:
            return _when(_numbers(a, b), f"{result}<={_SAFE}" if sign == "+" else f"{result}>=-{_SAFE}", then=t)
        return _when(_numbers(a, b), f"{result}<={_SAFE}", f"{t}>=-{_SAFE}", then=t)

    return rule


def _multiply(t: str, a: Operand, b: Operand) -> str | None:
    # Adding zero turns -0 into 0.
    result = t if a.is_positive or b.is_positive else f"{t}+0"
    return _when(_numbers(a, b), f"({t}={a}*{b})<={_SAFE}", f"{t}>=-{_SAFE}", then=result)


def _dividing(result: str) -> Rule:
    def rule(t: str, a: Operand, b: Operand) -> str | None:
        signs = [f"{a}>=0"] if b.is_positive else [f"{a}>=0", f"{b}>0"]
        return _when(_numbers(a, b), *signs, then=result.format(a=a, b=b))

    return rule


def _bitwise(sign: str) -> Rule:
    def rule(t: str, a: Operand, b: Operand) -> str | None:
        fits = [f"({each}|0)==={each}" for each in (a, b) if each.literal is None or abs(each.literal) >= 2**31]
        return _when(_numbers(a, b), *fits, then=f"{a}{sign}{b}")

    return rule


def _ordering(sign: str) -> Rule:
    return lambda t, a, b: _when(_numbers(a, b), then=f"{a}{sign}{b}")


def _equality(sign: str) -> Rule:
    def rule(t: str, a: Operand, b: Operand) -> str | None:
        if "str" in (a.kind, b.kind):
            return _when([f'typeof {each}=="string"' for each in (a, b) if each.kind != "str"], then=f"{a}{sign}{b}")
        return _when(_numbers(a, b), then=f"{a}{sign}{b}")

    return rule


def _is_exactly(value: Operand, type_name: str) -> list[str]:
    return [f"{value}!==null", f"{value}.{field('cls')}==={symbol(type_name)}"]


def _get_item(t: str, container: Operand, key: Operand) -> str | None:
    if container.kind not in (None, "list"):
        return None
    if key.kind == "str":
        return _when(
            _is_exactly(container, "PyDict"), f"({t}={container}.{field('table')}.get({key}))!==void 0", then=t
        )
    if key.literal is not None and key.literal < 0:
        return None
    # Only a list and a string have elements.
    is_indexed = f'{container}!==null&&(typeof {container}!="string"||{_IS_NARROW})'
    return _when(_numbers(key), is_indexed, f"({t}={container}[{key}])!==void 0", then=t)


def _set_item(t: str, value: Operand, container: Operand, key: Operand) -> str | None:
    if container.kind not in (None, "list"):
        return None
    if key.kind == "str":
        is_plain = [*_is_exactly(container, "PyDict"), f"{container}.{field('buckets')}===null"]
        return _when(is_plain, then=f"{container}.{field('table')}.set({key},{value})")
    has_element = f'{container}!==null&&typeof {container}!="string"&&{container}[{key}]!==void 0'
    return _when(_numbers(key), has_element, then=f"{container}[{key}]={value}")


def _unpack(t: str, value: Operand, count: Operand) -> str | None:
    if value.kind == "list":
        return f"{value}.length==={count}?{value}.slice():"
    tests = None if value.kind else _is_exactly(value, "PyTuple")
    return _when(tests, f"({t}={value}.{field('items')}).length==={count}", then=t)


def _length(t: str, value: Operand) -> str | None:
    if value.kind == "small":
        return None
    return f'(typeof {value}=="string"?{_IS_NARROW}:Array.isArray({value}))?{value}.length:'


def _membership(t: str, item: Operand, container: Operand) -> str | None:
    if container.kind is not None:
        return (
            f'typeof {item}=="string"&&{_IS_NARROW}?{container}.includes({item}):' if container.kind == "str" else None
        )
    found = f"{symbol('storedKey')}({container},{item})!==void 0"
    return _when(_is_exactly(container, "PyDict"), then=found)


def _as_text(t: str, value: Operand) -> str | None:
    return f'typeof {value}=="string"?{value}:typeof {value}=="number"?""+{value}:'


def _truth(t: str, value: Operand) -> str | None:
    return None if value.kind else f'typeof {value}=="boolean"?{value}:'


_ARITHMETIC: dict[str, Rule] = {
    "add": _additive("+"),
    "sub": _additive("-"),
    "mul": _multiply,
    "floordiv": _dividing("({a}-{a}%{b})/{b}"),
    "mod": _dividing("{a}%{b}"),
    "and": _bitwise("&"),
    "or": _bitwise("|"),
    "xor": _bitwise("^"),
}
RULES: dict[str, Rule] = {
    **_ARITHMETIC,
    **{f"i{name}": rule for name, rule in _ARITHMETIC.items()},
    **dict.fromkeys(["lt", "less"], _ordering("<")),
    **dict.fromkeys(["le", "lessOrEqual"], _ordering("<=")),
    **dict.fromkeys(["gt", "greater"], _ordering(">")),
    **dict.fromkeys(["ge", "greaterOrEqual"], _ordering(">=")),
    **dict.fromkeys(["eq", "equal"], _equality("===")),
    **dict.fromkeys(["ne", "unequal"], _equality("!==")),
    "formatPlain": _as_text,
    "isIn": _membership,
    "len": _length,
    "getItem": _get_item,
    "setItem": _set_item,
    "truthy": _truth,
    "unpack": _unpack,
}


def attribute_rule(accessor: str, kernel: Kernel) -> Rule:
    """For the linker's accessors: here each place in the code gets its own inline cache."""
    kind, name, *count = accessor.split("$")

    def get(t: str, target: Operand) -> str | None:
        return None if target.kind else f"{target}!==null&&({t}={target}.${name})!==void 0?{t}:"

    def set_(t: str, value: Operand, target: Operand) -> str | None:
        return None if target.kind else f"{target}!==null&&{target}.{field('open')}===true?{target}.${name}={value}:"

    def method(t: str, target: Operand) -> str | None:
        if target.kind == "small":
            return None
        if count[0] and (cases := kernel.method_cases(name, int(count[0]), target.text, _COMMON_TYPES)):
            return cases
        return f"{target}!==null&&({t}={target}.m${name})!==void 0&&{target}.${name}===void 0?{t}:"

    return {"G": get, "S": set_, "M": method}[kind]  # type: ignore[return-value]
