Base thing = new Derived();
Console.WriteLine(thing.Name() + " " + new Derived().Name());

class Base { public string Name() { return "base"; } }
class Derived : Base { public string Name() { return "derived"; } }
