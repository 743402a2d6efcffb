"""Breadth-first search of a maze, with tuples as keys and a list as the queue."""

SIZE = 110
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def make_maze():
    seed = 5
    maze = []
    for _y in range(SIZE):
        row = []
        for _x in range(SIZE):
            seed = seed * 48271 % 2147483647
            row.append("#" if seed % 5 == 0 else ".")
        maze.append(row)
    return maze


def explore(maze, start):
    distances = {start: 0}
    queue = [start]
    while queue:
        cell = queue.pop(0)
        x, y = cell
        for dx, dy in STEPS:
            nx, ny = x + dx, y + dy
            if nx < 0 or nx >= SIZE or ny < 0 or ny >= SIZE or maze[ny][nx] == "#":
                continue
            neighbour = (nx, ny)
            if neighbour not in distances:
                distances[neighbour] = distances[cell] + 1
                queue.append(neighbour)
    return distances


def main():
    distances = explore(make_maze(), (SIZE // 2, SIZE // 2))
    return f"{len(distances)} {max(distances.values())} {sum(distances.values())}"
