using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitspark.Tests
{
    internal sealed class Failure : Exception
    {
        public Failure(string message) : base(message) { }
    }

    internal static class Expect
    {
        public static void Equal<T>(T expected, T actual)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual)) throw new Failure($"expected {expected}, but got {actual}");
        }

        public static void True(bool condition) => Equal(true, condition);

        public static void Items<T>(IEnumerable<T> actual, params T[] expected)
        {
            if (!actual.SequenceEqual(expected)) throw new Failure($"expected [{string.Join(", ", expected)}], but got [{string.Join(", ", actual)}]");
        }

        /// <summary>The call throws exactly this type, with these words in its message.</summary>
        public static T Throws<T>(string words, Action call) where T : Exception
        {
            try
            {
                call();
            }
            catch (T error) when (error.GetType() == typeof(T) && error.Message.Contains(words, StringComparison.Ordinal))
            {
                return error;
            }
            throw new Failure($"expected {typeof(T).Name}");
        }

        public static void Refused(Status status, Action call) => Equal(status, Throws<HitsparkException>("", call).Status);
    }
}
