int age = Convert.ToInt16("15");
short a = 200, b = 200;
Console.WriteLine(age / 2 + " " + a * b + " " + Convert.ToByte("255") + " " + Convert.ToSingle("0.1") * 3);
Console.WriteLine(Convert.ToInt16("40000"));
