using System;
using static Hitspark.Native;

namespace Hitspark
{
    /// <summary>
    /// Entities, animation, teams, hit memory, damage, queries and snapshots. Use it from one thread at a time.
    /// A call that it refuses throws <see cref="HitsparkException"/>, and changes nothing.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private readonly WorldHandle handle;
        private readonly Results<Event> eventResults;
        private readonly Results<Proposal> proposalResults;
        private readonly Results<Found> foundResults;
        private readonly Results<EntityId> entityResults;
        private readonly Results<PlacedZone> zoneResults;

        /// <summary>An empty world.</summary>
        public World(in WorldOptions options = default)
        {
            hitspark_world_def def = options.ToNative(default);
            handle = Created(hitspark_world_create(&def));

            var interned = new Interned();
            eventResults = List("a later step", (items, i) => new Event(((hitspark_event*)items)[i], interned));
            proposalResults = List("the end of its step", (items, i) => new Proposal(((hitspark_proposal*)items)[i], interned));
            foundResults = List("a later query", (items, i) => new Found(((hitspark_found*)items)[i]));
            entityResults = List("a later call of Entities", (items, i) => ((EntityId*)items)[i]);
            zoneResults = List("a later call of Zones", (items, i) => new PlacedZone(((hitspark_placed_zone*)items)[i]));

            Results<T> List<T>(string replacedBy, Results<T>.Reader read) => new Results<T>(handle, nameof(World), replacedBy, read);
        }

        private WorldHandle Handle => handle.IsClosed ? throw new ObjectDisposedException(nameof(World)) : handle;

        /// <summary>Frees it, and lets go of any crowd's arrays.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>The model as it was added or replaced, without its notes.</summary>
        public Model Model(ModelId id) => new Model(hitspark_world_model(Handle, id.Value));

        /// <summary>The level as it was set, without the changes or its notes; null if there is none.</summary>
        public Level? Level()
        {
            LevelHandle level = Created(hitspark_world_level(Handle));
            return level.IsInvalid ? null : new Level(level);
        }

        /// <summary>Replaces the world's one level, and forgets all changes to its tiles. Null takes it away.</summary>
        public void SetLevel(Level? level)
        {
            using var none = new LevelHandle();
            Check(hitspark_world_set_level(Handle, level?.Handle ?? none), handle);
        }

        /// <summary>Copies out an entity's state, or returns false if it is gone.</summary>
        public bool TryGet(EntityId entity, out EntityInfo info)
        {
            hitspark_entity_info native = default;
            Status status = hitspark_world_get(Handle, entity.Value, &native);
            if (status != Status.StaleId) Check(status, handle);
            info = new EntityInfo(native);
            return status == Status.Ok;
        }

        /// <summary>For the zones that stretch; refused if the model has none. Null gives them their own length again.</summary>
        public void SetLength(EntityId entity, double? length) => Check(
            length is double given ? hitspark_world_set_length(Handle, entity.Value, given) : hitspark_world_reset_length(Handle, entity.Value),
            handle);

        /// <summary>The teams that it hits, one bit each. Null returns it to its model's choice, or to the team table.</summary>
        public void SetHits(EntityId entity, ulong? hits) => Check(
            hits is ulong given ? hitspark_world_set_hits(Handle, entity.Value, given) : hitspark_world_reset_hits(Handle, entity.Value),
            handle);

        /// <summary>
        /// Bytes enough for any world that has never held more than <paramref name="entities"/> at once, and
        /// remembers at most <paramref name="rememberedHits"/> hits and touches. It leaves out entities' own
        /// zones, trails, changed tiles, and calls of <see cref="Hurt"/> since the last step.
        /// </summary>
        public static int SnapshotBound(int entities, int rememberedHits)
        {
            nuint size = hitspark_snapshot_bound((nuint)entities, (nuint)rememberedHits);
            CheckLastCall(null);
            return checked((int)size);
        }

        /// <summary>Writes a snapshot, which is the same in every language and on every platform, and returns its size.</summary>
        public int Save(Span<byte> buffer)
        {
            nuint size;
            fixed (byte* first = buffer) size = hitspark_world_save(Handle, first, (nuint)buffer.Length);
            CheckLastCall(handle);
            return (int)size;
        }

        /// <summary>
        /// Goes back to a snapshot. The world must have the same options and level, and begin with the same
        /// models in the same order. Bytes after the snapshot's end are ignored.
        /// </summary>
        public void Restore(ReadOnlySpan<byte> snapshot)
        {
            using Scratch scratch = Scratch.Begin();
            scratch.Hold(Handle);
            fixed (byte* first = Items(snapshot)) Check(hitspark_world_restore(handle, first, (nuint)snapshot.Length), handle);
            handle.Crowds.Release();
        }
    }
}
