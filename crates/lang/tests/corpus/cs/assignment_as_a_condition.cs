bool found = false;
if (found = true) Console.WriteLine("assigned, not compared");
Console.WriteLine(found);
string line;
while ((line = Console.ReadLine()) != null) Console.WriteLine(line);
int n = 5;
n = n++;
n =- 2;
Console.WriteLine(n);
