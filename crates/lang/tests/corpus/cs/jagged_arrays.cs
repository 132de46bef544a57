int[][] triangle = new int[5][];
for (int r = 0; r < triangle.Length; r++)
{
    triangle[r] = new int[r + 1];
    triangle[r][0] = triangle[r][r] = 1;
    for (int c = 1; c < r; c++) triangle[r][c] = triangle[r - 1][c - 1] + triangle[r - 1][c];
    Console.WriteLine(string.Join(" ", triangle[r]));
}
