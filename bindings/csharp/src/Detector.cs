using System;
using static Hitspark.Native;

namespace Hitspark
{
    /// <summary>Finds the pairs between two crowds. It holds only working memory: keep one, and use it from one thread at a time.</summary>
    public sealed unsafe class Detector : IDisposable
    {
        private readonly DetectorHandle handle = Created(hitspark_detector_create());
        private readonly Pins pins = new Pins();
        private readonly Results<Pair> pairs;

        /// <summary>One with no memory in use yet.</summary>
        public Detector() =>
            pairs = new Results<Pair>(handle, nameof(Detector), "a later detection", (items, i) => new Pair(((hitspark_pair*)items)[i]));

        private DetectorHandle Handle => handle.IsClosed ? throw new ObjectDisposedException(nameof(Detector)) : handle;

        /// <summary>
        /// Every pair of touching zones of the two roles, ordered by attacker, attack zone, target and target
        /// zone. The view lasts until the next call.
        /// </summary>
        public View<Pair> Detect(Model attackerModel, in Crowd attackers, Model targetModel, in Crowd targets,
            Role attackerRole = Role.Attack, Role targetRole = Role.Body)
        {
            using Scratch scratch = Scratch.Begin();
            using Pins held = pins;
            hitspark_side a = default, b = default;
            a.model = scratch.Hold(Required(attackerModel, nameof(attackerModel)).Handle);
            b.model = scratch.Hold(Required(targetModel, nameof(targetModel)).Handle);
            a.crowd = attackers.ToNative(held);
            b.crowd = targets.ToNative(held);
            (a.role, b.role) = (attackerRole, targetRole);

            pairs.Expire();
            hitspark_pair_list list = hitspark_detect(Handle, &a, &b);
            CheckLastCall(handle);
            return pairs.Show(list.items, list.count);
        }

        /// <summary>Frees its memory.</summary>
        public void Dispose() => handle.Dispose();
    }
}
