namespace Hitspark.Tests
{
    /// <summary>The hash of src/base/hash.hpp.</summary>
    internal sealed class Hash
    {
        public ulong Value { get; private set; }

        public static ulong Mix(ulong z)
        {
            z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
            z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
            return z ^ (z >> 31);
        }

        public Hash Add(params long[] values)
        {
            foreach (long value in values) Value = Mix(Value + 0x9E3779B97F4A7C15 + (ulong)value);
            return this;
        }
    }
}
