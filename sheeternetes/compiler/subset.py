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
    ast.TryStar: ("`except*`", "Use plain `except` clauses."),
}

COMPLEX_NUMBERS = "Keep the real and imaginary parts as two floats."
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
    "locals": _INTROSPECTION,
    "dir": "Use `vars(obj)` for an object's own attributes, or `hasattr`.",
    "complex": COMPLEX_NUMBERS,
    "memoryview": "Slice the bytes.",
    "exit": "Use `sys.exit`.",
    "quit": "Use `sys.exit`.",
    "ExceptionGroup": "Raise one exception that holds the others in a list.",
    "__file__": _FILES,
}

MODULES = {
    **dict.fromkeys(["requests", "httpx", "aiohttp", "urllib3", "urllib.request", "http", "socket", "ssl"], _HTTP),
    **dict.fromkeys(["threading", "multiprocessing", "concurrent", "subprocess", "queue"], _THREADS),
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
    "__bases__": "Write a new class with those bases.",
    "__dict__": "Use `obj.__dict__.update(values)`, or `__getattr__` to read from a shared dict.",
}

# Built-in functions that CPython also accepts with this many arguments.
CALL_FORMS = {
    ("type", 3): "Use a `class` statement.",
    ("vars", 0): _INTROSPECTION,
    ("super", 1): "Use `super()` or `super(Class, self)`.",
}
