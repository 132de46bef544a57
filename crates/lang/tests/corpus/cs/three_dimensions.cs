int[,,] cube = new int[2, 3, 4];
cube[1, 2, 3] = 5;
Console.WriteLine(cube.Length + " " + cube.GetLength(2) + " " + cube[1, 2, 3]);
