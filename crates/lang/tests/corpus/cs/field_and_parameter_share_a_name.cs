var pet = new Pet("cat");
Console.WriteLine("[" + pet.name + "]");

class Pet
{
    public string name;
    public Pet(string name) { name = name; }
}
