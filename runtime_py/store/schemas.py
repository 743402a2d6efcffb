"""The visible tabs and their columns."""


class Schema:
    """`required` counts the leading columns that only a person can restore: without one, the tab is not read."""

    def __init__(self, name: str, columns: str, required: int = 0) -> None:
        self.name = name
        self.columns = columns.split()
        self.required = self.columns[:required]


DEPLOYMENTS = Schema(
    "Deployments",
    "name image replicas cpu_req mem_req command node_selector tolerations runtime schedule env secrets volumes "
    "message",
    required=13,
)
NODES = Schema("Nodes", "name ip cpu_total mem_total cpu_used mem_used status last_heartbeat schedulable labels taints")
PODS = Schema(
    "Pods",
    "name deployment node phase container_id image cpu_req mem_req command node_ip started_at message node_selector "
    "tolerations cpu_usage mem_usage chosen code settings",
)
EVENTS = Schema("Events", "ts kind object message")
LOGS = Schema("Logs", "name node updated_at tail previous written written_at_crash")
AUTOSCALE = Schema(
    "Autoscale",
    "deployment target_cpu min_replicas max_replicas current_replicas cpu_percent desired_replicas status last_scale",
)
VOLUMES = Schema("Volumes", "name mode generation files size sha256 updated_at", required=2)
RUNTIME = Schema("Runtime", "date ticks trigger_ms max_tick_ms budget_ms used_percent idle passes reconciles")

ALL = [DEPLOYMENTS, NODES, PODS, EVENTS, LOGS, AUTOSCALE, VOLUMES, RUNTIME]
