using System;

namespace Hitspark.Tests
{
    /// <summary>A target with 1,000,000 health at (100, 0), and a crowd of bullets that do 1 damage.</summary>
    internal sealed class FiringRange : IDisposable
    {
        public static readonly Model Bullet = Model.FromZones(
            new[] { new Zone { Role = Role.Attack, Shape = Shape.Circle(0, 0, 2), Attack = "shot" } },
            new Attack { Name = "shot", Damage = 1, HitSound = "pew ★" });

        public static readonly Model Dummy = Model.FromZones(new[] { new Zone { Shape = Shape.Box(-10, -10, 10, 10) } });

        public FiringRange()
        {
            Swarm = World.Spawn(new() { Model = World.Add(Bullet), Team = 1, Crowd = true });
            Target = World.Spawn(new() { Model = World.Add(Dummy), Team = 2, Position = new(100, 0), Health = 1_000_000 });
        }

        public World World { get; } = new World();
        public EntityId Swarm { get; }
        public EntityId Target { get; }

        public static Crowd At(params float[] x) => new Crowd { Count = x.Length, X = x, Y = new float[x.Length] };

        /// <summary>Hands over bullets at these x.</summary>
        public World Aim(params float[] x)
        {
            World.SetCrowd(Swarm, At(x));
            return World;
        }

        public void Dispose() => World.Dispose();
    }
}
