using System;
using System.Collections.Generic;

class Program
{
    static List<string> tasks = new List<string>();

    static int ReadChoice()
    {
        int choice;
        Console.Write("1 add, 2 list, 3 quit: ");
        while (!int.TryParse(Console.ReadLine(), out choice) || choice < 1 || choice > 3)
        {
            Console.Write("Try again: ");
        }
        return choice;
    }

    static void Main()
    {
        while (true)
        {
            switch (ReadChoice())
            {
                case 1:
                    tasks.Add(Console.ReadLine().Trim());
                    break;
                case 2:
                    for (int i = 0; i < tasks.Count; i++) Console.WriteLine($"{i + 1}. {tasks[i]}");
                    break;
                case 3:
                    Console.WriteLine("Bye");
                    Environment.Exit(0);
                    break;
            }
        }
    }
}
