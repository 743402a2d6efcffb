"""Bin-pack 500 pods on 50 nodes, under several loads."""


def make_pods(count, seed):
    pods = []
    for number in range(count):
        seed = seed * 48271 % 2147483647
        pods.append({"name": f"pod-{number}", "cpu": 100 + seed % 8 * 100, "memory": 128 + seed % 13 * 64})
    return pods


def best_node(pod, nodes):
    best = None
    best_slack = 0
    for node in nodes:
        if node["cpu"] < pod["cpu"] or node["memory"] < pod["memory"]:
            continue
        slack = node["cpu"] - pod["cpu"] + node["memory"] - pod["memory"]
        if best is None or slack < best_slack:
            best = node
            best_slack = slack
    return best


def schedule(pods, nodes):
    pending = []
    for pod in pods:
        node = best_node(pod, nodes)
        if node is None:
            pending.append(pod["name"])
        else:
            node["cpu"] -= pod["cpu"]
            node["memory"] -= pod["memory"]
            node["pods"].append(pod["name"])
    return pending


def main():
    report = []
    for seed in range(1, 5):
        nodes = [{"cpu": 4000 + i % 3 * 500, "memory": 4096 + i % 4 * 1024, "pods": []} for i in range(50)]
        pending = schedule(make_pods(500, seed), nodes)
        busiest = max([len(node["pods"]) for node in nodes])
        idle = sum(node["cpu"] for node in nodes)
        report.append(f"{len(pending)}/{busiest}/{idle}")
    return " ".join(report)
