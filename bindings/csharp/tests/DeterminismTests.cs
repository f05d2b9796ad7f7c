using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using static Hitspark.Tests.Expect;

namespace Hitspark.Tests
{
    internal static class DeterminismTests
    {
        private const int Ticks = 300;

        public static void TheFightReachesThePinnedHash()
        {
            string source = File.ReadAllText(Path.Combine(Program.Top, "tests/determinism/main.cpp"));
            string Pinned(string name) => Regex.Match(source, $@"pinned_{name} = (\w+);").Groups[1].Value;
            var hash = new Hash();
            foreach (Rules rules in new[] { Rules.Standard, Rules.OpenBor3, Rules.OpenBor4 })
            {
                using var arena = new Arena(rules);
                hash.Add(Play(arena, Ticks));
            }
            Equal(Pinned("hash"), $"0x{hash.Value:x16}");
            Equal(Pinned("simulation"), $"{Library.SimulationVersion}");
        }

        public static void ItPlaysOnFromASnapshotThatCppWrote()
        {
            byte[] theirs = File.ReadAllBytes(Program.SnapshotPath);
            using Arena played = new(Rules.Standard), restored = new(Rules.Standard);
            Play(played, Ticks / 2);
            var ours = new byte[played.World.SnapshotSize];
            True(ours.AsSpan(0, played.World.Save(ours)).SequenceEqual(theirs));
            restored.World.Restore(theirs);
            Items(Play(restored, Ticks / 2), Play(played, Ticks / 2));
        }

        private static long[] Play(Arena arena, int ticks) => Enumerable.Range(0, ticks).Select(_ => arena.Step()).ToArray();
    }
}
