using System.Linq;

namespace Hitspark.Bench
{
    /// <summary>SplitMix64, as in bench/generator.hpp.</summary>
    internal sealed class Generator
    {
        private ulong state;

        public Generator(ulong seed) => state = seed;

        public static ulong Mix(ulong z)
        {
            z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
            z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
            return z ^ (z >> 31);
        }

        public int Between(int low, int high) => low + (int)(Mix(state += 0x9E3779B97F4A7C15) % (ulong)(high - low + 1));
    }

    /// <summary>In pixels. Each frame has a box in each slot.</summary>
    internal sealed record SwarmDef(int Count, int Slots, int Width, int Height, int Speed, int LeastSize, int MostSize, int Offset);

    /// <summary>Boxes that bounce about, drawn and moved as in bench/scene.cpp. Its arrays count steps of 1/256 px.</summary>
    internal sealed class Swarm
    {
        private const int Frames = 16, Pixel = 256;

        private readonly int[] x, y, velocityX, velocityY, phase;
        private readonly ushort[] frame;
        private readonly byte[] facing;

        public Swarm(Generator draw, SwarmDef def, Role role)
        {
            Def = def;
            int count = def.Count, speed = def.Speed * Pixel;
            (x, y, velocityX, velocityY, phase) = (new int[count], new int[count], new int[count], new int[count], new int[count]);
            (frame, facing) = (new ushort[count], new byte[count]);
            for (int i = 0; i < count; i++)
            {
                (x[i], y[i]) = (draw.Between(0, def.Width * Pixel - 1), draw.Between(0, def.Height * Pixel - 1));
                (velocityX[i], velocityY[i]) = (draw.Between(-speed, speed), draw.Between(-speed, speed));
                phase[i] = draw.Between(0, Frames - 1);
            }

            Zone DrawZone(int slot)
            {
                double width = draw.Between(def.LeastSize, def.MostSize), height = draw.Between(def.LeastSize, def.MostSize);
                double left = draw.Between(-def.Offset, def.Offset) - width / 2, top = draw.Between(-def.Offset, def.Offset) - height / 2;
                return new Zone { Role = role, Shape = Shape.Box(left, top, left + width, top + height) };
            }

            Frame[] frames = Enumerable.Range(0, Frames).Select(_ => new Frame { Zones = Enumerable.Range(0, def.Slots).Select(DrawZone).ToArray() }).ToArray();
            Model = new Model(new()
            {
                Attacks = new[] { new Attack { Damage = 1, Repeat = 1 } },
                Animations = new[] { new Animation { Name = "all", Frames = frames } },
            });
        }

        public SwarmDef Def { get; }
        public Model Model { get; }

        public Crowd Crowd => new() { Count = Def.Count, X = Column.Of(x).AsFixed(), Y = Column.Of(y).AsFixed(), Frame = frame, Facing = facing };

        public void Move(int tick)
        {
            for (int i = 0; i < x.Length; i++)
            {
                if ((uint)(x[i] + velocityX[i]) >= Def.Width * Pixel) velocityX[i] = -velocityX[i];
                if ((uint)(y[i] + velocityY[i]) >= Def.Height * Pixel) velocityY[i] = -velocityY[i];
                x[i] += velocityX[i];
                y[i] += velocityY[i];
                frame[i] = (ushort)((phase[i] + tick / 4) % Frames);
                facing[i] = (byte)(velocityX[i] < 0 ? 1 : 0);
            }
        }
    }

    /// <summary>Swarms in twos: one that attacks, and its targets. The ticks are those of bench/main_scenes.cpp.</summary>
    internal sealed record Scene(string Name, ulong Seed, int WarmUp, int Ticks, params SwarmDef[] Swarms)
    {
        public static readonly Scene[] All =
        {
            new("shmup", 2, 8, 200,
                new(2000, 1, 1920, 1080, 16, 6, 14, 2), new(200, 3, 1920, 1080, 3, 16, 48, 24),
                new(10000, 1, 1920, 1080, 4, 4, 12, 1), new(2, 1, 1920, 1080, 5, 6, 6, 0)),
            new("horde", 4, 8, 32, new(20000, 1, 16384, 16384, 12, 8, 16, 2), new(20000, 1, 16384, 16384, 2, 24, 48, 4)),
        };

        public Swarm[] Draw()
        {
            var draw = new Generator(Seed);
            return Swarms.Select((def, i) => new Swarm(draw, def, i % 2 == 0 ? Role.Attack : Role.Body)).ToArray();
        }
    }
}
