using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Hitspark
{
    /// <summary>
    /// What a step, a detection or a query gave. Reading it makes no garbage, and each item is a copy that
    /// the game may keep. The view itself throws <see cref="InvalidOperationException"/> once the next call
    /// of its kind has replaced it.
    /// </summary>
    public readonly struct View<T> : IReadOnlyList<T>
    {
        private readonly Results<T>? results;
        private readonly long edition;

        internal View(Results<T> results)
        {
            this.results = results;
            edition = results.Edition;
        }

        /// <inheritdoc/>
        public int Count => results?.Count(edition) ?? 0;

        /// <inheritdoc/>
        public T this[int index]
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => (results ?? throw new ArgumentOutOfRangeException(nameof(index))).Read(edition, index);
        }

        /// <summary>All the items, copied into a managed array that later views use again.</summary>
        public ReadOnlySpan<T> AsSpan() => Copies();

        /// <summary>All the items, to keep.</summary>
        public T[] ToArray() => Copies().ToArray();

        /// <summary>For <c>foreach</c>.</summary>
        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal Span<T> Copies() => results == null ? default : results.Copy(edition);

        /// <summary>Walks a view.</summary>
        public struct Enumerator : IEnumerator<T>
        {
            private readonly View<T> view;
            private int index;

            internal Enumerator(View<T> view)
            {
                this.view = view;
                index = -1;
            }

            /// <inheritdoc/>
            public readonly T Current
            {
                [MethodImpl(MethodImplOptions.AggressiveInlining)]
                get => view[index];
            }

            readonly object? IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext() => ++index < view.Count;

            void IEnumerator.Reset() => index = -1;

            readonly void IDisposable.Dispose() { }
        }
    }
}
