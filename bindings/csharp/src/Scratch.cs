using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Hitspark
{
    internal interface IConvertibleTo<TNative> where TNative : unmanaged
    {
        TNative ToNative(Scratch scratch);
    }

    /// <summary>
    /// Keeps what one call's arguments point to: native copies of text and lists, and other objects'
    /// handles. It makes no garbage.
    /// </summary>
    internal readonly unsafe struct Scratch : IDisposable
    {
        // Scopes nest, so each gives back only what lies above its own mark.
        [ThreadStatic] private static Stack<(IntPtr Block, SafeHandle? Held)>? threadKept;

        private readonly Stack<(IntPtr Block, SafeHandle? Held)> kept;
        private readonly int mark;

        private Scratch(Stack<(IntPtr, SafeHandle?)> kept)
        {
            this.kept = kept;
            mark = kept.Count;
        }

        public static Scratch Begin() => new Scratch(threadKept ??= new Stack<(IntPtr, SafeHandle?)>());

        /// <summary>The object's address, which stays good until this scope ends.</summary>
        public IntPtr Hold(SafeHandle handle)
        {
            bool held = false;
            handle.DangerousAddRef(ref held);
            kept.Push((IntPtr.Zero, handle));
            return handle.DangerousGetHandle();
        }

        public byte* Text(string? text)
        {
            if (text == null) return null;
            // C would stop reading there, and take the text for another.
            if (text.Contains('\0')) throw new ArgumentException("a name or a path holds a null character");
            return (byte*)Keep(Marshal.StringToCoTaskMemUTF8(text));
        }

        public byte** Texts(ReadOnlySpan<string> texts)
        {
            var items = (byte**)Allocate<IntPtr>(texts.Length);
            for (int i = 0; i < texts.Length; i++) items[i] = Text(Native.Items(texts)[i]);
            return items;
        }

        public T* Copy<T>(ReadOnlySpan<T> values) where T : unmanaged
        {
            T* items = Allocate<T>(values.Length);
            values.CopyTo(new Span<T>(items, values.Length));
            return items;
        }

        public TNative* Convert<T, TNative>(ReadOnlySpan<T> values)
            where T : IConvertibleTo<TNative>
            where TNative : unmanaged
        {
            Span<T> each = Native.Items(values);
            TNative* items = Allocate<TNative>(values.Length);
            for (int i = 0; i < values.Length; i++)
            {
                // Mono would box a struct to compare it with null.
                if (!typeof(T).IsValueType && each[i] == null) throw new ArgumentException($"{typeof(T).Name} {i} of a list is null");
                items[i] = each[i].ToNative(this);
            }
            return items;
        }

        public void Dispose()
        {
            while (kept.Count > mark)
            {
                (IntPtr block, SafeHandle? held) = kept.Pop();
                Marshal.FreeCoTaskMem(block);
                held?.DangerousRelease();
            }
        }

        private T* Allocate<T>(int count) where T : unmanaged =>
            count == 0 ? null : (T*)Keep(Marshal.AllocCoTaskMem(checked(count * sizeof(T))));

        private IntPtr Keep(IntPtr block)
        {
            kept.Push((block, null));
            return block;
        }
    }
}
