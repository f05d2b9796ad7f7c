using System;

namespace Hitspark
{
    /// <summary>
    /// Many things of one model, in the game's own arrays. A member with a NaN, a value beyond the limits or
    /// a frame that the model lacks touches nothing.
    /// </summary>
    public struct Crowd
    {
        /// <summary>The members, up to 16,000,000. Each column has at least as many values.</summary>
        public int Count { get; set; }

        /// <summary>Each member's x, in pixels. Required.</summary>
        public Column X { get; set; }

        /// <summary>Each member's y, in pixels. Required.</summary>
        public Column Y { get; set; }

        /// <summary>Each member's z; by default 0.</summary>
        public Column Z { get; set; }

        /// <summary>How far each travelled along x in this tick. Giving any motion makes the crowd swept.</summary>
        public Column MotionX { get; set; }

        /// <summary>How far each travelled along y in this tick.</summary>
        public Column MotionY { get; set; }

        /// <summary>How far each travelled along z in this tick.</summary>
        public Column MotionZ { get; set; }

        /// <summary>Degrees, clockwise on screen when facing right. Refused for a model with a mask.</summary>
        public Column Angle { get; set; }

        /// <summary>By default 1. Refused for a model with a mask.</summary>
        public Column Scale { get; set; }

        /// <summary>For the zones that stretch.</summary>
        public Column Length { get; set; }

        /// <summary>Integers: each member's frame, numbered through the whole model.</summary>
        public Column Frame { get; set; }

        /// <summary>Integers: 0 is right, and anything else left.</summary>
        public Column Facing { get; set; }

        /// <summary>
        /// Integers, for a world: a number that stays with each member as the arrays are reordered, so that
        /// hits and touches are remembered. With no keys, every tick is a new swing.
        /// </summary>
        public Column Key { get; set; }

        internal readonly hitspark_crowd ToNative(Pins pins) => new hitspark_crowd
        {
            count = Count >= 0 ? (nuint)Count : throw new ArgumentException($"the crowd has {Count} members"),
            x = X.ToNative(Count, pins, nameof(X)),
            y = Y.ToNative(Count, pins, nameof(Y)),
            z = Z.ToNative(Count, pins, nameof(Z)),
            motion_x = MotionX.ToNative(Count, pins, nameof(MotionX)),
            motion_y = MotionY.ToNative(Count, pins, nameof(MotionY)),
            motion_z = MotionZ.ToNative(Count, pins, nameof(MotionZ)),
            angle = Angle.ToNative(Count, pins, nameof(Angle)),
            scale = Scale.ToNative(Count, pins, nameof(Scale)),
            length = Length.ToNative(Count, pins, nameof(Length)),
            frame = Frame.ToNative(Count, pins, nameof(Frame)),
            facing = Facing.ToNative(Count, pins, nameof(Facing)),
            key = Key.ToNative(Count, pins, nameof(Key)),
        };
    }
}
