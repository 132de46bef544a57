class Program
{
    public struct Team
    {
        public string name;
        public int points;
        public double ratio;
    }

    static void Main()
    {
        Team[] teams = new Team[3];
        for (int i = 0; i < teams.Length; i++)
        {
            string[] parts = Console.ReadLine().Split(',');
            teams[i].name = parts[0];
            teams[i].points = int.Parse(parts[1]);
            teams[i].ratio = teams[i].points;
        }
        Team temp = teams[0];
        teams[0] = teams[2];
        teams[2] = temp;
        teams[2].points++;
        foreach (Team team in teams.OrderBy(t => t.points))
            Console.WriteLine(team.name.PadRight(6) + team.points + "\t" + team.ratio / 2);
        Console.WriteLine(temp.points + " " + teams.Max(t => t.points) + " " + teams.Average(t => t.points));
    }
}
