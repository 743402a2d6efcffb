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
    time_limit: float | None = None,
) -> Execution:
    """Run the top level of `source` in an empty account, on the real clock and with every scope granted.

    Each `console.log` goes to `on_log` as it happens, and to the result's `logs`. An uncaught error, a syntax error
    included, is the result's `error`. The syntax is not held to ES2019: `check_syntax` does that.

    A loop that calls no service can only be stopped with its process. So with a `time_limit`, in seconds, the script
    runs in a new one, which takes about 0.1 s to start. Past the limit, the `error` says so and `logs` is empty.
    """
    if time_limit is not None:
        from .isolated import run_isolated

        execution = run_isolated(source, engine, time_zone, time_limit)
        if on_log:
            for line in execution.logs:
                on_log(line)
        return execution
    scopes = frozenset(SCOPE_PREFIX + scope for scope in _SCOPES)
    content = Content((File("Code", "SERVER_JS", source),), {"timeZone": time_zone}, scopes)
    world = World(Account(RealClock(), time_zone=time_zone), engine)
    project = Project("standalone", "standalone", None, content, world.now_ms(), granted=scopes)
    return execute(world, project, None, "editor", on_log=on_log)
