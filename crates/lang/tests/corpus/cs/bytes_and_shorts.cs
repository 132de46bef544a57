byte level = 250;
level += 10;
short small = 32767;
small++;
int source = 300;
Console.WriteLine(level + " " + small + " " + (byte)source + " " + (level - 5) + " " + byte.MaxValue);
