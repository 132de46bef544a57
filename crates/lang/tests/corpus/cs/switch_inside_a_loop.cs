int n = 0;
while (n < 4)
{
    n++;
    switch (n)
    {
        case 1: break;
        case 2: continue;
        case 3:
            for (int i = 0; ; i++) { if (i == 2) break; Console.Write("i"); }
            break;
    }
    Console.WriteLine(n);
}
