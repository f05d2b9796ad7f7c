using System;
using static Hitspark.Native;

namespace Hitspark
{
    /// <summary>Zones in frames in animations. Checked and immutable, so any number of threads may use it.</summary>
    public sealed unsafe partial class Model : IDisposable
    {
        private readonly ModelHandle handle;

        /// <summary>Checks and copies a definition. An error names the animation, frame and zone at fault.</summary>
        public Model(in ModelDef def)
        {
            using Scratch scratch = Scratch.Begin();
            hitspark_model_def native = def.ToNative(scratch);
            handle = Created(hitspark_model_create(&native));
        }

        internal Model(ModelHandle made) => handle = Created(made);

        internal ModelHandle Handle => handle.IsClosed ? throw new ObjectDisposedException(nameof(Model)) : handle;

        /// <summary>A model of one frame.</summary>
        public static Model FromZones(Zone[] zones, params Attack[] attacks) => new Model(new ModelDef { Zones = zones, Attacks = attacks });

        /// <summary>Reads a model file of any format. An error names the file, the line and the cause.</summary>
        public static Model Load(string path, in LoadOptions options = default)
        {
            using Scratch scratch = Scratch.Begin();
            hitspark_load_options choices = options.ToNative(scratch);
            return new Model(hitspark_model_load(scratch.Text(Required(path, nameof(path))), &choices));
        }

        /// <summary>
        /// Reads a file from memory, and opens no other. <paramref name="name"/> appears in messages, and its
        /// extension is a hint.
        /// </summary>
        public static Model Read(ReadOnlySpan<byte> bytes, string name, in LoadOptions options = default)
        {
            using Scratch scratch = Scratch.Begin();
            hitspark_load_options choices = options.ToNative(scratch);
            fixed (byte* first = Items(bytes)) return new Model(hitspark_model_read(first, (nuint)bytes.Length, scratch.Text(name), &choices));
        }

        /// <summary>The text of a native model file.</summary>
        public string Write() => WriteText(hitspark_model_write, Handle);

        /// <summary>What is worth knowing about the file that it came from.</summary>
        public Note[] Notes()
        {
            using Scratch scratch = Scratch.Begin();
            scratch.Hold(Handle);
            return ReadNotes(hitspark_model_notes(Handle));
        }

        /// <summary>Frees it. Worlds that were given it keep their own share.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>Copies of the zones of a frame, which events and proposals name by index.</summary>
        public Zone[] Zones(int animation, int frame)
        {
            using Scratch scratch = Scratch.Begin();
            scratch.Hold(Handle);
            hitspark_zone_list list = hitspark_model_zones(Handle, animation, frame);
            CheckLastCall(null);
            var zones = new Zone[(int)list.count];
            for (int i = 0; i < zones.Length; i++) zones[i] = new Zone(list.items[i]);
            return zones;
        }
    }
}
