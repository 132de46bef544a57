int[] scores = { 5, 6, 7 };
for (int i = 0; i <= scores.Length; i++) Console.WriteLine(scores[i]);
