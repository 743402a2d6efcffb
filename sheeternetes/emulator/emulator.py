"""One emulated Google account, and the handles that a test has on it."""

import pickle
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import by_hand, engines, projects, triggers, web
from .account import Account
from .clock import MILLISECOND, VirtualClock, to_datetime, zone
from .content import read_folder
from .errors import EmulatorError, ServiceError
from .faults import CallFault, Faults, Kill
from .interleaving import Interleaving
from .network import Network
from .records import Email, Execution
from .script import Script
from .sheets.area import Area
from .sheets.grid import COLUMNS, ROWS, Book, create_book
from .sheets.locales import find_locale
from .web import WebResponse
from .world import World

if TYPE_CHECKING:
    from .rest.server import Server


class Emulator:
    """A consumer account on a virtual clock, which starts at `now` (by default, the present).

    `locale` and `time_zone` are what a new spreadsheet gets. `engine` is "quickjs" or "v8".
    """

    def __init__(
        self,
        *,
        now: datetime | str | None = None,
        engine: str = "quickjs",
        locale: str = "en_US",
        time_zone: str = "Etc/UTC",
    ) -> None:
        engines.load(engine)
        find_locale(locale)
        zone(time_zone)
        self._world = World(Account(VirtualClock(now), locale, time_zone), engine)

    @property
    def now(self) -> datetime:
        return to_datetime(self._world.now_ms())

    @property
    def account(self) -> Account:
        """The stored state, live: `books`, `projects`, `quotas`, `script_api_enabled`."""
        return self._world.account

    @property
    def executions(self) -> list[Execution]:
        """A record of each execution, oldest first. The list may be cleared."""
        return self._world.executions

    @property
    def http(self) -> Network:
        """Stubs for UrlFetchApp, and the record of its requests."""
        return self._world.network

    @property
    def mail(self) -> list[Email]:
        return self.account.mail

    def copy(self, *, engine: str | None = None) -> "Emulator":
        """An independent twin with the same ids, data, time and stubs, and with no records, faults or server."""
        twin = Emulator(engine=engine or self._world.engine)
        with self._world.turn:
            twin._world.account = pickle.loads(pickle.dumps(self.account, pickle.HIGHEST_PROTOCOL))
        twin._world.network = self.http.copy()
        return twin

    def create_spreadsheet(self, title: str = "Untitled spreadsheet") -> Book:
        return create_book(self.account, title)

    def spreadsheet(self, spreadsheet_id: str) -> Book:
        if spreadsheet_id not in self.account.books:
            raise EmulatorError(f"There is no spreadsheet with the id {spreadsheet_id}.")
        return self.account.books[spreadsheet_id]

    def add_script(self, files: Mapping[str, str], *, parent_id: str | None = None, title: str = "Untitled") -> Script:
        """Create a project with these files, deploy it and consent to it. The manifest may be left out."""
        script = Script(self._world, projects.create_project(self.account, title, parent_id))
        try:
            script.push(files)
        except EmulatorError:
            del self.account.projects[script.id]
            raise
        script.deploy()
        script.consent()
        return script

    def load(self, folder: Path | str, *, parent_id: str | None = None) -> Script:
        """`add_script` with the .js, .gs and .html files and the manifest that lie directly in `folder`."""
        return self.add_script(read_folder(Path(folder)), parent_id=parent_id, title=Path(folder).name)

    def script(self, script_id: str) -> Script:
        if script_id not in self.account.projects:
            raise EmulatorError(f"There is no script with the id {script_id}.")
        return Script(self._world, self.account.projects[script_id])

    def request(
        self,
        method: str,
        url: str,
        body: str | bytes = b"",
        *,
        content_type: str = "application/json",
        follow_redirects: bool = False,
    ) -> WebResponse:
        """An anonymous request to a web app, with no socket. Only the URL's path and query matter."""
        return web.request(self._world, method, url, body, content_type, follow_redirects=follow_redirects)

    def serve(self, port: int = 0, *, auto_consent: bool = False) -> "Server":
        """Serve the REST APIs and the web apps on 127.0.0.1 until `close()`, or the end of a `with` block.

        With `auto_consent` the owner grants whatever a push asks for, at once.
        """
        from .rest.server import Server

        return Server(self._world, port, auto_consent=auto_consent)

    def advance(self, **duration: float) -> None:
        """Move the clock by `timedelta(**duration)`, and fire each time-based trigger as its moment comes."""
        if timedelta(**duration) < timedelta():
            raise EmulatorError("The clock cannot go back.")
        triggers.advance(self._world, timedelta(**duration) // MILLISECOND)

    def edit(self, spreadsheet_id: str, tab: str, row: int, column: int, text: str) -> None:
        """Type `text` into a cell, counted from 1, and fire the on-edit and on-change triggers."""
        by_hand.edit(self._world, self.spreadsheet(spreadsheet_id).tab(tab), Area.sized(row, column), str(text))

    def insert_rows(self, spreadsheet_id: str, tab: str, before: int, count: int = 1) -> None:
        """By hand, like the next three. These fire the on-change triggers, and not the on-edit ones."""
        by_hand.resize(self._world, self.spreadsheet(spreadsheet_id).tab(tab), ROWS, before, count, inserting=True)

    def delete_rows(self, spreadsheet_id: str, tab: str, first: int, count: int = 1) -> None:
        by_hand.resize(self._world, self.spreadsheet(spreadsheet_id).tab(tab), ROWS, first, count, inserting=False)

    def insert_columns(self, spreadsheet_id: str, tab: str, before: int, count: int = 1) -> None:
        by_hand.resize(self._world, self.spreadsheet(spreadsheet_id).tab(tab), COLUMNS, before, count, inserting=True)

    def delete_columns(self, spreadsheet_id: str, tab: str, first: int, count: int = 1) -> None:
        by_hand.resize(self._world, self.spreadsheet(spreadsheet_id).tab(tab), COLUMNS, first, count, inserting=False)

    def kill_after(self, calls: int, *, keep_pending: bool = False) -> None:
        """The next execution dies, uncatchably, once that many of its service calls have taken effect.

        Spreadsheet writes that it has not flushed are lost, unless `keep_pending`: Google could do either.
        An execution that makes fewer calls ends as usual.
        """
        if calls < 0:
            raise EmulatorError("An execution cannot be killed after a negative number of calls.")
        self._world.faults.kill = Kill(calls, keep_pending)

    def evict_cache(self) -> None:
        for project in self.account.projects.values():
            for cache in project.caches.values():
                cache.clear()

    def fail_call(
        self,
        call: str,
        message: str = "We're sorry, a server error occurred. Please wait a bit and try again.",
        *,
        skip: int = 0,
        times: int = 1,
        after_effect: bool = False,
    ) -> None:
        """Calls named `call`, such as "Range.setValues", throw: not the first `skip`, then `times` of them.

        With `after_effect` the call does its work and throws all the same.
        """

        def fail() -> None:
            raise ServiceError(message)

        self._world.faults.on_calls.append(CallFault(call, fail, after_effect, skip, times))

    def after_call(self, call: str, action: Callable[[], object], *, skip: int = 0) -> None:
        """Run `action` once, while an execution is paused just after `call`. It may start an overlapping execution."""
        self._world.faults.on_calls.append(CallFault(call, action, True, skip, 1))

    def delay_triggers(self, **duration: float) -> None:
        """From now on, time-based triggers fire this much late."""
        self._world.faults.trigger_delay_ms = timedelta(**duration) // MILLISECOND

    def jitter_triggers(self, *, seed: int = 0, **duration: float) -> None:
        """From now on, each firing is late by an amount of its own, up to this much."""
        self._world.faults.jitter_ms = timedelta(**duration) // MILLISECOND
        self._world.faults.jitter_seed = seed

    def throttle_next_request(self) -> None:
        """Google answers the next web request with its own error page and status 200, and runs no script."""
        self._world.faults.throttled_requests += 1

    def replace_next_answer(self) -> None:
        """The next web request's script runs or is killed, and Google sends its own error page with status 200."""
        self._world.faults.error_pages += 1

    def interleave(self, *actions: Callable[[], Any], seed: int = 0) -> list[Any]:
        """Run the actions at once, switching between their executions after service calls, and return their results.

        The same seed gives the same order. An action may not start one execution from inside another.
        """
        return Interleaving(self._world, seed).run(actions)

    def clear_faults(self) -> None:
        """Forget every fault that has not struck yet, and make triggers punctual again."""
        self._world.faults = Faults()

    def double_next_trigger(self) -> None:
        self._world.faults.doubled_firings += 1

    def lose_next_answer(self) -> None:
        """The next ContentService answer is lost: its script has run, and its one-time URL gives 404."""
        self._world.faults.lost_redirects += 1
