using System;
using System.Linq;
using static Hitspark.Tests.Expect;

namespace Hitspark.Tests
{
    internal static class MisuseTests
    {
        public static void AStaleIdIsRefused()
        {
            using var range = new FiringRange();
            World world = range.World;
            world.Remove(range.Target);
            world.Step();
            Refused(Status.StaleId, () => world.Move(range.Target, default));
            Refused(Status.StaleId, () => world.Get(range.Target));
            Refused(Status.StaleId, () => world.Kill(new EntityId(ulong.MaxValue)));
            Equal((false, false), (world.Alive(range.Target), world.TryGet(range.Target, out _)));
            True(world.TryGet(range.Swarm, out EntityInfo info) && info.Crowd);
        }

        public static void ADisposedWorldThrows()
        {
            var range = new FiringRange();
            View<Event> events = range.Aim(100).Step();
            range.Dispose();
            range.Dispose();
            Throws<ObjectDisposedException>("World", () => range.World.Step());
            Throws<ObjectDisposedException>("World", () => range.Aim(100));
            Throws<ObjectDisposedException>("World", () => range.World.FindAtEach(new Vec[1]));
            Throws<ObjectDisposedException>("World", () => _ = range.World.Tick);
            Throws<ObjectDisposedException>("World", () => _ = events[0]);
        }

        public static void OtherDisposedObjectsThrow()
        {
            using var world = new World();
            var mask = new Mask(new byte[] { 1 }, new() { Width = 1, Height = 1 });
            var zones = new[] { new Zone { Shape = Shape.Pixels(mask) } };
            Model model = Model.FromZones(zones);
            Level level = Level.FromRows(new[] { "#" }, 8, 8);
            var detector = new Detector();
            View<Pair> pairs = detector.Detect(FiringRange.Bullet, FiringRange.At(0), model, FiringRange.At(0));
            foreach (IDisposable each in new IDisposable[] { mask, model, level, detector }) each.Dispose();
            Throws<ObjectDisposedException>("Mask", () => Model.FromZones(zones));
            Throws<ObjectDisposedException>("Model", () => world.Add(model));
            Throws<ObjectDisposedException>("Level", () => world.SetLevel(level));
            Throws<ObjectDisposedException>("Detector", () => detector.Detect(FiringRange.Bullet, default, FiringRange.Dummy, default));
            Throws<ObjectDisposedException>("Detector", () => _ = pairs[0]);
        }

        public static void AShortArrayIsRefusedAndTheEarlierCrowdStays()
        {
            using var range = new FiringRange();
            World world = range.Aim(0, 100);
            var crowd = new Crowd { Count = 3, X = new float[3], Y = new float[2] };
            Throws<ArgumentException>("column Y has 2", () => world.SetCrowd(range.Swarm, crowd));
            Throws<ArgumentException>("column Y has 2", () => world.Update(new EntityId[3], crowd));
            Throws<ArgumentException>("2 entities", () => world.Update(new EntityId[2], crowd));
            using var detector = new Detector();
            Throws<ArgumentException>("column Y has 2", () => detector.Detect(FiringRange.Bullet, crowd, FiringRange.Dummy, crowd));
            crowd.X = crowd.X.Slice(1);
            Throws<ArgumentException>("column X has 2", () => world.SetCrowd(range.Swarm, crowd));
            crowd.Count = -1;
            Throws<ArgumentException>("-1 members", () => world.SetCrowd(range.Swarm, crowd));
            Equal(1, world.Step().Single().AttackerMember);
        }

        public static void AColumnStaysInsideItsArray()
        {
            Vec[] points = new Vec[2], others = new Vec[2];
            Throws<ArgumentException>("does not lie", () => Column.Field(points, ref others[0].X));
            Throws<ArgumentOutOfRangeException>("start", () => Column.Field(points, ref points[1].Y).Slice(2));
            Throws<ArgumentOutOfRangeException>("start", () => Column.Of(new int[2]).Slice(-1));
            Throws<ArgumentException>("Int64", () => Column.Of(new long[2]));
            Throws<InvalidOperationException>("32-bit", () => Column.Of(new byte[2]).AsFixed());
            using var range = new FiringRange();
            Refused(Status.InvalidArgument, () => range.World.SetCrowd(range.Swarm, new() { Count = 1, X = new byte[1], Y = new byte[1] }));
        }

