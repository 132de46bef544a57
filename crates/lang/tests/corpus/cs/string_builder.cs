using System.Text;

StringBuilder text = new StringBuilder();
for (int i = 1; i <= 3; i++) text.Append(i).Append(',');
text.AppendLine("end");
text.Append(2.5);
Console.WriteLine(text.ToString());
Console.WriteLine(text);
