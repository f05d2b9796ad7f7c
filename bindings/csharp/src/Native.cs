using System;
using System.Runtime.InteropServices;

namespace Hitspark
{
    /// <summary>What every call into the C library needs. The imports themselves are generated.</summary>
    internal static unsafe partial class Native
    {
        private const string LibraryName = "hitspark";

        static Native()
        {
            if (IntPtr.Size != 8) throw new PlatformNotSupportedException("hitspark needs a 64-bit process");
        }

        public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        public static T Required<T>(T? value, string name) where T : class => value ?? throw new ArgumentNullException(name);

        /// <summary>For reading only. Debian's Mono lacks the members of ReadOnlySpan that index and pin.</summary>
        public static Span<T> Items<T>(ReadOnlySpan<T> span) => MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(span), span.Length);

        /// <summary>Throws unless the call went well. <paramref name="changed"/> is what it was changing, if anything.</summary>
        public static void Check(Status status, SafeHandle? changed)
        {
            if (status != Status.Ok) CheckLastCall(changed);
        }

        /// <summary>The same, for a call that returns no status.</summary>
        public static void CheckLastCall(SafeHandle? changed)
        {
            hitspark_error* error = hitspark_last_error();
            if (error->status == Status.Ok) return;
            var exception = new HitsparkException(error->status, Text(error->text), Text(error->file), error->line);
            // The C library leaves an object unfit for use if memory ran out in the middle of a change.
            if (exception.Status == Status.OutOfMemory) changed?.Dispose();
            throw exception;
        }

        /// <summary>The handle that a call has just made, unless that call failed.</summary>
        public static T Created<T>(T handle) where T : SafeHandle
        {
            CheckLastCall(null);
            return handle;
        }

        /// <summary>Copies a list whose owner the caller holds.</summary>
        public static Note[] ReadNotes(hitspark_note_list list)
        {
            var notes = new Note[(int)list.count];
            for (int i = 0; i < notes.Length; i++) notes[i] = new Note(list.items[i]);
            return notes;
        }

        public delegate nuint Writer<THandle>(THandle handle, byte* buffer, nuint size);

        /// <summary>Calls a writer of files twice: to measure, and to write.</summary>
        public static string WriteText<THandle>(Writer<THandle> write, THandle handle)
        {
            var bytes = new byte[(int)write(handle, null, 0)];
            CheckLastCall(null);
            fixed (byte* text = bytes)
            {
                write(handle, text, (nuint)bytes.Length);
                CheckLastCall(null);
                return Text(text);
            }
        }
    }
}
