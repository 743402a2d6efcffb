"""Places pods on nodes: a pod stays where it fits, and otherwise goes to the node with the most free CPU."""

from dataclasses import replace

from runtime_py.control.model import LIVE, PENDING, SCHEDULED, Node, Pod, Template, split_list


def schedule(pods: list[Pod], nodes: dict[str, Node]) -> list[Pod]:
    free_cpu = {name: node.cpu_total for name, node in nodes.items()}
    free_mem = {name: node.mem_total for name, node in nodes.items()}
    suitable: dict[tuple[str, str], list[Node]] = {}
    placed = {}
    live = [pod for pod in pods if pod.phase in LIVE]
    for pod in [pod for pod in live if pod.node] + [pod for pod in live if not pod.node]:
        wants = pod.template
        rules = (wants.node_selector, wants.tolerations)
        if rules not in suitable:
            suitable[rules] = [node for node in nodes.values() if _suits(node, wants)]
        fitting = [
            node
            for node in suitable[rules]
            if free_cpu[node.name] >= wants.cpu_req and free_mem[node.name] >= wants.mem_req
        ]
        node = _choose(pod, fitting, free_cpu)
        if node is None:
            reason = "no node has room" if suitable[rules] else "no ready node matches its selector and tolerations"
            reason = "every node that fits is cordoned" if fitting else reason
            placed[pod.name] = replace(unplaced(pod), message="Unschedulable: " + reason)
            continue
        free_cpu[node.name] -= wants.cpu_req
        free_mem[node.name] -= wants.mem_req
        if node.name != pod.node or pod.phase == PENDING:
            placed[pod.name] = replace(
                pod, phase=SCHEDULED, node=node.name, node_ip=node.ip, container_id="", message=""
            )
    return [placed.get(pod.name, pod) for pod in pods]


def unplaced(pod: Pod) -> Pod:
    return replace(pod, phase=PENDING, node="", node_ip="", container_id="")


def _choose(pod: Pod, fitting: list[Node], free_cpu: dict[str, int]) -> Node | None:
    for node in fitting:
        if node.name == pod.node:
            return node
    return max([node for node in fitting if not node.cordoned], key=lambda node: free_cpu[node.name], default=None)


def _suits(node: Node, wants: Template) -> bool:
    tolerations = split_list(wants.tolerations)
    return (
        node.ready
        and all(label in node.labels for label in split_list(wants.node_selector))
        and all(_tolerated(taint, tolerations) for taint in node.taints)
    )


def _tolerated(taint: str, tolerations: list[str]) -> bool:
    pair, _, effect = taint.partition(":")
    return effect not in ("", "NoSchedule") or pair in tolerations or pair.partition("=")[0] in tolerations
