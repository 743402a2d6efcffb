"""What the checker refuses, each with what to write instead. Whatever else is not built is refused too."""

import ast

MAX_SOURCE_BYTES = 2_000_000
MAX_NESTING = 500

_SYNCHRONOUS = "Apps Script runs handlers synchronously: use plain `def`, `for` and `with`, and drop `await`."
_FILES = "A pod has no file system: keep files in `ctx.volume(name)`, or use `io.StringIO`."
_HTTP = "Make requests with `ctx.http`."
_THREADS = "Apps Script has one thread: do the work in order, or split it across scheduled runs."
_DYNAMIC_CODE = "Code cannot be compiled at run time: use `json.loads` for data, or a dict of functions."
_INTROSPECTION = "Keep the values in a dict, and pass that."
_STORAGE = "Keep data in `ctx.state` or `ctx.journal(name)`."

SYNTAX: dict[type[ast.AST], tuple[str, str]] = {
    ast.AsyncFunctionDef: ("`async def`", _SYNCHRONOUS),
    ast.AsyncFor: ("`async for`", _SYNCHRONOUS),
    ast.AsyncWith: ("`async with`", _SYNCHRONOUS),
    ast.Await: ("`await`", _SYNCHRONOUS),
}

# Not a name that a program can write.
EXCEPT_STAR = "except*"

# The built-in names that the library supplies, each with its module in `_builtins` and its name there.
LIBRARY_BUILTINS = {
    "complex": ("_complex", "complex"),
    "exit": ("_exits", "exit"),
    "quit": ("_exits", "quit"),
    "ExceptionGroup": ("_groups", "ExceptionGroup"),
    "BaseExceptionGroup": ("_groups", "BaseExceptionGroup"),
    EXCEPT_STAR: ("_groups", "Clauses"),
}

IDENTITY_OF_LITERALS = "Use `==`: whether two equal values are one object is an accident of the interpreter."
SURROGATE_PAIRS = "Write the character itself, or its `\\U0001f600` form."
METACLASSES = "Use `__init_subclass__` or a class decorator; for an abstract class, inherit from `abc.ABC`."

BUILTINS = {
    "eval": _DYNAMIC_CODE,
    "exec": _DYNAMIC_CODE,
    "compile": _DYNAMIC_CODE,
    "__import__": "Use an `import` statement.",
    "open": _FILES,
    "input": "A pod has no terminal: take the value from a command's arguments or the request.",
    "breakpoint": "Use `print`, which writes to the pod's log.",
    "globals": _INTROSPECTION,
    "locals": "Call `locals()` directly in a function, or keep the values in a dict.",
    "memoryview": "Slice the bytes.",
    "__file__": _FILES,
}

MODULES = {
    **dict.fromkeys(["requests", "httpx", "aiohttp", "urllib3", "urllib.request", "http", "socket", "ssl"], _HTTP),
    **dict.fromkeys(["threading", "multiprocessing", "concurrent", "subprocess"], _THREADS),
    **dict.fromkeys(["pathlib", "shutil", "tempfile", "glob"], _FILES),
    **dict.fromkeys(["sqlite3", "shelve", "pickle"], _STORAGE),
    "asyncio": _SYNCHRONOUS,
    "importlib": "Use an `import` statement.",
    "os": "Read settings from `ctx.env` and `ctx.secrets`, and files from `ctx.volume(name)`.",
    "pytz": "Use `zoneinfo`.",
    "runtime_py": "A pod reaches the cluster through `sheetpod` alone.",
}

SPECIAL_METHODS = {
    "__getattribute__": "Use `__getattr__` or a property.",
    "__del__": "JavaScript does not say when an object is dropped: release things with `with` or a `close` method.",
}

# Attributes that CPython lets a program assign.
FIXED_ATTRIBUTES = {
    "__class__": "Make a new object of the other class.",
    **dict.fromkeys(["__defaults__", "__kwdefaults__"], "Give the defaults to `def` or to `namedtuple`."),
    "__code__": "Write a new function.",
    "__bases__": "Write a new class with those bases.",
    "__dict__": "Use `obj.__dict__.update(values)`, or `__getattr__` to read from a shared dict.",
}

# Built-in functions that CPython also accepts with this many arguments.
CALL_FORMS = {
    ("dir", 0): _INTROSPECTION,
    ("vars", 0): _INTROSPECTION,
    ("super", 1): "Use `super()` or `super(Class, self)`.",
}
