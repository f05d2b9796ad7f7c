using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitspark.Tests
{
    /// <summary>The pinned fight of tests/determinism, call for call.</summary>
    internal sealed class Arena : IDisposable
    {
        private const uint FighterCount = 36, RainKey = 500, FirstRaider = 600, FirstBullet = 1000;

        private readonly List<ModelId> fighters = new();
        private readonly ModelId bullet, drop, raider;
        private readonly (int X, float Y, double Fall, float Angle, uint Key)[] drops = new (int, float, double, float, uint)[600];
        private Hash hash = new();

        public Arena(Rules rules)
        {
            World = new World(new() { Rules = rules });
            for (int i = 0; i < 9; i++) fighters.Add(World.Add(Cast.Fighter(i / 2, masks: i % 2 == 0)));
            bullet = World.Add(Cast.Missile(Shape.Circle(0, 0, 1.5), new() { Name = "bullet", Damage = 2, MaxTargets = 2, SelfDestruct = true }));
            drop = World.Add(Cast.Missile(Shape.Capsule(0, -3, 0, 3, 0.5), new() { Name = "rain", Damage = 1 }));
            raider = World.Add(Cast.Raider(6));
            World.SetLevel(Cast.Yard());
            World.RecordNormals(true);
        }

        public World World { get; }

        public void Dispose() => World.Dispose();

        /// <summary>Plays a tick, and returns a hash of its events, some queries and the state that it leaves.</summary>
        public long Step()
        {
            hash = new();
            if (World.Tick == 0)
            {
                World.SetWalls(-200, 200);
                World.SetTeamHits(3, 1 << 1 | 1 << 3);
                Spawn(new() { Model = drop, Key = RainKey, Crowd = true });
            }
            var present = new HashSet<uint>();
            foreach (EntityId id in World.Entities())
            {
                EntityInfo info = World.Get(id);
                present.Add(info.Key);
                if (info.Removed) continue;
                if (info.Key < FighterCount) Drive(id, info);
                else if (info.Crowd) Rain(id);
                else if (info.Key < FirstBullet) DriveRaider(id, info);
                else if (Math.Abs(info.Position.X) > 250) World.Remove(id);
                else World.Move(id, info.Position + new Vec(info.Facing == Facing.Left ? -37.5 : 37.5, 0.25));
            }
            for (uint key = 0; key < FighterCount; key++)
            {
                if (!present.Contains(key)) SpawnFighter(key);
            }
            Ask();
            Raid();
            Reckon();
            foreach (ref Proposal proposal in World.BeginStep()) Edit(ref proposal);
            foreach (Event each in World.FinishStep()) Record(each);
            return (long)hash.Add((long)World.Hash()).Value;
        }

        private static long Raw(double number) => (long)(number * 256);

        private static long RawNormal(double part) => (long)(part * (1 << 24));

        // The fight asks for some things that a model cannot do, such as turning a mask.
        private static void Attempt(Action call)
        {
            try
            {
                call();
            }
            catch (HitsparkException)
            {
            }
        }

        private int Roll(uint who, int what, int low, int high) =>
            low + (int)(new Hash().Add((long)World.Tick, who, what).Value % (ulong)(high - low + 1));

        private double Pixels(uint who, int what, int limit) => Roll(who, what, -limit * 256, limit * 256) / 256.0;

        private void Spawn(in EntityDef def) => hash.Add(World.Spawn(def) != default ? 1 : 0);

        private void SpawnFighter(uint key)
        {
            var position = new Vec(Pixels(key, 1, 190), Pixels(key, 2, 25), Pixels(key, 3, 6));
            ModelId model = fighters[(int)key % fighters.Count];
            EntityId id = World.Spawn(new() { Model = model, Team = Roll(key, 0, 1, 3), Position = position, Key = key, Swept = key % 5 == 0 });
            if (key % 11 == 0) World.SetHits(id, ulong.MaxValue);
        }

        private void Drive(EntityId id, EntityInfo info)
        {
            uint key = info.Key;
            bool OneIn(int what, int count) => Roll(key, what, 1, count) == 1;
            if (info.Dead && OneIn(4, 8))
            {
                World.Remove(id);
                return;
            }
            World.Move(id, info.Position + new Vec(Pixels(key, 5, 4), Pixels(key, 6, 1), Maths.MulDiv(Pixels(key, 7, 1), 1, 4)));
            if (OneIn(8, 150)) World.Teleport(id, new(Pixels(key, 9, 190), 0));
            if (OneIn(10, 25)) World.SetFacing(id, info.Facing == Facing.Left ? Facing.Right : Facing.Left);
            if (OneIn(11, 12)) World.Play(id, Roll(key, 12, 0, 10));
            if (OneIn(13, 90)) World.Play(id, "guard");
            if (OneIn(14, 90)) Attempt(() => World.SetFrame(id, 1));
            if (OneIn(15, 30)) Attempt(() => World.SetAngle(id, Pixels(key, 16, 50)));
            if (OneIn(17, 60)) Attempt(() => World.SetScale(id, 1 + Maths.MulDiv(Pixels(key, 18, 1), 1, 2)));
            if (OneIn(19, 60)) World.SetLength(id, 40 + Pixels(key, 20, 30));
            if (OneIn(21, 900)) World.Kill(id);
            if (OneIn(22, 60))
            {
                uint shot = (uint)(FirstBullet + World.Tick * FighterCount + key);
                Vec from = info.Position + new Vec(0, -20);
                Spawn(new() { Model = bullet, Team = info.Team, Position = from, Facing = info.Facing, Owner = id, Key = shot, Swept = true });
            }
            if (!OneIn(23, 10)) return;
            World.SetState(id, States.Lying, info.States.HasFlag(States.Falling));
            World.SetState(id, States.Falling | States.Blasted, false);
            World.SetState(id, States.Blocking, OneIn(24, 6));
            World.SetState(id, States.Invulnerable, OneIn(25, 12));
        }

        private void Rain(EntityId id)
        {
            for (uint i = 0; i < drops.Length; i++)
            {
                uint clock = (uint)World.Tick + i, key = clock / 16 * (uint)drops.Length + i;
                drops[i] = ((int)(Hash.Mix(key) % 4_000_000) - 2_000_000, clock % 16 * 13f - 120, 13, i % 90, key);
            }
            World.SetCrowd(id, new()
            {
                Count = drops.Length,
                X = Column.Field(drops, ref drops[0].X).AsFixed(),
                Y = Column.Field(drops, ref drops[0].Y),
                MotionY = Column.Field(drops, ref drops[0].Fall),
                Angle = Column.Field(drops, ref drops[0].Angle),
                Key = Column.Field(drops, ref drops[0].Key),
            });
        }

        private void DriveRaider(EntityId id, EntityInfo info)
        {
            uint key = info.Key;
            bool OneIn(int what, int count) => Roll(key, what, 1, count) == 1;
            if (info.Dead) World.SetHealth(id, 200);
            if (OneIn(40, 2)) World.Move(id, info.Position + new Vec(Pixels(key, 41, 20), Pixels(key, 42, 20)));
            if (OneIn(43, 4)) World.SetAngle(id, Pixels(key, 44, 180));
            var whip = new Zone { Role = Role.Attack, Shape = Shape.Capsule(0, 0, 35, Pixels(key, 46, 20), 1), Attack = "whip", Trail = true };
            if (OneIn(45, 3)) World.SetZones(id, new[] { whip });
            if (OneIn(47, 12)) World.NewSwing(id);
            if (OneIn(48, 30)) World.Seek(id, Roll(key, 49, 0, 3), 4);
            if (OneIn(50, 30)) World.SetPause(id, 3);
            if (OneIn(51, 20)) World.Hurt(id, new() { Damage = 9, Attacker = id });
        }

        private void Ask()
        {
            var from = new Vec(Pixels(0, 30, 200), Pixels(0, 31, 60));
            var found = World.FindAlong(new() { From = from, To = new(Pixels(0, 32, 200), -20), Radius = 1.5, Depth = new(-4, 4) }).ToList();
            found.AddRange(World.FindAt(from));
            if (World.FindNearest(from) is Found nearest) found.Add(nearest);
            foreach (Found each in found) hash.Add(World.Get(each.Entity).Key, each.Zone, Raw(each.Point.X), Raw(each.Point.Y), each.Time);
        }

        private void Raid()
        {
            for (int i = 0; i < 8 && World.Tick == 0; i++)
            {
                Spawn(new() { Model = raider, Team = 10 + i % 2, Position = new(0, Cast.YardTop + 50), Key = FirstRaider + (uint)i, Swept = i % 3 == 0 });
            }
            if (World.Tick is 20 or 60)
            {
                World.Replace(raider, Cast.Raider(World.Tick == 20 ? 11 : 6));
                hash.Add(1);
            }
            if (Roll(0, 52, 1, 6) == 1) World.SetTile(Roll(0, 53, 2, 9), Roll(0, 54, 2, 5), 1);
            var spot = new Vec(Pixels(0, 55, 60), Cast.YardTop + 64 + Pixels(0, 56, 30));
            if (Roll(0, 57, 1, 9) == 1) World.Carve(new() { Shape = Shape.Circle(0, 0, 14), Position = spot });

            double angle = Pixels(0, 58, 180);
            var ray = new Ray { From = spot, To = spot + new Vec(Maths.Cos(angle, 200), Maths.Sin(angle, 200)) };
            var found = World.FindAlong(ray, new() { Solids = 1 }).ToList();
            if (World.FindNearest(spot, new() { Within = 50, Except = found.ToArray() }) is Found next) found.Add(next);
            foreach (Found each in found)
            {
                hash.Add(Raw(each.Point.X), Raw(each.Point.Y), each.Time, RawNormal(each.Surface.Normal.X), RawNormal(each.Surface.Normal.Y));
            }
        }

        private void Reckon()
        {
            double x = Pixels(0, 60, 20), y = Pixels(0, 61, 20), angle = Maths.Atan2(y, x);
            hash.Add(Raw(angle), Raw(Maths.Sqrt(x + 20)), Raw(Maths.MulDiv(x, y, 7)));

            var blade = new Collider { Shape = Shape.Box(-20, -3, 20, 3), Angle = angle };
            if (blade.Separation(new() { Shape = Shape.Circle(x, y, 12) }) is Separation parting)
            {
                hash.Add(Raw(parting.Move.X), Raw(parting.Move.Y), Raw(parting.Depth));
            }

            var from = new Vec(x, Cast.YardTop + 64 + y);
            Ray[] rays = { new() { From = from, To = from + new Vec(x * 9, y * 9) }, new() { From = from, To = from + new Vec(y * 9, x * 9) } };
            foreach (Found first in World.FindFirstEach(rays, new() { Teams = 0, Solids = 1 }))
            {
                Vec bounce = Maths.NormalReflect(first.Surface.Normal, new(x, y));
                hash.Add(first.Query, first.Time, Raw(bounce.X), Raw(bounce.Y));
            }
        }

        private void Edit(ref Proposal proposal)
        {
            uint key = World.Get(proposal.Target).Key;
            if (key is < FirstRaider or >= FirstBullet) return;
            int choice = Roll(key, 59, 0, 5);
            if (choice == 0) proposal.Outcome = Outcome.Ignore;
            if (choice == 1) proposal.Outcome = Outcome.Block;
            if (choice == 2) proposal.Damage *= 3;
            if (choice == 3) proposal.TargetPause = proposal.Immunity = 2;
            proposal.User = choice;
        }

        private void Record(in Event e)
        {
            uint KeyOf(EntityId id) => id == default ? uint.MaxValue : World.Get(id).Key;
            hash.Add((long)e.Kind, (long)e.Facing, e.Knockdown ? 1 : 0, e.AttackZone, e.TargetZone, KeyOf(e.Attacker), KeyOf(e.Target),
                (uint)e.AttackerMember, (uint)e.TargetMember, Raw(e.Point.X), Raw(e.Point.Y), Raw(e.Point.Z), e.Time, e.Damage, e.Health,
                e.User, e.AttackerFrame, e.TargetFrame, RawNormal(e.Surface.Normal.X), RawNormal(e.Surface.Normal.Y),
                e.Surface.Tile, e.Surface.Column, e.Surface.Row);
            if (e.Kind == EventKind.Hit) hash.Add(e.Attack!.Name!.Length).Add(e.Attack.Name.Select(letter => (long)letter).ToArray());
        }
    }
}
