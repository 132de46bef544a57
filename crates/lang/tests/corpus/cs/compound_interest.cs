double balance = 1000;
decimal exact = 1000;
float rough = 1000;
for (int year = 1; year <= 4; year++)
{
    balance *= 1.045;
    exact *= 1.045M;
    rough *= 1.045F;
    Console.WriteLine($"Year {year}: {balance} {exact} {rough} {Math.Round(exact, 2)} {decimal.Round(exact)} {Math.Round(rough, 2)}");
}
