Day day = Day.Mon;
day++;
Console.WriteLine(day + " " + (day + 1) + " " + (Day)9 + " " + (day < Day.Wed));
foreach (Day each in Enum.GetValues(typeof(Day))) Console.Write(each + " ");

enum Day { Mon = 1, Tue, Wed }
