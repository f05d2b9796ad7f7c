using System;
using System.Linq;
using static Hitspark.Tests.Expect;

namespace Hitspark.Tests
{
    internal static class ShapeTests
    {
        private static readonly Collider Wall = new() { Shape = Shape.Box(14, -5, 16, 5) };

        public static void TwoShapesMeet()
        {
            var ball = new Collider { Shape = Shape.Circle(0, 0, 1), Position = new(13, 0) };
            True(ball.Overlaps(Wall));
            Equal(new Vec(14, 0), ball.Contact(Wall));
            Equal(new Vec(-1, 0), ball.ContactNormal(Wall));
            ball.Position = new(13.5, 0);
            Equal((0.5, new Vec(-1, 0)), (ball.Separation(Wall)!.Value.Depth, ball.Separation(Wall)!.Value.Normal));

            ball.Position = new(26, 0);
            True(!ball.Overlaps(Wall) && ball.Contact(Wall) == null && ball.Sweep(Wall) == null && ball.Separation(Wall) == null);
            ball.Motion = new(26, 0);
            Equal(Constants.EndOfTick / 2, ball.Sweep(Wall)!.Value.Time);
            Equal(new Vec(-1, 0), ball.SweepNormal(Wall));
        }

        public static void AZeroThatIsGivenIsNotTheDefault()
        {
            var ball = new Collider { Shape = Shape.Circle(0, 0, 20) };
            True(ball.Overlaps(Wall));
            ball.Scale = 0;
            True(!ball.Overlaps(Wall));
        }

        public static void AMaskReadsRgba()
        {
            var rgba = new byte[] { 9, 9, 9, 0, 0, 0, 0, 200, 0, 0, 0, 10, 0, 0, 0, 255 };
            using var mask = new Mask(rgba.AsSpan(3), new() { Width = 2, Height = 2, Left = 5, PixelStride = 4, Threshold = 128 });
            Equal((6, 0, 1, 2), (mask.Bounds.Left, mask.Bounds.Top, mask.Bounds.Width, mask.Bounds.Height));
            Equal((true, false), (mask.Solid(6, 1), mask.Solid(5, 1)));
            Equal((true, false), (mask.Overlaps(mask, 0, 1), mask.Overlaps(mask, 1, 0)));
        }

        public static void AModelGivesBackItsZonesToKeep()
        {
            using var mask = new Mask(new byte[] { 1, 0, 0, 0, 1, 1 }, new() { Width = 3, Height = 2, Left = -4, Top = 7 });
            using var empty = new Mask(new byte[1], new() { Width = 1, Height = 1 });
            Shape[] shapes =
            {
                Shape.Box(1, 2, 3, 4), Shape.Circle(1, 2, 3), Shape.Capsule(1, 2, 3, 4, 5),
                Shape.Polygon(new(0, 0), new(4, 0), new(0, 3)), Shape.Pixels(mask), Shape.Pixels(empty),
            };
            Zone[] zones;
            using (Model model = Model.FromZones(shapes.Select(shape => new Zone { Shape = shape, User = 9 }).ToArray())) zones = model.Zones(0, 0);
            Equal((Role.Body, 9L, (uint?)uint.MaxValue), (zones[0].Role, zones[0].User, zones[0].Meets));
            Equal((1.0, 2.0, 3.0, 4.0), zones[0].Shape.AsBox());
            Equal((1.0, 2.0, 3.0), zones[1].Shape.AsCircle());
            Equal((1.0, 2.0, 3.0, 4.0, 5.0), zones[2].Shape.AsCapsule());
            Items(zones[3].Shape.AsPolygon().ToArray().Select(corner => corner.X + corner.Y).OrderBy(sum => sum), 0, 3, 4);
            Items(Enumerable.Range(0, 6).Where(i => zones[4].Shape.AsMask().Solid(i % 3 - 4, i / 3 + 7)), 0, 4, 5);
            Equal(0, zones[5].Shape.AsMask().Bounds.Width);
        }

        public static void ADetectorReadsEveryKindOfColumn()
        {
            using var detector = new Detector();
            using Model fist = Model.FromZones(new[] { new Zone { Role = Role.Attack, Shape = Shape.Box(20, 0, 30, 1) } });
            var places = new[] { new Vec(0, 0), new Vec(0, 0), new Vec(125, 0), new Vec(125, 0) };
            var targets = new Crowd { Count = 2, X = Column.Of(new[] { 25 * 256, 100 * 256 }).AsFixed(), Y = new double[2] };
            Column[] facings =
            {
                new byte[] { 0, 0, 1 }, new ushort[] { 0, 0, 1 }, new[] { 0, 0, 1 },
                Column.Of(new[] { Facing.Right, Facing.Right, Facing.Left }), Column.Of(new[] { false, false, true }),
            };
            foreach (Column facing in facings)
            {
                var fists = new Crowd { Count = 3, X = Column.Field(places, ref places[0].X).Slice(1), Y = new float[3], Facing = facing };
                Items(detector.Detect(fist, fists, FiringRange.Dummy, targets).Select(pair => (pair.Attacker, pair.Target)), (0, 0), (2, 1));
            }
            Equal(2, detector.Detect(FiringRange.Dummy, targets, FiringRange.Dummy, targets, Role.Body).Count);
        }

        public static void MathsIsExact()
        {
            Equal((1.5, 362 / 256.0, 5.0, 0.5, 90.0), (Maths.MulDiv(3, 2, 4), Maths.Sqrt(2), Maths.Sin(30, 10), Maths.Cos(60), Maths.Atan2(1, 0)));
            var up = new Vec(0, -1);
            Equal((-2.0, new Vec(5, -2), new Vec(0, -3)), (Maths.NormalDot(up, new(5, 2)), Maths.NormalReflect(up, new(5, 2)), Maths.NormalTimes(up, 3)));
        }
    }
}
