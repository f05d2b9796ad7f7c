using System;
using System.Linq;
using System.Threading;
using static Hitspark.Tests.Expect;

namespace Hitspark.Tests
{
    internal static class MemoryTests
    {
        private struct Bullet
        {
            public float X, Y;
            public uint Key;
        }

        public static void ASteadyGameAllocatesNothing()
        {
            using var range = new FiringRange();
            using var detector = new Detector();
            World world = range.World;
            var bullets = new Bullet[200];
            var ids = new[] { range.Target };
            Crowd place = FiringRange.At(100);
            var snapshot = new byte[100_000];
            var zones = new[] { new Zone { Shape = Shape.Polygon(new(0, 50), new(5, 50), new(0, 55)) } };
            var rays = new[] { new Ray { To = new(200, 0) } };
            int hits = 0, copies = 0, finds = 0, pairs = 0;

            void Tick(int tick)
            {
                for (int i = 0; i < bullets.Length; i++) bullets[i] = new Bullet { X = i, Y = 0, Key = (uint)(tick * bullets.Length + i) };
                var crowd = new Crowd
                {
                    Count = bullets.Length,
                    X = Column.Field(bullets, ref bullets[0].X),
                    Y = Column.Field(bullets, ref bullets[0].Y),
                    Key = Column.Field(bullets, ref bullets[0].Key),
                };
                world.SetCrowd(range.Swarm, crowd);
                world.Update(ids, place);
                world.SetZones(range.Target, zones);
                world.Hurt(range.Target, new() { Damage = 1, Type = "poison" });
                world.Remove(world.Spawn(new() { Model = world.Get(range.Target).Model, Position = new(0, 500) }));
                finds += world.FindAt(new(100, 0)).Count + world.FindFirstEach(rays).Count + (world.FindNearest(default).HasValue ? 1 : 0);
                foreach (Pair pair in detector.Detect(FiringRange.Bullet, crowd, FiringRange.Dummy, place)) pairs += 1 + pair.Target;
                if (tick % 2 == 0)
                {
                    foreach (ref Proposal proposal in world.BeginStep()) proposal.Damage = 2;
                }
                View<Event> events = tick % 2 == 0 ? world.FinishStep() : world.Step();
                foreach (Event each in events) hits += each.Attack?.Name == "shot" && each.Sound == "pew ★" ? 1 : 0;
                copies += events.AsSpan().Length;
                world.Restore(snapshot.AsSpan(0, world.Save(snapshot)));
            }

            for (int tick = 0; tick < 4; tick++) Tick(tick);
            hits = copies = finds = pairs = 0;
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int tick = 4; tick < 104; tick++) Tick(tick);
            Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
            // The 25 bullets from x = 88 to 112 touch the target, which is also hurt once.
            Equal((2500, 2600, 300, 2500), (hits, copies, finds, pairs));
        }

        public static void SpansAndItemsOutliveTheWorld()
        {
            var range = new FiringRange();
            View<Event> events = range.Aim(100).Step();
            Event kept = events[0];
            ReadOnlySpan<Event> span = events.AsSpan();
            Span<Proposal> proposals = range.Aim(100).BeginStep().AsSpan();
            range.World.FinishStep();
            // So many that the native lists move.
            range.Aim(Enumerable.Repeat(100f, 50_000).ToArray()).BeginStep();
            Equal(50_000, range.World.FinishStep().Count);
            range.Dispose();
            Collect();
            Equal(("shot", "pew ★", 999_999), (kept.Attack!.Name, kept.Sound, kept.Health));
            Equal(("shot", 999_999, range.Target), (span.ToArray()[0].Attack!.Name, span.ToArray()[0].Health, proposals[0].Target));
        }

        public static void ACrowdIsReadInPlaceAfterACollection()
        {
            using var range = new FiringRange();
            var x = new float[3];
            range.Aim(x);
            Collect();
            x[2] = 100;
            Equal(2, range.World.Step().Single().AttackerMember);
        }

        public static void AWorldKeepsArraysNoLongerThanItNeeds()
        {
            var range = new FiringRange();
            var snapshot = new byte[range.World.SnapshotSize];
            range.World.Save(snapshot);
            World world = range.World;
            foreach (Action end in new Action[] { () => world.Step(), () => world.Restore(snapshot), () => range.Aim(0), range.Dispose })
            {
                WeakReference array = Apart(() => HandOver(range));
                Refused(Status.BadSnapshot, () => world.Restore(new byte[100]));
                Collect();
                True(array.IsAlive);
                Apart(end);
                Collect();
                True(!array.IsAlive);
            }
        }

        public static void AForgottenWorldIsFinalized()
        {
            WeakReference array = Apart(() => HandOver(new FiringRange()));
            Collect();
            True(!array.IsAlive);
        }

        public static void AViewKeepsItsWorldAlive()
        {
            View<Event> events = Apart(() => new FiringRange().Aim(100).Step());
            View<Found> found = Apart(() => new FiringRange().World.FindAtEach(new[] { new Vec(100, 0) }));
            Collect();
            Equal((999_999, new Vec(100, 0)), (events[0].Health, found[0].Point));
        }

        public static void DisposalWaitsForACallToEnd()
        {
            float[] x = Enumerable.Repeat(100f, 20_000).ToArray();
            for (int round = 0; round < 10; round++)
            {
                var range = new FiringRange();
                using var stepped = new ManualResetEventSlim();
                var disposer = new Thread(() =>
                {
                    stepped.Wait();
                    range.Dispose();
                });
                disposer.Start();
                Throws<ObjectDisposedException>("", () =>
                {
                    for (; ; stepped.Set()) Equal(x.Length, range.Aim(x).Step().Count);
                });
                disposer.Join();
            }
        }

        private static WeakReference HandOver(FiringRange range)
        {
            var x = new float[] { 100 };
            range.Aim(x);
            return new WeakReference(x);
        }

        // On a thread of its own, as Mono's collector takes whatever is left on a stack for a reference.
        private static void Apart(Action work)
        {
            var thread = new Thread(() => work());
            thread.Start();
            thread.Join();
        }

        private static T Apart<T>(Func<T> make)
        {
            T made = default!;
            Apart(() => { made = make(); });
            return made;
        }

        private static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            GC.Collect();
        }
    }
}
