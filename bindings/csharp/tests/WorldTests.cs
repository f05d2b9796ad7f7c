using System;
using System.IO;
using System.Linq;
using System.Text;
using static Hitspark.Tests.Expect;

namespace Hitspark.Tests
{
    internal static class WorldTests
    {
        public static void TheLibraryIsThePackagesOwn()
        {
            Equal(typeof(World).Assembly.GetName().Version!.ToString(3), Library.Version);
            True(Library.InstructionSet.Length > 0);
        }

        public static void AnEntityReadsBackAsItWasSet()
        {
            using var range = new FiringRange();
            (World world, EntityId id) = (range.World, range.Target);
            world.Update(new[] { id }, new() { Count = 1, X = new[] { 1.5f }, Y = new[] { -2f }, Facing = new[] { 1 } });
            world.SetTeam(id, 5);
            world.SetKey(id, 77);
            world.SetUser(id, ulong.MaxValue);
            world.SetOwner(id, range.Swarm);
            world.SetImmunity(id, 4);
            world.SetState(id, States.Blocking | States.Lying, true);
            EntityInfo info = world.Get(id);
            Equal((new Vec(1.5, -2), Facing.Left, 5, 77u, range.Swarm), (info.Position, info.Facing, info.Team, info.Key, info.Owner));
            Equal((4, States.Blocking | States.Lying, ulong.MaxValue), (info.Immunity, info.States, world.User(id)));
            Items(world.Entities(), range.Swarm, id);
            True(id.Slot != range.Swarm.Slot);
        }

        public static void NullTakesASettingBack()
        {
            using var range = new FiringRange();
            World world = range.World;
            world.SetHits(range.Swarm, 0);
            Equal(0, range.Aim(100).Step().Count);
            world.SetHits(range.Swarm, null);
            Equal(1, range.Aim(100).Step().Count);

            EntityId beam = world.Spawn(new() { Model = world.Add(Model.FromZones(new[] { new Zone { Stretches = true } })) });
            world.SetLength(beam, 0);
            Equal(0, world.Get(beam).Length);
            world.SetLength(beam, null);
            Equal(null, world.Get(beam).Length);

            world.SetLevel(Level.FromImage(new byte[] { 0, 1 }, new() { Width = 2, Height = 1 }));
            Equal((2, 1, 1), (world.Level()!.Grid.Columns, (int)world.Level()!.Tile(1, 0), (int)world.Tile(1, 0)));
            world.SetLevel(null);
            Equal(null, world.Level());
        }

        public static void QueriesFindAndLeaveOut()
        {
            using var range = new FiringRange();
            World world = range.Aim(10, 20);
            var ray = new Ray { To = new(200, 0) };
            var probe = new Collider { Shape = Shape.Circle(95, 0, 1) };
            Equal(new Vec(90, 0), world.FindFirst(ray)!.Value.Point);
            Equal(null, world.FindFirst(ray, new() { Ignore = range.Target }));
            Equal(null, world.FindNearest(default, new() { Except = new[] { new Found(range.Target) } }));
            Items(world.FindAlong(ray, new() { Role = Role.Attack, Except = new[] { new Found(range.Swarm, 0) } }).Select(each => each.Member), 1);
            Equal(range.Target, world.FindIn(probe).Single().Entity);
            Equal(1, world.FindInEach(new[] { default, probe }).Single().Query);
            Equal(1, world.FindAlongEach(new[] { default, ray }).Single().Query);
            Equal(1, world.FindNearestEach(new[] { default, new Vec(99, 0) }, new() { Within = 5 }).Single().Query);
            Equal(0, world.FindAtEach(default).Count);
        }

        public static void AStepRecordsItsZones()
        {
            using var range = new FiringRange();
            range.World.RecordZones(true);
            range.World.Step();
            PlacedZone body = range.World.Zones().Single();
            Equal((range.Target, (90.0, -10.0, 110.0, 10.0)), (body.Entity, body.Shape.AsBox()));
        }

        public static void ASnapshotFitsItsBound()
        {
            using var range = new FiringRange();
            var snapshot = new byte[World.SnapshotBound(2, 0)];
            ulong hash = range.World.Hash();
            Equal(range.World.SnapshotSize, range.World.Save(snapshot));
            range.Aim(100).Step();
            True(range.World.Hash() != hash);
            range.World.Restore(snapshot);
            Equal((hash, 0ul), (range.World.Hash(), range.World.Tick));
        }

        public static void ModelsAndLevelsComeFromBytesAndFiles()
        {
            byte[] air = Encoding.UTF8.GetBytes("[Begin Action 200]\nClsn1: 1\nClsn1[0] = 1, -4, 9, -2\n0, 0, 0, 0, 3\n");
            using Model model = Model.Read(air, "hero.air");
            Equal((1, 3, 1), (model.Info.AnimationCount, model.FrameTicks(0, 0), model.FindAnimation(model.Animation(0).Name).FrameCount));
            Equal(Role.Attack, model.Zones(0, 0).Single().Role);

            using Level level = Level.FromRows(new[] { ".#", "##" }, 16, 16);
            Equal(level.Fingerprint, Level.Read(Encoding.UTF8.GetBytes(level.Write()), "cave.json").Fingerprint);

            string path = Path.Combine(Path.GetTempPath(), $"höhle-{Guid.NewGuid()}.json");
            try
            {
                File.WriteAllText(path, level.Write());
                Equal(level.Fingerprint, Level.Load(path).Fingerprint);
                File.WriteAllText(path, FiringRange.Bullet.Write());
                Equal("pew ★", Model.Load(path).FindAttack("shot").HitSound);
            }
            finally
            {
                File.Delete(path);
            }
            Refused(Status.NotFound, () => Model.Load(path));
        }

        public static void AFilesFaultsHaveTheirLine()
        {
            HitsparkException error = Throws<HitsparkException>("bad.json:2:", () => Model.Read(Encoding.UTF8.GetBytes("{\n,}"), "bad.json"));
            Equal((Status.BadFile, "bad.json", 2), (error.Status, error.File, error.Line));

            byte[] air = Encoding.UTF8.GetBytes("[Begin Action 0]\nClsn2: 2\nClsn2[0] = 1, -4, 9, -2\n0, 0, 0, 0, 3\n");
            Note note = Model.Read(air, "short.air").Notes().Single();
            Equal(("short.air", 2, true), (note.File, note.Line, note.Warning));
        }

        public static void OptionsReachTheReader()
        {
            byte[] map = Encoding.UTF8.GetBytes(
                "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
                + "<tileset firstgid='1' name='rock' tilewidth='8' tileheight='8' tilecount='1' columns='1'/>"
                + "<layer name='cliff' width='2' height='1'><data encoding='csv'>0,1</data></layer></map>");
            using Level level = Level.Read(map, "cave.tmx", new() { SolidLayers = new[] { "cliff", "moat" } });
            Equal((0, 1), ((int)level.Tile(0, 0), (int)level.Tile(1, 0)));
            True(level.Notes().Single().Message.Contains("moat", StringComparison.Ordinal));
        }
    }
}
