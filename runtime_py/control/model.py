"""The objects that a reconcile pass reads and returns."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runtime_py.store.plan import Settings

PENDING = "Pending"
SCHEDULED = "Scheduled"
RUNNING = "Running"
TERMINATING = "Terminating"
LIVE = (PENDING, SCHEDULED, RUNNING)


@dataclass(frozen=True)
class Template:
    """What a pod copies from its deployment at birth."""

    image: str
    command: str
    cpu_req: int
    mem_req: int
    node_selector: str
    tolerations: str


@dataclass(frozen=True)
class Deployment:
    """With a `problem`, the row could not be understood and has no template: its pods are left as they are."""

    name: str
    is_script: bool
    replicas: int = 0
    template: Template | None = None
    settings: "Settings | None" = None
    problem: str = ""


@dataclass(frozen=True)
class Node:
    name: str
    ip: str
    cpu_total: int
    mem_total: int
    ready: bool
    cordoned: bool
    labels: list[str]
    taints: list[str]


@dataclass(frozen=True)
class Pod:
    name: str
    deployment: str
    template: Template
    phase: str = PENDING
    node: str = ""
    node_ip: str = ""
    container_id: str = ""
    started_at: str = ""
    message: str = ""
    # Only the pod that gets a script deployment's events has these two.
    code: str = ""
    settings: "Settings | None" = None


@dataclass(frozen=True)
class Snapshot:
    now: str
    deployments: dict[str, Deployment]
    nodes: dict[str, Node]
    pods: list[Pod]
    digests: dict[str, dict[str, str]]  # Of each file, by volume and path.
    secrets: list[str]
    troubles: dict[tuple[str, str], str] = field(default_factory=dict)  # Crash loops, by deployment and code.


def split_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]
