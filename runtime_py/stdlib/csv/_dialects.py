from typing import Any

QUOTE_MINIMAL = 0
QUOTE_ALL = 1
QUOTE_NONNUMERIC = 2
QUOTE_NONE = 3


class Error(Exception):
    pass


class Dialect:
    delimiter: Any = None
    quotechar: str | None = None
    escapechar: str | None = None
    doublequote: bool | None = None
    skipinitialspace: bool | None = None
    lineterminator: Any = None
    quoting: Any = None
    strict = False


class excel(Dialect):
    delimiter = ","
    quotechar = '"'
    doublequote = True
    skipinitialspace = False
    lineterminator = "\r\n"
    quoting = QUOTE_MINIMAL


class excel_tab(excel):
    delimiter = "\t"


class unix_dialect(excel):
    lineterminator = "\n"
    quoting = QUOTE_ALL


_registry: dict[str, Any] = {"excel": excel, "excel-tab": excel_tab, "unix": unix_dialect}


def register_dialect(name: str, dialect: Any = None, **options: Any) -> None:
    _registry[name] = resolve(dialect, options)


def unregister_dialect(name: str) -> None:
    get_dialect(name)
    del _registry[name]


def get_dialect(name: str) -> Dialect:
    return resolve(name, {})


def list_dialects() -> list[str]:
    return list(_registry)


def resolve(base: Any, options: dict[str, Any]) -> Dialect:
    """A dialect, or a registered one's name, with some settings replaced."""
    if isinstance(base, str) and base not in _registry:
        raise Error("unknown dialect")
    settings = _registry[base] if isinstance(base, str) else base or excel
    dialect = Dialect()
    dialect.delimiter = _character("delimiter", options.pop("delimiter", settings.delimiter), False)
    dialect.quotechar = _character("quotechar", options.pop("quotechar", settings.quotechar), True)
    dialect.escapechar = _character("escapechar", options.pop("escapechar", settings.escapechar), True)
    dialect.doublequote = bool(options.pop("doublequote", settings.doublequote))
    dialect.skipinitialspace = bool(options.pop("skipinitialspace", settings.skipinitialspace))
    dialect.lineterminator = options.pop("lineterminator", settings.lineterminator)
    dialect.quoting = options.pop("quoting", QUOTE_NONE if base is None and not dialect.quotechar else settings.quoting)
    dialect.strict = bool(options.pop("strict", settings.strict))
    for name in options:
        raise TypeError(f"'{name}' is an invalid keyword argument for this function")
    if not isinstance(dialect.lineterminator, str):
        raise TypeError('"lineterminator" must be a string')
    if dialect.quoting not in (QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE):
        raise TypeError('bad "quoting" value')
    if dialect.quotechar is None and dialect.quoting != QUOTE_NONE:
        raise TypeError("quotechar must be set if quoting enabled")
    return dialect


def _character(name: str, value: Any, optional: bool) -> Any:
    if (isinstance(value, str) and len(value) == 1) or (optional and value is None):
        return value
    raise TypeError(f'"{name}" must be a 1-character string')
