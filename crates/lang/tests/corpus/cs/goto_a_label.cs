int tries = 0;
again:
tries++;
if (tries < 3) goto again;
Console.WriteLine(tries);
