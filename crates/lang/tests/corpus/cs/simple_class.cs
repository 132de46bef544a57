class Account
{
    public static int Opened = 0;
    private double balance;
    public string Owner { get; set; }
    public bool IsEmpty { get { return balance == 0; } }

    public Account(string owner, double balance)
    {
        Owner = owner;
        this.balance = balance;
        Opened++;
    }

    public void Deposit(double amount) { balance += amount; }
    public override string ToString() { return $"{Owner}: {balance:F2}"; }
}

class Program
{
    static void Main()
    {
        Account first = new Account("Pupil 1", 0);
        Account second = new Account("Pupil 2", 0);
        Account same = first;
        same.Deposit(2.5);
        Console.WriteLine(first);
        Console.WriteLine(second.IsEmpty + " " + Account.Opened + " " + (first == same) + " " + second);
    }
}
