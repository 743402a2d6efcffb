const SIZE = 110;
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function makeMaze() {
  let seed = 5;
  const maze = [];
  for (let y = 0; y < SIZE; y++) {
    const row = [];
    for (let x = 0; x < SIZE; x++) {
      seed = (seed * 48271) % 2147483647;
      row.push(seed % 5 === 0 ? "#" : ".");
    }
    maze.push(row);
  }
  return maze;
}

const key = (x, y) => `${x},${y}`;

function explore(maze, start) {
  const distances = new Map([[key(...start), 0]]);
  const queue = [start];
  while (queue.length > 0) {
    const [x, y] = queue.shift();
    const distance = distances.get(key(x, y));
    for (const [dx, dy] of STEPS) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 0 || nx >= SIZE || ny < 0 || ny >= SIZE || maze[ny][nx] === "#") continue;
      const neighbour = key(nx, ny);
      if (!distances.has(neighbour)) {
        distances.set(neighbour, distance + 1);
        queue.push([nx, ny]);
      }
    }
  }
  return distances;
}

function main() {
  const distances = [...explore(makeMaze(), [SIZE / 2, SIZE / 2]).values()];
  return `${distances.length} ${Math.max(...distances)} ${distances.reduce((sum, each) => sum + each, 0)}`;
}
