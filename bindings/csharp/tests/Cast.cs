using System.Linq;

namespace Hitspark.Tests
{
    /// <summary>The models and the level of the pinned fight in tests/determinism.</summary>
    internal static class Cast
    {
        public const int YardTop = -600;

        public static Model Fighter(int bodyShape, bool masks)
        {
            var body = new Zone { Shape = ShapeAt(bodyShape, 0, -20), Depth = new(-2, 2) };
            var push = new Zone { Role = Role.Push, Shape = Shape.Box(-6, -30, 6, 0), Weight = bodyShape };
            var guard = new Zone { Role = Role.Guard, Shape = Shape.Box(4, -40, 14, 0), Meets = 1 };
            var sensor = new Zone { Role = Role.Sensor, Shape = Shape.Circle(0, -20, 18), SensesBodies = bodyShape == 1 };
            Attack[] moves =
            {
                new() { Name = "jab", Damage = 3, Pause = 2 },
                new() { Name = "fire", Damage = 7, Type = "fire", Chip = 2, Immunity = 3 },
                new() { Name = "low", Damage = 2, Categories = 2, Knockdown = 1.5, Launch = new(2, -3) },
                new() { Name = "blast", Damage = 5, Knockdown = 9, Launch = new(4, 0), Blast = true },
                new() { Name = "stomp", Damage = 4, Ground = Ground.Only },
                new() { Name = "counter", Damage = 6, Counter = true, Priority = 2 },
                new() { Name = "parry", Damage = 1, Clash = true },
                new() { Name = "throw", Damage = 8, Priority = 1, Unblockable = true, MaxTargets = 1 },
                new() { Name = "aura", Damage = -1, Ground = Ground.Also, Repeat = 2 },
            };
            Animation[] stances =
            {
                new() { Name = "idle", Frames = new[] { Hold(5, body, push, sensor), new() { Ticks = 3, Zones = new[] { body }, Flip = true } }, Loop = true },
                new() { Name = "guard", Frames = new[] { Hold(Constants.Forever, guard, body, push) } },
            };

            Animation Strike(Attack move, int index)
            {
                int kind = (stances.Length + index) % (masks ? 5 : 4);
                var blow = new Zone { Role = Role.Attack, Shape = ShapeAt(kind, 24, -22), Depth = new(-6, 6), Attack = move.Name, Stretches = kind is 0 or 2 };
                return new() { Name = move.Name, Frames = new[] { Hold(2, body, push), Hold(7, body, blow), Hold(2, body) } };
            }

            return new Model(new()
            {
                TickRate = masks ? 60 : 50,
                Health = 45,
                Attacks = moves,
                Offense = new Factor[] { new() { Type = "fire", Value = 1.3 } },
                Defense = new Factor[] { new() { Type = "fire", Value = masks ? 0.55 : 2 }, new() { Knockdown = 0.9 } },
                KnockdownResistance = 2,
                Animations = stances.Concat(moves.Select(Strike)).ToArray(),
            });
        }

        public static Model Missile(Shape shape, Attack attack) =>
            Model.FromZones(new[] { new Zone { Role = Role.Attack, Shape = shape, Depth = new(-9, 9), Attack = attack.Name } }, attack);

        public static Model Raider(int damage)
        {
            var body = new Zone { Shape = Shape.Circle(0, 0, 9) };
            var aura = new Zone { Role = Role.Attack, Shape = Shape.Circle(0, 0, 45), Attack = "glare" };
            var ears = new Zone { Role = Role.Sensor, Shape = Shape.Circle(0, 0, 25), SensesBodies = true, ReportsLeaving = true };
            Frame Pushing(Shape shape, Axes axes) => Hold(9, body, aura, ears, new() { Role = Role.Push, Shape = shape, Depth = new(-5, 5), Axes = axes });
            Frame[] frames =
            {
                Pushing(body.Shape, Axes.Xy), Pushing(Shape.Box(-7, -9, 7, 9), Axes.Xy),
                Pushing(Shape.Capsule(-4, 0, 4, 2, 6), Axes.Xy), Pushing(body.Shape, Axes.Xz),
            };
            Attack[] attacks =
            {
                new() { Name = "glare", Damage = 1, Repeat = 5, Group = 1, MaxHits = 4, NeedsSight = true },
                new() { Name = "whip", Damage = damage, Solids = Solids.Stop },
            };
            return new Model(new() { Health = 200, Attacks = attacks, Animations = new Animation[] { new() { Name = "idle", Frames = frames, Loop = true } } });
        }

        public static Level Yard() => new(new LevelDef
        {
            Grid = new() { Columns = 12, Rows = 8, TileWidth = 16, TileHeight = 16, Origin = new(-96, YardTop) },
            Tiles = Enumerable.Range(0, 12 * 8).Select(i => (ushort)(i / 12 % 7 == 0 || i % 12 % 11 == 0 ? 1 : 0)).ToArray(),
            Solids = new Solid[]
            {
                new() { Shape = Shape.Polygon(new(0, 80), new(47, 128), new(0, 128)), Position = new(-96, YardTop) },
                new() { Shape = Shape.Box(0, 0, 40, 2), Position = new(20, YardTop + 70), OneWay = true },
            },
        });

        private static Frame Hold(int ticks, params Zone[] zones) => new() { Ticks = ticks, Zones = zones };

        private static Shape ShapeAt(int kind, int x, int y) => kind switch
        {
            0 => Shape.Box(x - 12, y - 9.5, x + 12.25, y + 11),
            1 => Shape.Circle(x, y, 11.75),
            2 => Shape.Capsule(x - 9, y - 7, x + 8.5, y + 6, 5),
            3 => Shape.Polygon(new(x - 13, y), new(x, y - 12), new(x + 14, y + 3), new(x, y + 11.5)),
            _ => Shape.Pixels(new Mask(
                Enumerable.Range(0, 70 * 20).Select(i => (byte)((i % 70 + i / 70 * 3) % 11 < 3 ? 1 : 0)).ToArray(),
                new() { Width = 70, Height = 20, Left = x - 35, Top = y - 10 })),
        };
    }
}
