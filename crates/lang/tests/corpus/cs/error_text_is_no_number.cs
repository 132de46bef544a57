Console.Write("Age: ");
int age = Convert.ToInt32(Console.ReadLine());
