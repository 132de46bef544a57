maze = ["S.#", ".##", "..E"]
queue = [((0, 0), [])]
seen = {(0, 0)}
while queue:
    (r, c), path = queue.pop(0)
    if maze[r][c] == "E":
        print(len(path), path)
        break
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        step = r + dr, c + dc
        if 0 <= step[0] < 3 and 0 <= step[1] < 3 and maze[step[0]][step[1]] != "#" and step not in seen:
            seen.add(step)
            queue.append((step, path + [step]))
