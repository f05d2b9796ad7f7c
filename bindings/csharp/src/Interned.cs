using System.Collections.Generic;

namespace Hitspark
{
    /// <summary>
    /// One managed object for each attack and text that a world's events point to. These live as long
    /// as the world, so no address comes to mean another.
    /// </summary>
    internal sealed unsafe class Interned
    {
        private readonly Dictionary<long, string> texts = new Dictionary<long, string>();
        private readonly Dictionary<long, Attack> attacks = new Dictionary<long, Attack>();

        // A crowd gives long runs of events with the same attack.
        private hitspark_attack* latestAddress;
        private Attack? latest;

        public string Text(byte* address)
        {
            if (*address == 0) return string.Empty;
            if (!texts.TryGetValue((long)address, out string? text)) texts[(long)address] = text = Native.Text(address);
            return text;
        }

        public Attack? Attack(hitspark_attack* address)
        {
            if (address == null) return null;
            if (address == latestAddress) return latest;
            if (!attacks.TryGetValue((long)address, out Attack? attack)) attacks[(long)address] = attack = new Attack(*address);
            latestAddress = address;
            return latest = attack;
        }
    }
}
