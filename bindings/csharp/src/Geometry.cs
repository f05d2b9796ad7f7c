using System;

namespace Hitspark
{
    /// <summary>A position or a displacement in pixels. x grows right, y down, and z toward the viewer.</summary>
    public struct Vec : IEquatable<Vec>
    {
        /// <summary>A coordinate. The library rounds it to 1/256.</summary>
        public double X, Y, Z;

        /// <summary>A 2D game leaves <paramref name="z"/> out.</summary>
        public Vec(double x, double y, double z = 0) => (X, Y, Z) = (x, y, z);

        /// <summary>The sum along each axis.</summary>
        public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        /// <summary>The difference along each axis.</summary>
        public static Vec operator -(Vec a, Vec b) => new Vec(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        /// <summary>Whether all three coordinates are equal.</summary>
        public static bool operator ==(Vec a, Vec b) => a.Equals(b);

        /// <summary>Whether any coordinate differs.</summary>
        public static bool operator !=(Vec a, Vec b) => !a.Equals(b);

        /// <inheritdoc/>
        public readonly bool Equals(Vec other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Vec other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);

        /// <inheritdoc/>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A place in a plane, in pixels.</summary>
    public struct Point
    {
        /// <summary>A coordinate. The library rounds it to 1/256.</summary>
        public double X, Y;

        /// <summary>x grows right, and y down.</summary>
        public Point(double x, double y) => (X, Y) = (x, y);
    }

    /// <summary>A closed range of z.</summary>
    public struct Depth
    {
        /// <summary>An end of the range, in pixels.</summary>
        public double Back, Front;

        /// <summary><paramref name="back"/> is at most <paramref name="front"/>.</summary>
        public Depth(double back, double front) => (Back, Front) = (back, front);
    }
}
