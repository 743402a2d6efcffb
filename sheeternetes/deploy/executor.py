"""Performs a plan's steps, saving each id the moment that it exists."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from functools import cached_property
from typing import assert_never
from urllib.parse import quote

from sheeternetes.build import Build
from sheeternetes.client import Client
from sheeternetes.deploy import steps
from sheeternetes.deploy.consent import await_web_app
from sheeternetes.deploy.obstacles import ANONYMOUS_FORBIDDEN, GoogleError
from sheeternetes.deploy.script import Script
from sheeternetes.deploy.session import Session
from sheeternetes.files import write_atomically


class Executor:
    def __init__(self, session: Session, build: Build) -> None:
        self._session = session
        self._build = build
        self._ids = session.ids

    def run(self, plan: steps.Plan) -> None:
        say = self._session.options.say
        for note in plan.notes:
            say(f"Note: {note}")
        for step in plan.steps:
            say(f"- {step}")
            self._perform(step)

    def _perform(self, step: steps.Step) -> None:
        session, ids = self._session, self._ids
        match step:
            case steps.CreateSpreadsheet(title):
                google = session.google
                session.save_ids()
                ids.spreadsheet = google.find_spreadsheet(ids.cluster) or google.create_spreadsheet(title, ids.cluster)
                session.save_ids()
            case steps.ConfigureSpreadsheet(properties):
                session.google.set_spreadsheet_properties(_made(ids.spreadsheet), properties)
            case steps.CreateScript(title):
                with _interrupt_deferred():  # no API lists a spreadsheet's scripts, so a lost id is lost for good
                    ids.script = session.google.create_script(title, _made(ids.spreadsheet))
                    session.save_ids()
            case steps.SaveEditorChanges(folder, script):
                for file in script.files:
                    write_atomically(folder / quote(file.file_name, safe=" "), file.source.encode())
            case steps.ReplaceToken():
                self._mark_unreleased()
                session.save_token()
            case steps.PushScript():
                self._mark_unreleased()
                if ids.url is None:
                    session.save_token()
                session.google.push_script(_made(ids.script), self._script)
            case steps.Release(version, deployment):
                self._release(version, deployment)
            case steps.AwaitWebApp():
                await_web_app(session, self._build.digest)
            case steps.Install():
                self._client.call("install")
            case steps.CreateVolume(name, mode):
                self._client.call("volumeCreate", name=name, mode=mode)
            case steps.PutFile(volume, path, data):
                self._client.put_file(volume, path, data)
            case steps.Apply(rows):
                self._client.call("apply", deployments=rows)
            case _:
                assert_never(step)

    def _mark_unreleased(self) -> None:
        self._ids.unreleased = True
        self._session.save_ids()

    def _release(self, version: int | None, deployment: str | None) -> None:
        session, ids = self._session, self._ids
        script, label = _made(ids.script), self._script.label
        released = session.google.release(
            script, deployment, version or session.google.create_version(script, label), label
        )
        ids.deployment = released.id
        session.save_ids()
        if released.url is None or released.access != "ANYONE_ANONYMOUS":
            raise GoogleError(
                f"Google released the script with access {released.access}, not ANYONE_ANONYMOUS. In {ids.editor_url} "
                "choose Deploy, Manage deployments, set 'Who has access' to Anyone, and deploy again. "
                f"If that choice is missing: {ANONYMOUS_FORBIDDEN}"
            )
        session.url = ids.url = released.url
        ids.unreleased = False
        session.save_ids()

    @cached_property
    def _script(self) -> Script:
        return Script.for_cluster(self._build, _made(self._ids.spreadsheet), self._session.token)

    @cached_property
    def _client(self) -> Client:
        return self._session.connect()


def _made(resource: str | None) -> str:
    assert resource is not None, "the plan creates a thing before it uses it"
    return resource


@contextlib.contextmanager
def _interrupt_deferred() -> Iterator[None]:
    """Hold Ctrl-C back until the block ends. A second one acts at once."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    interrupts = []

    def hold(number: int, frame: object) -> None:
        interrupts.append(number)
        signal.signal(signal.SIGINT, previous)

    previous = signal.signal(signal.SIGINT, hold)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if interrupts:
        signal.raise_signal(signal.SIGINT)
