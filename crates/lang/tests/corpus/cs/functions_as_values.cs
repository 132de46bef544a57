Func<int, int> square = n => n * n;
Action<string> say = text => { Console.WriteLine(text); };
say("n = " + square(4));
