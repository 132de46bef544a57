char letter = 'X';
int one = 1;
Console.WriteLine(letter.Equals("X") + " " + "X".Equals(letter) + " " + one.Equals("1") + " " + (letter == 88) + " " + (one == 1.0));
