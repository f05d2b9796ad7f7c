using System;
using System.Runtime.InteropServices;
using static Hitspark.Native;

namespace Hitspark
{
    /// <summary>
    /// A native object. The runtime counts each call that is given one, so that neither a finalizer nor
    /// a Dispose on another thread frees it before the call returns.
    /// </summary>
    internal abstract class Handle : SafeHandle
    {
        protected Handle(bool owned = true) : base(IntPtr.Zero, owned) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected abstract void Destroy();

        protected sealed override bool ReleaseHandle()
        {
            Destroy();
            return true;
        }
    }

    // The runtime makes handles by reflection, so a linker that strips unused code must be told to keep
    // their constructors. Unity's honours any attribute of this name.
    [AttributeUsage(AttributeTargets.Constructor)]
    internal sealed class PreserveAttribute : Attribute { }

    internal sealed class MaskHandle : Handle
    {
        [Preserve] public MaskHandle() { }

        /// <summary>A mask that belongs to a model or a world.</summary>
        public MaskHandle(IntPtr borrowed) : base(owned: false) => SetHandle(borrowed);

        protected override void Destroy() => hitspark_mask_destroy(handle);
    }

    internal sealed class ModelHandle : Handle
    {
        [Preserve] public ModelHandle() { }

        protected override void Destroy() => hitspark_model_destroy(handle);
    }

    internal sealed class LevelHandle : Handle
    {
        [Preserve] public LevelHandle() { }

        protected override void Destroy() => hitspark_level_destroy(handle);
    }

    internal sealed class DetectorHandle : Handle
    {
        [Preserve] public DetectorHandle() { }

        protected override void Destroy() => hitspark_detector_destroy(handle);
    }

    internal sealed class FindsHandle : Handle
    {
        [Preserve] public FindsHandle() { }

        protected override void Destroy() => hitspark_finds_destroy(handle);
    }

    /// <summary>It also owns what has to last exactly as long as the native world.</summary>
    internal sealed class WorldHandle : Handle
    {
        private FindsHandle? batch;

        [Preserve] public WorldHandle() { }

        /// <summary>Where batches of queries put their finds.</summary>
        public FindsHandle Batch => batch ??= Created(hitspark_finds_create());

        public HandedCrowds Crowds { get; } = new HandedCrowds();

        protected override void Destroy()
        {
            hitspark_world_destroy(handle);
            batch?.Dispose();
            Crowds.Release();
        }
    }
}
