using System;

namespace Hitspark
{
    /// <summary>
    /// One value for each member of a crowd, read in place from the game's own array. An array of numbers
    /// converts to one by itself.
    /// </summary>
    public readonly unsafe struct Column
    {
        private readonly Array? array;
        private readonly long offset;
        private readonly int stride;
        private readonly Element element;

        private Column(Array? array, long offset, int stride, Element element) =>
            (this.array, this.offset, this.stride, this.element) = (array, offset, stride, element);

        private int Length => array == null ? 0 : array.Length - (int)(offset / stride);

        /// <summary>The whole array. Null leaves the column out.</summary>
        public static implicit operator Column(float[]? values) => Of(values);

        /// <summary>The whole array. Null leaves the column out.</summary>
        public static implicit operator Column(double[]? values) => Of(values);

        /// <summary>The whole array. Null leaves the column out.</summary>
        public static implicit operator Column(int[]? values) => Of(values);

        /// <summary>The whole array. Null leaves the column out.</summary>
        public static implicit operator Column(uint[]? values) => Of(values);

        /// <summary>The whole array. Null leaves the column out.</summary>
        public static implicit operator Column(ushort[]? values) => Of(values);

        /// <summary>The whole array. Null leaves the column out.</summary>
        public static implicit operator Column(byte[]? values) => Of(values);

        /// <summary>An array of floats, doubles, bools, or integers or enums of up to 32 bits.</summary>
        public static Column Of<T>(T[]? values) where T : unmanaged => new Column(values, 0, sizeof(T), ElementOf(typeof(T)));

        /// <summary>One field of an array of structs: <c>Column.Field(bullets, ref bullets[0].X)</c>.</summary>
        public static Column Field<T, TField>(T[] items, ref TField first) where T : unmanaged where TField : unmanaged
        {
            fixed (T* start = Native.Required(items, nameof(items)))
            fixed (TField* field = &first)
            {
                long offset = (byte*)field - (byte*)start;
                if (offset < 0 || offset / sizeof(T) >= items.Length || offset % sizeof(T) + sizeof(TField) > sizeof(T))
                {
                    throw new ArgumentException("the field does not lie in an item of the array", nameof(first));
                }
                return new Column(items, offset, sizeof(T), ElementOf(typeof(TField)));
            }
        }

        /// <summary>The same column, without its first <paramref name="start"/> values.</summary>
        public Column Slice(int start) => (uint)start <= (uint)Length
            ? new Column(array, offset + (long)start * stride, stride, element)
            : throw new ArgumentOutOfRangeException(nameof(start));

        /// <summary>A column of 32-bit integers, read as counts of 1/256.</summary>
        public Column AsFixed() => element == Element.Uint32
            ? new Column(array, offset, stride, Element.Fixed)
            : throw new InvalidOperationException("only 32-bit integers can count steps of 1/256");

        internal hitspark_column ToNative(int count, Pins pins, string name)
        {
            if (array == null) return default;
            if (Length < count) throw new ArgumentException($"the crowd has {count} members, but its column {name} has {Length}");
            return new hitspark_column { data = pins.Pin(array) + offset, stride = (uint)stride, element = element };
        }

        private static Element ElementOf(Type type) => Type.GetTypeCode(type) switch
        {
            TypeCode.Single => Element.Float,
            TypeCode.Double => Element.Double,
            TypeCode.Int32 or TypeCode.UInt32 => Element.Uint32,
            TypeCode.Int16 or TypeCode.UInt16 => Element.Uint16,
            TypeCode.SByte or TypeCode.Byte or TypeCode.Boolean => Element.Uint8,
            _ => throw new ArgumentException($"a column cannot hold values of {type.Name}"),
        };
    }
}
