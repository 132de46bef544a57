for (int i = 10; i > 0; i -= 3) Console.Write(i + " ");
for (int low = 0, high = 5; low < high; low++, high--) Console.Write(low + "-" + high + " ");
int n = 100;
while (n < 5) n++;
do
{
    Console.Write(n + " ");
} while (n < 5);
for (;;)
{
    n--;
    if (n % 2 == 0) continue;
    if (n < 95) break;
    Console.Write(n + " ");
}
int limit = 5;
for (int i = 0; i < limit; i++) limit--;
Console.WriteLine(limit);
