Animal[] animals = { new Animal("fish"), new Dog("dog") };
foreach (Animal animal in animals)
{
    animal.Speak();
    Console.WriteLine(animal is Dog);
}

class Animal
{
    protected string name;
    public Animal(string name) { this.name = name; }
    public virtual string Sound() { return "..."; }
    public void Speak() { Console.WriteLine(name + " says " + Sound()); }
}

class Dog : Animal
{
    public Dog(string name) : base(name) { }
    public override string Sound() { return "woof" + base.Sound(); }
}
