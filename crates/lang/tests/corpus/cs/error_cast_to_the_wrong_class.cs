Animal pet = new Animal();
Console.WriteLine(pet is Dog);
Dog dog = (Dog)pet;

class Animal { }
class Dog : Animal { }
