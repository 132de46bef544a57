new Random().Next(5, 1);
