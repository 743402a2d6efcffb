"""Misfortunes that a test has lined up."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random


@dataclass(frozen=True)
class Kill:
    after: int
    keep_pending: bool


@dataclass
class CallFault:
    """Runs `action` around calls of one name: not the first `skip`, then `times` of them."""

    call: str
    action: Callable[[], object]
    after_effect: bool
    skip: int
    times: int


@dataclass
class Faults:
    kill: Kill | None = None
    on_calls: list[CallFault] = field(default_factory=list)
    trigger_delay_ms: int = 0
    jitter_ms: int = 0
    jitter_seed: int = 0
    throttled_requests: int = 0
    error_pages: int = 0
    doubled_firings: int = 0
    lost_redirects: int = 0

    def lateness_ms(self, function: str, due_ms: int) -> int:
        """The same whenever it is asked, so that the steps in which the clock moves change nothing."""
        jitter = Random(f"{self.jitter_seed} {function} {due_ms}").randint(0, self.jitter_ms) if self.jitter_ms else 0
        return self.trigger_delay_ms + jitter

    def take_kill(self) -> Kill | None:
        kill, self.kill = self.kill, None
        return kill

    def strike(self, call: str, *, after_effect: bool) -> None:
        for fault in [each for each in self.on_calls if each.call == call and each.after_effect == after_effect]:
            if fault.skip:
                fault.skip -= 1
            elif fault.times:
                fault.times -= 1
                fault.action()
