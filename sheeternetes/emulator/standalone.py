"""Runs one script by itself, with no project to set up."""

from collections.abc import Callable

from .account import SCOPE_PREFIX, Account, Content, File, Project
from .clock import RealClock
from .execute import execute
from .records import Execution
from .world import World

_SCOPES = ["spreadsheets", "script.external_request", "script.scriptapp", "script.send_mail", "userinfo.email"]


def run_script(
    source: str,
    engine: str = "quickjs",
    *,
    on_log: Callable[[str], object] | None = None,
    time_zone: str = "Etc/UTC",
) -> Execution:
    """Run the top level of `source` in an empty account, on the real clock and with every scope granted.

    Each `console.log` goes to `on_log` as it happens, and to the result's `logs`. An uncaught error, a syntax error
    included, is the result's `error`. The syntax is not held to ES2019: `check_syntax` does that.
    """
    manifest = {"timeZone": time_zone, "oauthScopes": [SCOPE_PREFIX + scope for scope in _SCOPES]}
    content = Content((File("Code", "SERVER_JS", source),), manifest)
    world = World(Account(RealClock(), time_zone=time_zone), engine)
    project = Project("standalone", "standalone", None, content, world.now_ms(), granted=content.scopes)
    return execute(world, project, None, "editor", on_log=on_log)
