using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Tests
{
    internal static class Program
    {
        public static void Check(bool holds, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
        {
            if (!holds)
            {
                throw new InvalidProgramException($"{file}:{line}: not so");
            }
        }

        private static void Main(string[] arguments)
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            Action run = arguments[0] switch
            {
                "player" => Player.Run,
                "refusals" => Refusals.Run,
                "api" => Api.Run,
                "colony" => Colony.Run,
                "frames" => Frames.Run,
                _ => throw new ArgumentException(arguments[0]),
            };
            run();
        }
    }
}
