try { throw new TooYoungException("must be 18"); }
catch (TooYoungException error) when (error.Message.Length > 3) { Console.WriteLine(error.Message); }
throw new TooYoungException("again");

class TooYoungException : Exception
{
    public TooYoungException(string message) : base(message) { }
}
