"""Misfortunes that a test has lined up."""

from collections.abc import Callable
from dataclasses import dataclass, field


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
    doubled_firings: int = 0
    lost_redirects: int = 0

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
