foreach (int mark in new int[] { 95, 70, 69, 12 })
{
    string grade;
    if (mark >= 90) grade = "A*";
    else if (mark >= 70)
    {
        grade = "A";
    }
    else
        grade = mark >= 50 ? "B" : mark >= 30 ? "C" : "U";
    Console.WriteLine(mark + " " + grade);
}
