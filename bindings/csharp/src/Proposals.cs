using System;

namespace Hitspark
{
    /// <summary>
    /// The proposals of a step that has begun, to edit in place: <c>foreach (ref Proposal hit in world.BeginStep())</c>.
    /// It throws <see cref="InvalidOperationException"/> once that step is finished.
    /// </summary>
    public readonly struct Proposals
    {
        private readonly View<Proposal> view;

        internal Proposals(View<Proposal> view) => this.view = view;

        /// <summary>How many there are.</summary>
        public int Count => view.Count;

        /// <summary>One of them, to read or edit.</summary>
        public ref Proposal this[int index] => ref AsSpan()[index];

        /// <summary>All of them, in a managed array that later steps use again.</summary>
        public Span<Proposal> AsSpan() => view.Copies();

        /// <summary>For <c>foreach</c>.</summary>
        public Span<Proposal>.Enumerator GetEnumerator() => AsSpan().GetEnumerator();
    }
}
