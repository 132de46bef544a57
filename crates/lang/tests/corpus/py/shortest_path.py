graph = {"A": {"B": 4, "C": 1}, "B": {"D": 1}, "C": {"B": 2, "D": 6}, "D": {}}
distance = {node: float("inf") for node in graph}
distance["A"] = 0
unvisited = list(graph)
while unvisited:
    current = min(unvisited, key=lambda node: distance[node])
    unvisited.remove(current)
    for neighbour, weight in graph[current].items():
        distance[neighbour] = min(distance[neighbour], distance[current] + weight)
print(distance)
