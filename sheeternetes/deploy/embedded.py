"""The real deploy, aimed at an emulator inside this process."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sheeternetes.deploy.session import Options, Session
from sheeternetes.deploy.target import Target
from sheeternetes.emulator import Emulator


@contextlib.contextmanager
def embedded_session(emulator: Emulator) -> Iterator[Session]:
    """It reads no setting, and leaves nothing in the project or the user's folders."""
    with emulator.serve(auto_consent=True) as server, tempfile.TemporaryDirectory() as home:
        target = Target(ids_file=Path(home, "deployed.json"), home=Path(home), emulator=server.url)
        with Session(target, Options(locale=emulator.account.locale, wait_seconds=0)) as session:
            yield session
