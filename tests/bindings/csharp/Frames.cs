using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using Appraisal;

namespace Tests
{
    /// <summary>Takes turns with C++ at the town's frames, and prints the seconds that each took.</summary>
    internal static class Frames
    {
        private const int Turns = 21, FramesATurn = 200;

        public static void Run()
        {
            var save = new byte[town_save(Array.Empty<byte>(), 0)];
            Program.Check(town_save(save, save.Length) == save.Length);
            using var engine = new Engine();
            for (int turn = 0; turn < Turns; ++turn)
            {
                engine.Load(save);
                AgentId[] agents = engine.GetAgents();
                var (ours, theirs) = (new Pad[agents.Length], new Pad[agents.Length]);
                var clock = Stopwatch.StartNew();
                for (int frame = 0; frame < FramesATurn; ++frame)
                {
                    engine.Decay(0.016);
                    engine.ReadPad(agents, ours);
                }
                clock.Stop();
                Console.WriteLine($"{clock.Elapsed.TotalSeconds} {town_time_frames(save, save.Length, FramesATurn, theirs)}");
                Program.Check(ours.SequenceEqual(theirs) && ours[0].Arousal != 0);
            }
        }

        [DllImport("town")]
        private static extern int town_save([Out] byte[] bytes, int capacity);

        [DllImport("town")]
        private static extern double town_time_frames(byte[] bytes, int size, int frames, [Out] Pad[] pads);
    }
}
