using static Hitspark.Native;

namespace Hitspark
{
    /// <summary>Which native library is in use.</summary>
    public static unsafe class Library
    {
        /// <summary>The release, as "major.minor.patch".</summary>
        public static string Version => Text(hitspark_version());

        /// <summary>Netplay peers with the same number get the same events and hashes from the same calls.</summary>
        public static int SimulationVersion => (int)hitspark_simulation_version();

        /// <summary>The vector instructions in use, such as "AVX2", or "portable" for none.</summary>
        public static string InstructionSet => Text(hitspark_instruction_set());
    }

    /// <summary>
    /// Maths that gives the same result on every machine, for the game's side of a rollback. Arguments and
    /// results are rounded to 1/256, and angles are degrees.
    /// </summary>
    public static partial class Maths { }
}
