using System;

namespace Hitspark
{
    /// <summary>An entity of one world, or by default none. It outlives its entity safely: calls then refuse it.</summary>
    public readonly struct EntityId : IEquatable<EntityId>
    {
        /// <summary>The id that had this <see cref="Value"/>.</summary>
        public EntityId(ulong value) => Value = value;

        /// <summary>The number to store beside a snapshot; 0 for none.</summary>
        public ulong Value { get; }

        /// <summary>A small number that no other present entity has: fit to index an array.</summary>
        public int Slot => (int)Native.hitspark_entity_slot(Value);

        /// <summary>Whether they are the same id.</summary>
        public static bool operator ==(EntityId a, EntityId b) => a.Equals(b);

        /// <summary>Whether they are different ids.</summary>
        public static bool operator !=(EntityId a, EntityId b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(EntityId other) => Value == other.Value;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is EntityId other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Value.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => $"EntityId({Value})";
    }

    /// <summary>A model that was added to a world, or by default none.</summary>
    public readonly struct ModelId : IEquatable<ModelId>
    {
        /// <summary>The id that had this <see cref="Value"/>.</summary>
        public ModelId(uint value) => Value = value;

        /// <summary>1 for the first model, 2 for the next; 0 for none.</summary>
        public uint Value { get; }

        /// <summary>Whether they are the same id.</summary>
        public static bool operator ==(ModelId a, ModelId b) => a.Equals(b);

        /// <summary>Whether they are different ids.</summary>
        public static bool operator !=(ModelId a, ModelId b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(ModelId other) => Value == other.Value;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is ModelId other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Value.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => $"ModelId({Value})";
    }
}
