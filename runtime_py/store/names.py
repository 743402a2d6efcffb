"""What may be a name. Each check returns the name, or raises BadInput with the rule."""

from runtime_py.store.errors import BadInput

_LOWER = "abcdefghijklmnopqrstuvwxyz"
_DIGITS = "0123456789"
_WORD = _LOWER + _LOWER.upper() + _DIGITS + "_"
_SEGMENT = _WORD + ".-"


def shown(value: object) -> str:
    """A value as an error quotes it."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def _made_of(value: object, alphabet: str, longest: int) -> bool:
    return isinstance(value, str) and 0 < len(value) <= longest and not value.strip(alphabet)


def is_label(value: object) -> bool:
    return _made_of(value, _LOWER + _DIGITS + "-", 40) and str(value).strip("-") == value


def is_deployment(value: object) -> bool:
    return _made_of(value, _SEGMENT, 63)


def label(value: object, what: str) -> str:
    """The name of a volume or a secret."""
    if not is_label(value):
        raise BadInput(f"{shown(value)} cannot name a {what}: use up to 40 of a-z and 0-9, with dashes inside")
    return str(value)


def deployment(value: object) -> str:
    if not is_deployment(value):
        raise BadInput(f"{shown(value)} cannot name a deployment: use up to 63 letters, digits, '.', '_' and '-'")
    return str(value)


def journal(value: object) -> str:
    if not _made_of(value, _SEGMENT, 40):
        raise BadInput(f"{shown(value)} cannot name a journal: use up to 40 letters, digits, '.', '_' and '-'")
    return str(value)


def secret_key(value: object) -> str:
    if not _made_of(value, _WORD, 100) or str(value)[0] in _DIGITS:
        raise BadInput(f"{shown(value)} cannot be a secret's key: use letters, digits and '_', with no digit first")
    return str(value)


def path(value: object) -> str:
    """A file's path, without its leading slashes."""
    text = value.lstrip("/") if isinstance(value, str) else ""
    if len(text) > 250 or not all(
        _made_of(part, _SEGMENT, 250) and part not in (".", "..") for part in text.split("/")
    ):
        raise BadInput(
            f"{shown(value)} cannot be a path: join names of ASCII letters, digits, '.', '_' and '-' with '/', "
            "up to 250 characters in all"
        )
    return text


def hidden_tab(name: str) -> str:
    """Tab names ignore case, so a capital letter is marked."""
    if name != name.lower():
        name = "".join(["^" + letter if letter != letter.lower() else letter for letter in name])
    if len(name) > 100:
        raise BadInput(f"the tab {name} would have a name of over 100 characters: choose a shorter name")
    return name
