int and = 1, or = 2, not = 3, then = 4, end = 5, elif = 6, mod = 7, len = 8, input = 9, print = 10, value = 11, record = 12;
bool True = false;
Console.WriteLine(and + or + not + then + end + elif + mod + len + input + print + value + record + " " + True);
