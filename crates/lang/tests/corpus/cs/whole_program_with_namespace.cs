using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace ConsoleApp1
{
    internal class Program
    {
        /// <summary>Where the program starts.</summary>
        static void Main(string[] args)
        {
            Console.Write("Hello, "); // stays on the line
            /* a block comment */
            Console.WriteLine("world");
            Console.WriteLine();
            Console.ReadLine();
        }
    }
}
