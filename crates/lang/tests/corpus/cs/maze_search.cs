string[] maze = { "S.#", ".##", "..E" };
var queue = new Queue<(int r, int c, int steps)>();
bool[,] seen = new bool[3, 3];
int[] dr = { 0, 1, 0, -1 }, dc = { 1, 0, -1, 0 };
queue.Enqueue((0, 0, 0));
while (queue.Any())
{
    var at = queue.Dequeue();
    if (maze[at.r][at.c] == 'E') { Console.WriteLine(at.steps); return; }
    for (int d = 0; d < 4; d++)
    {
        int r = at.r + dr[d], c = at.c + dc[d];
        if (r < 0 || r > 2 || c < 0 || c > 2 || seen[r, c] || maze[r][c] == '#') continue;
        seen[r, c] = true;
        queue.Enqueue((r, c, at.steps + 1));
    }
}
