"""The wait between a release and a web app that answers: for the owner's consent, and for old code to go."""

import time

from sheeternetes.client import AccessDenied, NoAnswer, Unauthorized, Unreachable
from sheeternetes.deploy.obstacles import ANONYMOUS_FORBIDDEN, RESUME
from sheeternetes.deploy.session import Session
from sheeternetes.errors import SheeternetesError

POLL_SECONDS = 3.0
_STILL_DENIED = f"the web app still answers Access Denied. If the owner did consent: {ANONYMOUS_FORBIDDEN}"


def await_web_app(session: Session, build: str) -> None:
    client = session.connect()
    deadline = time.monotonic() + session.options.wait_seconds
    has_asked = False
    while True:
        try:
            if client.call("status")["build"] == build:
                return
            obstacle = "the web app still runs the previous build. Wait a minute."
        except Unauthorized:
            obstacle = "the web app does not serve the new release yet. Wait a minute."
        except Unreachable as error:
            if not has_asked:
                raise
            obstacle = str(error)
        except NoAnswer as error:  # what Google serves before the consent is undocumented, so any page may be that
            obstacle = _STILL_DENIED if isinstance(error, AccessDenied) else str(error)
            if not has_asked:
                has_asked = True
                if not isinstance(error, AccessDenied):
                    session.options.say(f"The web app is not answering: {error}")
                session.options.ask_for_consent(session)
                continue
        if time.monotonic() >= deadline:
            raise SheeternetesError(f"{obstacle}\n{RESUME}")
        time.sleep(POLL_SECONDS)
