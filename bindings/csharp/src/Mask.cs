using System;
using static Hitspark.Native;

namespace Hitspark
{
    /// <summary>A grid of solid and empty pixels. Immutable, so any number of threads may use it.</summary>
    public sealed unsafe partial class Mask : IDisposable
    {
        private readonly MaskHandle handle;

        /// <summary>
        /// Copies an image, and trims its empty margins. For RGBA, give <c>rgba.AsSpan(3)</c> and a
        /// <see cref="MaskDef.PixelStride"/> of 4.
        /// </summary>
        public Mask(ReadOnlySpan<byte> alpha, in MaskDef def)
        {
            fixed (byte* first = Items(alpha))
            {
                hitspark_mask_def image = def.ToNative(first, alpha.Length);
                handle = Created(hitspark_mask_create(&image));
            }
        }

        private Mask(MaskHandle handle) => this.handle = handle;

        internal MaskHandle Handle => handle.IsClosed ? throw new ObjectDisposedException(nameof(Mask)) : handle;

        /// <summary>Frees it. Models and levels that were made with it keep their own share.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>A mask that outlives the model or the list that this one lies in.</summary>
        internal static Mask CopyOf(IntPtr address)
        {
            using var borrowed = new Mask(new MaskHandle(address));
            PixelRect bounds = borrowed.Bounds;
            var alpha = new byte[bounds.Width * bounds.Height];
            for (int i = 0; i < alpha.Length; i++)
            {
                alpha[i] = hitspark_mask_solid(borrowed.handle, bounds.Left + i % bounds.Width, bounds.Top + i / bounds.Width);
            }
            return new Mask(alpha, new MaskDef { Width = bounds.Width, Height = bounds.Height, Left = bounds.Left, Top = bounds.Top });
        }
    }

    public unsafe partial struct MaskDef
    {
        /// <summary>C takes the image's size on trust, so it is checked here.</summary>
        internal readonly hitspark_mask_def ToNative(byte* alpha, int length)
        {
            if (PixelStride < 0 || RowStride < 0) throw new ArgumentException("an image's stride is negative");
            long pixel = Math.Max(PixelStride, 1);
            // A decimal holds the product of any three ints.
            decimal row = RowStride == 0 ? pixel * Width : RowStride;
            decimal needed = Width <= 0 || Height <= 0 ? 0 : (Height - 1) * row + (Width - 1) * pixel + 1;
            if (length < needed) throw new ArgumentException($"the image needs {needed} bytes, but has {length}", nameof(alpha));
            hitspark_mask_def image = ToNative(default);
            image.alpha = alpha;
            return image;
        }
    }
}
