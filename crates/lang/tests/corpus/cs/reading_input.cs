Console.Write("Name: ");
string name = Console.ReadLine();
int age = Convert.ToInt32(Console.ReadLine());
double height = double.Parse(Console.ReadLine());
char initial = Console.ReadLine()[0];
Console.WriteLine("{0} ({3}) is {1} and {2} m", name, age + 1, height, initial);
Console.WriteLine(Console.ReadLine() == null);
