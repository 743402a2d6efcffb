"""The wait between a release and a web app that answers: for the owner's consent, and for old code to go."""

import time

from sheeternetes.client import AccessDenied, NoSuchWebApp, Unauthorized
from sheeternetes.deploy.obstacles import ANONYMOUS_FORBIDDEN, RESUME
from sheeternetes.deploy.session import Session
from sheeternetes.errors import SheeternetesError

POLL_SECONDS = 3.0


def await_web_app(session: Session, build: str) -> None:
    client = session.connect()
    deadline = time.monotonic() + session.options.wait_seconds
    has_asked = False
    while True:
        try:
            if client.call("status")["build"] == build:
                return
            obstacle = "the web app still runs the previous build. Wait a minute."
        except (Unauthorized, NoSuchWebApp):
            obstacle = "the web app does not serve the new release yet. Wait a minute."
        except AccessDenied:
            if not has_asked:
                has_asked = True
                session.options.ask_for_consent(session)
                continue
            obstacle = f"the web app still answers Access Denied. If the owner did consent: {ANONYMOUS_FORBIDDEN}"
        if time.monotonic() >= deadline:
            raise SheeternetesError(f"{obstacle}\n{RESUME}")
        time.sleep(POLL_SECONDS)
