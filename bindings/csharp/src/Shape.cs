using System;

namespace Hitspark
{
    /// <summary>An outline in pixels from its entity's position, facing right. The call that takes it checks it.</summary>
    public readonly unsafe struct Shape
    {
        // A box's, a circle's or a capsule's numbers, in the order that they are given.
        private readonly double a, b, c, d, e;
        private readonly object? cornersOrMask;

        private Shape(ShapeKind kind, object? cornersOrMask, double a = 0, double b = 0, double c = 0, double d = 0, double e = 0) =>
            (Kind, this.cornersOrMask, this.a, this.b, this.c, this.d, this.e) = (kind, cornersOrMask, a, b, c, d, e);

        internal Shape(in hitspark_shape shape)
        {
            hitspark_shape_as of = shape.@as;
            this = shape.kind switch
            {
                ShapeKind.Box => Box(of.box.left, of.box.top, of.box.right, of.box.bottom),
                ShapeKind.Circle => Circle(of.circle.x, of.circle.y, of.circle.radius),
                ShapeKind.Capsule => Capsule(of.capsule.x1, of.capsule.y1, of.capsule.x2, of.capsule.y2, of.capsule.radius),
                ShapeKind.Polygon => Polygon(new ReadOnlySpan<Point>(of.polygon.corners, (int)of.polygon.count).ToArray()),
                _ => Pixels(Mask.CopyOf(of.mask)),
            };
        }

        /// <summary>Which of the five it is.</summary>
        public ShapeKind Kind { get; }

        /// <summary>A rectangle, with left at most right, and top at most bottom.</summary>
        public static Shape Box(double left, double top, double right, double bottom) =>
            new Shape(ShapeKind.Box, null, left, top, right, bottom);

        /// <summary>A disc.</summary>
        public static Shape Circle(double x, double y, double radius) => new Shape(ShapeKind.Circle, null, x, y, radius);

        /// <summary>Everything within <paramref name="radius"/> of a line.</summary>
        public static Shape Capsule(double x1, double y1, double x2, double y2, double radius) =>
            new Shape(ShapeKind.Capsule, null, x1, y1, x2, y2, radius);

        /// <summary>1 to 16 corners of a convex outline, in either winding. The shape refers to the array.</summary>
        public static Shape Polygon(params Point[] corners) => new Shape(ShapeKind.Polygon, Native.Required(corners, nameof(corners)));

        /// <summary>The solid pixels of a mask, which cannot be turned or scaled.</summary>
        public static Shape Pixels(Mask mask) => new Shape(ShapeKind.Mask, Native.Required(mask, nameof(mask)));

        /// <summary>Its edges. Like the four below, it throws for another kind of shape.</summary>
        public (double Left, double Top, double Right, double Bottom) AsBox() => Kind == ShapeKind.Box ? (a, b, c, d) : throw OtherKind();

        /// <summary>Its centre and radius.</summary>
        public (double X, double Y, double Radius) AsCircle() => Kind == ShapeKind.Circle ? (a, b, c) : throw OtherKind();

        /// <summary>Its line and radius.</summary>
        public (double X1, double Y1, double X2, double Y2, double Radius) AsCapsule() =>
            Kind == ShapeKind.Capsule ? (a, b, c, d, e) : throw OtherKind();

        /// <summary>Its corners.</summary>
        public ReadOnlySpan<Point> AsPolygon() => cornersOrMask as Point[] ?? throw OtherKind();

        /// <summary>Its pixels.</summary>
        public Mask AsMask() => cornersOrMask as Mask ?? throw OtherKind();

        internal hitspark_shape ToNative(Scratch scratch)
        {
            var shape = new hitspark_shape { kind = Kind };
            ref hitspark_shape_as of = ref shape.@as;
            switch (Kind)
            {
                case ShapeKind.Box:
                    of.box = new hitspark_shape_as_box { left = a, top = b, right = c, bottom = d };
                    break;
                case ShapeKind.Circle:
                    of.circle = new hitspark_shape_as_circle { x = a, y = b, radius = c };
                    break;
                case ShapeKind.Capsule:
                    of.capsule = new hitspark_shape_as_capsule { x1 = a, y1 = b, x2 = c, y2 = d, radius = e };
                    break;
                case ShapeKind.Polygon:
                    of.polygon = new hitspark_shape_as_polygon { corners = scratch.Copy(AsPolygon()), count = (nuint)AsPolygon().Length };
                    break;
                default:
                    of.mask = scratch.Hold(AsMask().Handle);
                    break;
            }
            return shape;
        }

        private InvalidOperationException OtherKind() => new InvalidOperationException($"the shape is a {Kind}");
    }
}
