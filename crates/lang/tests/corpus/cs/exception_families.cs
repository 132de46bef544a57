int zero = 0;
try { Console.WriteLine(1 % zero); } catch (ArithmeticException) { Console.WriteLine("arithmetic"); }
try { "a".Substring(5); } catch (ArgumentException) { Console.WriteLine("argument"); }
try { Convert.ToChar("ab"); } catch (System.FormatException) { Console.WriteLine("format"); }
try { new List<int>().RemoveAt(0); } catch (IndexOutOfRangeException) { Console.WriteLine("never"); }
