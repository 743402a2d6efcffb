"""An account together with what surrounds it and is not worth keeping: engine, network, faults and records."""

import threading
from dataclasses import dataclass, field

from .account import Account
from .faults import Faults
from .interleaving import Interleaving
from .network import Network
from .records import Execution

OFFLINE_URL = "http://emulator.invalid"


@dataclass
class World:
    """`locks` maps (project id, kind) to the holder. `answers` holds bodies that wait behind one-time URLs."""

    account: Account
    engine: str
    network: Network = field(default_factory=Network)
    faults: Faults = field(default_factory=Faults)
    executions: list[Execution] = field(default_factory=list)
    locks: dict[tuple[str, str], object] = field(default_factory=dict)
    answers: dict[str, tuple[str, str]] = field(default_factory=dict)
    base_url: str = OFFLINE_URL
    # Executions take turns. They overlap only when interleaved, or when a stub or a fault starts one inside another.
    turn: threading.RLock = field(default_factory=threading.RLock)
    interleaving: Interleaving | None = None

    def now_ms(self) -> int:
        return self.account.clock.now_ms()

    def web_app_url(self, deployment_id: str, *, head: bool = False) -> str:
        return f"{self.base_url}/macros/s/{deployment_id}/{'dev' if head else 'exec'}"
