for (int day = 0; day <= 7; day++)
{
    switch (day)
    {
        case 0:
            continue;
        case 6:
        case 7:
            Console.WriteLine("weekend");
            break;
        case 5:
            Console.WriteLine("Friday");
            break;
        default:
            Console.WriteLine("weekday");
            break;
    }
}
switch ("Yes".ToLower())
{
    case "yes": Console.WriteLine("agreed"); break;
    case "no": Console.WriteLine("refused"); break;
}
