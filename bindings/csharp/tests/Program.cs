using System;
using System.Linq;
using System.Reflection;

namespace Hitspark.Tests
{
    /// <summary>Runs each public method of each class whose name ends in Tests.</summary>
    internal static class Program
    {
        /// <summary>The top of the repository.</summary>
        public static string Top { get; private set; } = "";

        /// <summary>A snapshot of the pinned fight that C++ wrote.</summary>
        public static string SnapshotPath { get; private set; } = "";

        private static int Main(string[] arguments)
        {
            if (arguments.Length != 2)
            {
                Console.Error.WriteLine("usage: Tests REPOSITORY SNAPSHOT");
                return 2;
            }
            (Top, SnapshotPath) = (arguments[0], arguments[1]);

            int passed = 0, failed = 0;
            foreach (MethodInfo test in typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)))
            {
                try
                {
                    test.Invoke(null, null);
                    passed++;
                }
                catch (TargetInvocationException failure)
                {
                    Console.WriteLine($"FAILED {test.DeclaringType!.Name}.{test.Name}: {failure.InnerException}");
                    failed++;
                }
            }
            Console.WriteLine($"{passed} passed, {failed} failed");
            return failed == 0 && passed > 0 ? 0 : 1;
        }
    }
}
