int[] cells = new int[1];
string nothing = null;
try { cells[1] = 0; } catch (Exception e) { Console.WriteLine(e.Message); }
try { int.Parse("abc"); } catch (Exception e) { Console.WriteLine(e.Message); }
try { int.Parse("9999999999"); } catch (Exception e) { Console.WriteLine(e.Message); }
try { nothing.Trim(); } catch (Exception e) { Console.WriteLine(e.Message); }
try { Console.WriteLine(new Dictionary<string, int>()["k"]); } catch (Exception e) { Console.WriteLine(e.Message); }
