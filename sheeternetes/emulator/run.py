"""One execution in progress: what its services share, and the limits on it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from .account import SCOPE_PREFIX, Content, Project
from .clock import MINUTE_MS
from .errors import LimitExceeded, ServiceError
from .records import Execution
from .world import World

MAX_EXECUTION_MS = 6 * MINUTE_MS
MAX_SIMPLE_TRIGGER_MS = 30_000
OUT_OF_TIME = "Exceeded maximum execution time"


@dataclass(eq=False)
class Run:
    world: World
    project: Project
    content: Content
    deployment_id: str | None
    record: Execution
    started_ms: int
    on_log: Callable[[str], object] | None = None
    pending_writes: list[Callable[[], object]] = field(default_factory=list)

    @property
    def has_document(self) -> bool:
        """Whether a container is in reach: a web app has none, even when its script is bound."""
        return self.project.parent_id is not None and self.record.kind != "web"

    def log(self, line: str) -> None:
        self.record.logs.append(line)
        if self.on_log:
            self.on_log(line)

    def sleep(self, ms: int) -> None:
        limit = MAX_SIMPLE_TRIGGER_MS if self.record.kind == "simple" else MAX_EXECUTION_MS
        left = self.started_ms + limit - self.world.now_ms()
        self.world.account.clock.sleep(max(0, min(ms, left)))
        if ms >= left:
            raise LimitExceeded(OUT_OF_TIME)

    def has_scope(self, scope: str) -> bool:
        return self.record.kind != "simple" and SCOPE_PREFIX + scope in self.content.scopes

    def require_scope(self, *accepted: str) -> None:
        if not any(map(self.has_scope, accepted)):
            required = " || ".join(SCOPE_PREFIX + scope for scope in accepted)
            raise ServiceError(
                f"You do not have permission to call {self.record.calls[-1]}. Required permissions: {required}"
            )

    def spend(self, quota: str, amount: int = 1) -> None:
        if not self.world.account.quotas[quota].try_spend(amount, self.world.now_ms()):
            raise ServiceError(f"Service invoked too many times for one day: {quota}.")

    def flush(self) -> None:
        """Apply the spreadsheet writes made so far. One that fails takes those behind it along."""
        writes, self.pending_writes = self.pending_writes, []
        for write in writes:
            write()
