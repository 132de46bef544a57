Console.WriteLine(int.Parse(" 42 ") + Int32.Parse("-7") + Convert.ToInt32("+3"));
Console.WriteLine(double.Parse("2.50") + Convert.ToDouble("1e2"));
Console.WriteLine(Convert.ToString(12) + 3.ToString());
Console.WriteLine(long.Parse("9000000000") + Convert.ToInt64("1") + Convert.ToInt16("2"));
Console.WriteLine(Convert.ToBoolean("False") + " " + Convert.ToBoolean(2) + " " + char.Parse("x"));
