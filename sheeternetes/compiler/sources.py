"""Finding the file behind a module name, in the user's folders or in the library."""

import re
from pathlib import Path
from typing import NamedTuple

import runtime_py

_RUNTIME = Path(runtime_py.__file__).parent
STDLIB = _RUNTIME / "stdlib"
# A checkout has sheetpod inside runtime_py; the wheel installs it alongside.
_SHEETPOD_PARENT = _RUNTIME if (_RUNTIME / "sheetpod").is_dir() else _RUNTIME.parent


class Source(NamedTuple):
    """A module. `path` is None for a package that is only a folder."""

    name: str
    path: Path | None
    folder: Path | None
    display: str
    is_library: bool

    @property
    def key(self) -> str:
        """Unique in a program, and fit for a JavaScript name."""
        return ("" if self.is_library else "$") + "$".join(re.sub(r"\W", "_", part) for part in self.name.split("."))

    @property
    def is_native(self) -> bool:
        """The kernel implements it."""
        return self.is_library and (self.path is None or self.path.suffix == ".pyi") and self.folder is None

    def export_name(self, member: str) -> str:
        """What the kernel calls a member of this native module."""
        return member if self.name == "builtins" else f"{self.name.rpartition('.')[2]}.{member}"


BUILTINS = Source("builtins", None, None, "builtins", is_library=True)


class Finder:
    """Looks in `folders` for the user's modules, and names their files relative to `root`."""

    def __init__(self, folders: list[Path], root: Path, *, shadows_stdlib: bool) -> None:
        self._folders = folders
        self._root = root
        self._shadows_stdlib = shadows_stdlib
        self._found: dict[tuple[str, bool], Source | None] = {}

    def entry(self, name: str, path: Path) -> Source:
        folder = path if path.is_dir() else None
        file = path / "__init__.py" if folder else path
        source = self._found[name, False] = Source(name, file, folder, self._display(file), is_library=False)
        return source

    def find(self, name: str, *, for_library: bool) -> Source | None:
        if (name, for_library) not in self._found:
            self._found[name, for_library] = self._search(name, for_library)
        return self._found[name, for_library]

    def _search(self, name: str, for_library: bool) -> Source | None:
        parent_name, _, last = name.rpartition(".")
        if parent_name:
            parent = self.find(parent_name, for_library=for_library)
            if parent is None or parent.folder is None or (parent.is_library and last[0] == "_" and not for_library):
                return None
            return self._in_folder(parent.folder, name, last, parent.is_library)
        library = self._in_library(name, for_library)
        if for_library or (library and (name in ("sheetpod", "builtins") or not self._shadows_stdlib)):
            return library
        own = [found for folder in self._folders if (found := self._in_folder(folder, name, name, False))]
        return next((found for found in own if found.path), None) or library or next(iter(own), None)

    def _in_library(self, name: str, for_library: bool) -> Source | None:
        if name == "builtins":
            return BUILTINS
        if name == "sheetpod":
            return self._in_folder(_SHEETPOD_PARENT, name, name, True)
        if name == "runtime_py" and for_library:
            return self._in_folder(_RUNTIME.parent, name, name, True)
        return self._in_folder(STDLIB, name, name, True) if for_library or not name.startswith("_") else None

    def _in_folder(self, parent: Path, name: str, last: str, is_library: bool) -> Source | None:
        folder = parent / last
        candidates = [(folder / "__init__.py", folder), (parent / f"{last}.py", None)]
        if is_library:
            candidates.append((parent / f"{last}.pyi", None))
        for path, package in candidates:
            if path.is_file():
                in_library = name.replace(".", "/") + ("/__init__.py" if package else ".py")
                return Source(name, path, package, in_library if is_library else self._display(path), is_library)
        return Source(name, None, folder, name, is_library) if not is_library and folder.is_dir() else None

    def _display(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix() if path.is_relative_to(self._root) else path.name


def library_modules() -> list[str]:
    """The top-level modules of the standard library that a program may import."""
    return sorted({path.stem for path in STDLIB.iterdir() if not path.name.startswith(("_", "."))})
