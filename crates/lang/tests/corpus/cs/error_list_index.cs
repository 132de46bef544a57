List<int> list = new List<int>();
list[0] = 1;
