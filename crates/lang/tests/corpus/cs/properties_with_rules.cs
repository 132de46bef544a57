var player = new Player { Health = 150 };
player.Health -= 30;
player.Level++;
Console.WriteLine(player.Health + " " + player.Alive + " " + player.Level);

class Player
{
    private int health;
    public int Level { get; set; } = 1;
    public bool Alive => health > 0;
    public int Health
    {
        get => health;
        set { health = value > 100 ? 100 : value; }
    }
}
