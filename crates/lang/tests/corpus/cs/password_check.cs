bool strong;
do
{
    string password = Console.ReadLine();
    int upper = 0, digits = 0;
    for (int i = 0; i < password.Length; i++)
    {
        if (password[i] >= 'A' && password[i] <= 'Z') upper++;
        if ("0123456789".Contains(password[i])) digits++;
    }
    strong = password.Length >= 8 && upper > 0 && digits > 0;
    Console.WriteLine(strong ? "Accepted" : "Too weak");
} while (!strong);
