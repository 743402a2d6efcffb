function makePods(count, seed) {
  const pods = [];
  for (let number = 0; number < count; number++) {
    seed = (seed * 48271) % 2147483647;
    pods.push({ name: `pod-${number}`, cpu: 100 + (seed % 8) * 100, memory: 128 + (seed % 13) * 64 });
  }
  return pods;
}

function bestNode(pod, nodes) {
  let best = null;
  let bestSlack = 0;
  for (const node of nodes) {
    if (node.cpu < pod.cpu || node.memory < pod.memory) continue;
    const slack = node.cpu - pod.cpu + node.memory - pod.memory;
    if (best === null || slack < bestSlack) {
      best = node;
      bestSlack = slack;
    }
  }
  return best;
}

function schedule(pods, nodes) {
  const pending = [];
  for (const pod of pods) {
    const node = bestNode(pod, nodes);
    if (node === null) {
      pending.push(pod.name);
    } else {
      node.cpu -= pod.cpu;
      node.memory -= pod.memory;
      node.pods.push(pod.name);
    }
  }
  return pending;
}

function main() {
  const report = [];
  for (let seed = 1; seed < 5; seed++) {
    const nodes = Array.from({ length: 50 }, (_, i) => ({ cpu: 4000 + (i % 3) * 500, memory: 4096 + (i % 4) * 1024, pods: [] }));
    const pending = schedule(makePods(500, seed), nodes);
    const busiest = Math.max(...nodes.map((node) => node.pods.length));
    const idle = nodes.reduce((sum, node) => sum + node.cpu, 0);
    report.push(`${pending.length}/${busiest}/${idle}`);
  }
  return report.join(" ");
}
