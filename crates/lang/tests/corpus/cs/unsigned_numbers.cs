uint count = 0;
count--;
ulong grains = 1;
for (int i = 1; i < 64; i++) grains *= 2;
Console.WriteLine(count + " " + grains);
