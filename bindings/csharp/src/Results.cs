using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Hitspark
{
    /// <summary>
    /// A list in native memory that a later call replaces. Each read names the edition that it expects
    /// and gives a copy, so nothing that the game can keep points into that memory.
    /// </summary>
    internal sealed unsafe class Results<T>
    {
        private readonly SafeHandle owner;
        private readonly string ownerName;
        private readonly string replacedBy;
        private readonly Reader read;

        private void* items;
        private int count;
        private T[] copies = Array.Empty<T>();

        public Results(SafeHandle owner, string ownerName, string replacedBy, Reader read)
        {
            this.owner = owner;
            this.ownerName = ownerName;
            this.replacedBy = replacedBy;
            this.read = read;
        }

        public delegate T Reader(void* items, int index);

        public long Edition { get; private set; }

        public void* Items => items;

        /// <summary>What <see cref="Copy"/> has made of this edition, if it was called.</summary>
        public Memory<T> Copied { get; private set; }

        /// <summary>Call it before the native list may move.</summary>
        public void Expire()
        {
            Edition++;
            Copied = default;
        }

        public View<T> Show(void* first, nuint size)
        {
            items = first;
            count = checked((int)size);
            return new View<T>(this);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Count(long edition)
        {
            if (edition != Edition || owner.IsClosed) throw Expired();
            return count;
        }

        // Inlined as far as the game's loop, as each return would copy a large struct through write barriers.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public T Read(long edition, int index)
        {
            if ((uint)index >= (uint)Count(edition)) throw new ArgumentOutOfRangeException(nameof(index));
            T item = read(items, index);
            GC.KeepAlive(owner);
            return item;
        }

        public Span<T> Copy(long edition)
        {
            if (Copied.Length != Count(edition))
            {
                if (copies.Length < count) copies = new T[Math.Max(count, 2 * copies.Length)];
                for (int i = 0; i < count; i++) copies[i] = read(items, i);
                GC.KeepAlive(owner);
                Copied = copies.AsMemory(0, count);
            }
            return Copied.Span;
        }

        private InvalidOperationException Expired() => owner.IsClosed
            ? new ObjectDisposedException(ownerName)
            : new InvalidOperationException($"this view has been replaced by {replacedBy}; use ToArray to keep one");
    }
}