        public static void AShortImageIsRefused()
        {
            var rgba = new MaskDef { Width = 2, Height = 2, PixelStride = 4 };
            Throws<ArgumentException>("needs 13 bytes", () => _ = new Mask(new byte[12], rgba));
            Throws<ArgumentException>("needs 13 bytes", () => Level.FromImage(new byte[12], rgba));
            const int Most = int.MaxValue;
            Throws<ArgumentException>("needs", () => _ = new Mask(new byte[4], new() { Width = Most, Height = Most, PixelStride = Most }));
            Throws<ArgumentException>("negative", () => _ = new Mask(new byte[4], new() { Width = 2, Height = 2, RowStride = -2 }));
            Throws<HitsparkException>("", () => _ = new Mask(new byte[4], new() { Width = -2, Height = 2 }));
        }

        public static void AViewThatWasReplacedThrows()
        {
            using var range = new FiringRange();
            World world = range.Aim(100);
            View<Found> found = world.FindAt(new(100, 0));
            world.FindAtEach(new Vec[1]);
            Throws<InvalidOperationException>("a later query", () => _ = found[0]);

            View<Event> events = world.Step();
            Throws<ArgumentOutOfRangeException>("index", () => _ = events[1]);
            Proposals proposals = range.Aim(100).BeginStep();
            Throws<InvalidOperationException>("a later step", () => _ = events.Count);
            events = world.FinishStep();
            Throws<InvalidOperationException>("end of its step", () => proposals[0].Damage = 5);
            Throws<InvalidOperationException>("a later step", () =>
            {
                foreach (Event _ in events) world.Step();
            });

            using var detector = new Detector();
            View<Pair> Detect() => detector.Detect(FiringRange.Bullet, FiringRange.At(0), FiringRange.Dummy, FiringRange.At(0));
            View<Pair> pairs = Detect();
            Detect();
            Throws<InvalidOperationException>("a later detection", () => pairs.AsSpan());
            Equal((0, 0), (default(View<Event>).ToArray().Length, default(Proposals).Count));
        }

        public static void ABadEditLeavesTheStepOpen()
        {
            using var range = new FiringRange();
            World world = range.Aim(100);
            Refused(Status.WrongHalf, () => world.FinishStep());
            Proposals proposals = world.BeginStep();
            proposals[0].Damage = 7;
            proposals[0].Outcome = (Outcome)99;
            Refused(Status.WrongHalf, () => world.BeginStep());
            Refused(Status.WrongHalf, () => world.Step());
            Refused(Status.OutOfRange, () => world.FinishStep());
            proposals[0].Outcome = Outcome.Hit;
            Equal(7, world.FinishStep().Single().Damage);
        }

        public static void BadValuesNameTheirCause()
        {
            using var range = new FiringRange();
            World world = range.World;
            Throws<ArgumentNullException>("model", () => world.Add(null!));
            Throws<ArgumentException>("Attack 0", () => Model.FromZones(new Zone[1], new Attack[1]));
            Throws<ArgumentException>("null character", () => world.Play(range.Target, "idle\0"));
            Throws<HitsparkException>("hüpfen", () => world.Play(range.Target, "hüpfen"));
            Throws<InvalidOperationException>("Circle", () => Shape.Circle(0, 0, 1).AsBox());
            Refused(Status.OutOfRange, () => world.Move(range.Target, new(double.NaN, 0)));
            Refused(Status.OutOfRange, () => Maths.Sqrt(-1));
            Refused(Status.OutOfRange, () => World.SnapshotBound(-1, 0));
            Refused(Status.InvalidArgument, () => world.SetFacing(range.Target, (Facing)7));
            Refused(Status.InvalidArgument, () => new Collider { Shape = Shape.Box(1, 0, 0, 0) }.Overlaps(default));
            Refused(Status.BufferTooSmall, () => world.Save(new byte[3]));
            Refused(Status.BadSnapshot, () => world.Restore(new byte[100]));
            Throws<HitsparkException>("tick", () => _ = new World(new() { TickRate = -1 }));
        }
    }
}
