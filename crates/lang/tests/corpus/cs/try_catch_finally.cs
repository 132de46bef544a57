foreach (string text in new[] { "4", "0", "four", "99999999999" })
{
    try
    {
        Console.WriteLine(12 / int.Parse(text));
    }
    catch (FormatException)
    {
        Console.WriteLine("Not a number");
    }
    catch (DivideByZeroException error)
    {
        Console.WriteLine(error.Message);
    }
    catch (Exception error)
    {
        Console.WriteLine(error.GetType().Name);
    }
    finally
    {
        Console.WriteLine("checked " + text);
    }
}
