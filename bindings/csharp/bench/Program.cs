using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Text.Json;

namespace Hitspark.Bench
{
    /// <summary>
    /// Times C# and hitspark-bench in turns. As there, a figure is the median over rounds of each round's
    /// median tick. Neither side's time includes reading the results, which has a column of its own.
    /// </summary>
    internal static class Program
    {
        private const int Rounds = 9;
        private const double Goal = 1.3;

        private static void Main(string[] arguments)
        {
            (string cppBench, string knownScenes) = (arguments[0], File.ReadAllText(arguments[1]));
            Console.WriteLine($"Microseconds a tick, on .NET {Environment.Version} with {Library.InstructionSet}. The goal is {Goal} times C++.");
            Console.WriteLine($"{"scene",-7}{"engine",-16}{"pairs",6}{"C++",9}{"C#",9}{"ratio",7}{"reading",9}");
            foreach (Scene scene in Scene.All)
            {
                foreach (string engine in new[] { "hitspark", "hitspark-world" })
                {
                    List<double> cpp = new(), calls = new(), reads = new();
                    int pairs = 0;
                    for (int round = 0; round < Rounds; round++)
                    {
                        (double theirs, int firstPairs) = PlayCpp(cppBench, scene, engine);
                        pairs = firstPairs;
                        (double call, double read) = Play(scene, engine, pairs, knownScenes);
                        cpp.Add(theirs);
                        calls.Add(call);
                        reads.Add(read);
                    }
                    double ratio = Median(calls) / Median(cpp);
                    Console.WriteLine($"{scene.Name,-7}{engine,-16}{pairs,6}{Median(cpp),9:F1}{Median(calls),9:F1}{ratio,7:F2}{Median(reads),9:F1}"
                        + (ratio > Goal ? "  short of the goal" : ""));
                }
            }
        }

        private static (double Microseconds, int FirstPairs) PlayCpp(string program, Scene scene, string engine)
        {
            var start = new ProcessStartInfo(program, $"--json --rounds 1 --scene {scene.Name} --engine {engine}") { RedirectStandardOutput = true };
            using Process process = Process.Start(start)!;
            string line = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            if (process.ExitCode != 0) throw new InvalidOperationException($"{program} failed");
            using JsonDocument score = JsonDocument.Parse(line);
            return (score.RootElement.GetProperty("microseconds").GetDouble(), score.RootElement.GetProperty("pairs").GetInt32());
        }

        private static (double Call, double Read) Play(Scene scene, string engine, int firstPairs, string knownScenes)
        {
            Swarm[] swarms = scene.Draw();
            using IContender contender = engine == "hitspark" ? new DetectorContender(swarms) : new WorldContender(swarms);
            List<double> calls = new(), reads = new();
            for (int tick = 1; tick <= scene.WarmUp + scene.Ticks; tick++)
            {
                foreach (Swarm swarm in swarms) swarm.Move(tick);
                long start = Stopwatch.GetTimestamp();
                contender.Run();
                long ran = Stopwatch.GetTimestamp();
                (int pairs, ulong checksum) = contender.Read();
                long read = Stopwatch.GetTimestamp();

                // bench/scene.cpp lists the pairs of zones on ticks 1 and 10.
                bool listed = contender is DetectorContender && tick is 1 or 10;
                if ((tick == 1 && pairs != firstPairs) || (listed && !knownScenes.Contains($"{{{pairs}, 0x{checksum:x16}}}")))
                {
                    throw new InvalidOperationException($"{scene.Name}: {engine} finds other pairs than C++ on tick {tick}");
                }
                if (tick <= scene.WarmUp) continue;
                calls.Add((ran - start) * 1e6 / Stopwatch.Frequency);
                reads.Add((read - ran) * 1e6 / Stopwatch.Frequency);
            }
            return (Median(calls), Median(reads));
        }

        private static double Median(List<double> values)
        {
            values.Sort();
            return (values[(values.Count - 1) / 2] + values[values.Count / 2]) / 2;
        }
    }
}
