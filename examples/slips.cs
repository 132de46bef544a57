int[] marks = { 7, 9 }
if (marks[0] = 7)
    Console.writeline(marks[2]);
