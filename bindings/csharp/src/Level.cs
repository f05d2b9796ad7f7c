using System;
using static Hitspark.Native;

namespace Hitspark
{
    /// <summary>
    /// A grid of tiles, and solids that stand anywhere. Immutable, so any number of worlds and threads may
    /// use it. Each world keeps its own changes to the tiles.
    /// </summary>
    public sealed unsafe partial class Level : IDisposable
    {
        private readonly LevelHandle handle;

        /// <summary>Checks and copies a definition.</summary>
        public Level(in LevelDef def)
        {
            using Scratch scratch = Scratch.Begin();
            hitspark_level_def native = def.ToNative(scratch);
            handle = Created(hitspark_level_create(&native));
        }

        internal Level(LevelHandle made) => handle = Created(made);

        internal LevelHandle Handle => handle.IsClosed ? throw new ObjectDisposedException(nameof(Level)) : handle;

        /// <summary><c>#</c> is a tile that fills its cell, and <c>.</c> or a space is none. Rows may differ in length.</summary>
        public static Level FromRows(ReadOnlySpan<string> rows, int tileWidth, int tileHeight)
        {
            using Scratch scratch = Scratch.Begin();
            return new Level(hitspark_level_from_rows(scratch.Texts(rows), (nuint)rows.Length, tileWidth, tileHeight));
        }

        /// <summary>Each solid pixel becomes tile 1, in a grid of single pixels.</summary>
        public static Level FromImage(ReadOnlySpan<byte> alpha, in MaskDef def)
        {
            fixed (byte* first = Items(alpha))
            {
                hitspark_mask_def image = def.ToNative(first, alpha.Length);
                return new Level(hitspark_level_from_image(&image));
            }
        }

        /// <summary>Reads a Tiled map, a native level, or a picture whose pixels become tiles.</summary>
        public static Level Load(string path, in LoadOptions options = default)
        {
            using Scratch scratch = Scratch.Begin();
            hitspark_load_options choices = options.ToNative(scratch);
            return new Level(hitspark_level_load(scratch.Text(Required(path, nameof(path))), &choices));
        }

        /// <summary>
        /// Reads a file from memory, and opens no other. <paramref name="name"/> appears in messages, and its
        /// extension is a hint.
        /// </summary>
        public static Level Read(ReadOnlySpan<byte> bytes, string name, in LoadOptions options = default)
        {
            using Scratch scratch = Scratch.Begin();
            hitspark_load_options choices = options.ToNative(scratch);
            fixed (byte* first = Items(bytes)) return new Level(hitspark_level_read(first, (nuint)bytes.Length, scratch.Text(name), &choices));
        }

        /// <summary>The text of a native level file.</summary>
        public string Write() => WriteText(hitspark_level_write, Handle);

        /// <summary>What is worth knowing about the file that it came from.</summary>
        public Note[] Notes()
        {
            using Scratch scratch = Scratch.Begin();
            scratch.Hold(Handle);
            return ReadNotes(hitspark_level_notes(Handle));
        }

        /// <summary>Frees it. Worlds that were given it keep their own share.</summary>
        public void Dispose() => handle.Dispose();
    }
}
