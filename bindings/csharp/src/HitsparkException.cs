using System;

namespace Hitspark
{
    /// <summary>A call that the library refused. It has changed nothing.</summary>
    public sealed class HitsparkException : Exception
    {
        internal HitsparkException(Status status, string message, string file, int line) : base(message)
        {
            Status = status;
            File = file;
            Line = line;
        }

        /// <summary>The kind of refusal.</summary>
        public Status Status { get; }

        /// <summary>The file at fault; empty if there is none.</summary>
        public string File { get; }

        /// <summary>The line at fault, counted from 1; 0 if there is none.</summary>
        public int Line { get; }
    }
}
