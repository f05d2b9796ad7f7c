using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using static Hitspark.Tests.Expect;

namespace Hitspark.Tests
{
    /// <summary>Runs the code of the manual and of the package's README. A line that prints ends with what it prints.</summary>
    internal static class ManualTests
    {
        public static void TheManualPrintsWhatItSays() => CheckPage("docs/csharp.md", Manual);

        public static void TheReadmePrintsWhatItSays() => CheckPage("bindings/csharp/README.md", Readme);

        private static void CheckPage(string page, Action run)
        {
            static string Read(string path) => Regex.Replace(File.ReadAllText(Path.Combine(Program.Top, path)), @"\n\s+", "\n");
            static string[] All(string text, string pattern) => Regex.Matches(text, pattern).Select(match => match.Groups[1].Value).ToArray();
            string code = string.Concat(All(Read(page), @"(?s)```csharp\n(.*?)```"));
            if (!Read("bindings/csharp/tests/ManualTests.cs").Contains($"{run.Method.Name}()\n{{\n{code}}}", StringComparison.Ordinal))
            {
                throw new Failure($"the code in {page} differs from {run.Method.Name}");
            }

            TextWriter console = Console.Out;
            using var printed = new StringWriter();
            Console.SetOut(printed);
            try
            {
                run();
            }
            finally
            {
                Console.SetOut(console);
            }
            Items(printed.ToString().TrimEnd().Split(Environment.NewLine), All(code, "WriteLine.* // (.*)"));
        }

        private static void Manual()
        {
            var body = new Zone { Role = Role.Body, Shape = Shape.Box(-10, -80, 10, 0) };
            var fist = new Zone { Role = Role.Attack, Attack = "jab", Shape = Shape.Box(10, -70, 40, -60) };
            Frame[] idle = { new() { Zones = new[] { body } } };
            Frame[] jab = { new() { Ticks = 3, Zones = new[] { body } }, new() { Ticks = 2, Zones = new[] { body, fist } } };
            using var fighter = new Model(new ModelDef
            {
                Health = 100,
                Attacks = new Attack[] { new() { Name = "jab", Damage = 8 } },
                Animations = new Animation[] { new() { Name = "idle", Frames = idle }, new() { Name = "jab", Frames = jab } },
            });

            using var world = new World();
            ModelId model = world.Add(fighter);
            EntityId hero = world.Spawn(new() { Model = model, Team = 1, Position = new(100, 0) });
            EntityId foe = world.Spawn(new() { Model = model, Team = 2, Position = new(140, 0), Facing = Facing.Left });

            world.Play(hero, "jab");
            for (int tick = 0; tick < 10; tick++)
            {
                foreach (Event e in world.Step()) Console.WriteLine($"{e.Kind} {e.Point} {e.Health}"); // Hit (135, -65, 0) 92
            }

            world.Seek(hero, 1);
            world.NewSwing(hero);
            foreach (ref Proposal hit in world.BeginStep())
            {
                if (hit.Target == foe) (hit.Outcome, hit.Damage) = (Outcome.Block, 0);
            }
            Console.WriteLine(world.FinishStep()[0].Kind); // Block

            using var bullet = Model.FromZones(new[] { new Zone { Role = Role.Attack, Shape = Shape.Circle(0, 0, 3) } }, new Attack { Damage = 5 });
            EntityId swarm = world.Spawn(new() { Model = world.Add(bullet), Team = 1, Crowd = true });
            float[] x = { 500, 150 }, y = { 0, -40 };
            var bullets = new Crowd { Count = 2, X = x, Y = y };

            world.SetCrowd(swarm, bullets); // Before every step.
            foreach (Event e in world.Step()) Console.WriteLine($"{e.AttackerMember} {e.Health}"); // 1 87

            // A detector finds the pairs between two crowds, with no world.
            using var detector = new Detector();
            var targets = new Crowd { Count = 1, X = new[] { 160f }, Y = new[] { 0f } };
            foreach (Pair pair in detector.Detect(bullet, bullets, fighter, targets)) Console.WriteLine(pair.Attacker); // 1

            using var cave = new World();
            cave.SetLevel(Level.FromRows(new[] { "...#", "####" }, 32, 32));
            if (cave.FindFirst(new Ray { From = new(0, 16), To = new(200, 16) }, new Filter { Solids = 1 }) is Found wall)
            {
                Console.WriteLine(Maths.NormalReflect(wall.Surface.Normal, new(5, 2))); // (-5, 2, 0)
            }

            var snapshot = new byte[cave.SnapshotSize];
            cave.Save(snapshot);
            cave.Restore(snapshot);
        }

        private static void Readme()
        {
            using var world = new World();
            var fist = new Zone { Role = Role.Attack, Shape = Shape.Circle(0, 0, 4) };
            var body = new Zone { Role = Role.Body, Shape = Shape.Box(-10, -80, 10, 0) };
            world.Spawn(new() { Model = world.Add(Model.FromZones(new[] { fist }, new Attack { Damage = 8 })), Team = 1 });
            world.Spawn(new() { Model = world.Add(Model.FromZones(new[] { body })), Team = 2, Health = 20 });
            foreach (Event e in world.Step()) Console.WriteLine($"{e.Kind}: {e.Health} health left"); // Hit: 12 health left
        }
    }
}
