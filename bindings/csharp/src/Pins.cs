using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Hitspark
{
    /// <summary>Keeps arrays alive and in place until it is disposed, and can then be used again.</summary>
    internal sealed unsafe class Pins : IDisposable
    {
        private readonly Stack<GCHandle> handles = new Stack<GCHandle>();

        public byte* Pin(Array array)
        {
            var handle = GCHandle.Alloc(array, GCHandleType.Pinned);
            handles.Push(handle);
            return (byte*)handle.AddrOfPinnedObject();
        }

        public void Dispose()
        {
            while (handles.TryPop(out GCHandle handle)) handle.Free();
        }
    }

    /// <summary>The arrays that a world has been handed, and will read in its next step.</summary>
    internal sealed class HandedCrowds
    {
        private readonly Dictionary<int, Pins> bySlot = new Dictionary<int, Pins>();
        private readonly Stack<Pins> spare = new Stack<Pins>();

        public Pins Take() => spare.TryPop(out Pins? pins) ? pins : new Pins();

        public void GiveBack(Pins pins)
        {
            pins.Dispose();
            spare.Push(pins);
        }

        /// <summary>These arrays replace any that the entity was handed before.</summary>
        public void Keep(EntityId entity, Pins pins)
        {
            int slot = entity.Slot;
            if (bySlot.TryGetValue(slot, out Pins? earlier)) GiveBack(earlier);
            bySlot[slot] = pins;
        }

        public void Release()
        {
            foreach (KeyValuePair<int, Pins> handed in bySlot) GiveBack(handed.Value);
            bySlot.Clear();
        }
    }
}
