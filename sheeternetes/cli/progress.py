"""A file's transfer on standard error: a line that changes at a terminal, and a line for each stage elsewhere."""

import sys
from typing import Self

import click

from sheeternetes.client.progress import Progress
from sheeternetes.wording import size


class Transfer(Progress):
    def __init__(self, name: str, upload_size: int | None = None) -> None:
        self._name = name
        self._upload_size = upload_size
        self._shown = ""
        self._stage = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            click.echo("\r" + " " * len(self._shown) + "\r", nl=False, err=True)

    def sent(self, count: int, total: int) -> None:
        if self._upload_size is None:
            self._show(f"Reading {self._name} from cells")
        elif count < total:
            self._show(f"Sending {self._name} ({size(self._upload_size)})", f"{100 * count // total}%")
        else:
            self._show(f"Storing {self._name} in cells and checking it")

    def received(self, count: int, total: int | None) -> None:
        if self._upload_size is None:
            self._show(f"Receiving {self._name}", f"{100 * count // total}%" if total else size(count * 3 // 4))

    def _show(self, stage: str, amount: str = "") -> None:
        if sys.stderr.isatty():
            line = f"{stage}... {amount}".ljust(len(self._shown))
            if line != self._shown:
                click.echo("\r" + line, nl=False, err=True)
            self._shown = line
        elif stage != self._stage:
            click.echo(f"{stage}...", err=True)
        self._stage = stage
