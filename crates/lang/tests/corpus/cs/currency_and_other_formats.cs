double price = 1234.5;
Console.WriteLine(price.ToString("£0.00") + " " + price.ToString("C") + " " + $"{-price:C2}" + " " + (-0.001).ToString("F2") + " " + 7.ToString("00") + ":" + 5.ToString("D2"));
