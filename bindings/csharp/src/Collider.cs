using static Hitspark.Native;

namespace Hitspark
{
    public unsafe partial struct Collider
    {
        private delegate byte Test(hitspark_collider* a, hitspark_collider* b, void* result);

        /// <summary>Whether the two share a point. Touching counts, on every axis; 1/256 px apart is a miss.</summary>
        public readonly bool Overlaps(in Collider other) => Meets(other, (a, b, _) => hitspark_overlaps(a, b), null);

        /// <summary>Where they touch, or null if they do not.</summary>
        public readonly Vec? Contact(in Collider other)
        {
            Vec point;
            return Meets(other, (a, b, to) => hitspark_contact(a, b, (Vec*)to), &point) ? point : null;
        }

        /// <summary>The first touch as each travels its <see cref="Motion"/>, or null. Nothing tunnels.</summary>
        public readonly Impact? Sweep(in Collider other)
        {
            hitspark_impact impact;
            return Meets(other, (a, b, to) => hitspark_sweep(a, b, (hitspark_impact*)to), &impact) ? new Impact(impact) : null;
        }

        /// <summary>The shortest move of this one on x and y that parts them, or null if they do not touch.</summary>
        public readonly Separation? Separation(in Collider other)
        {
            hitspark_separation_result parting;
            bool touch = Meets(other, (a, b, to) => hitspark_separation(a, b, (hitspark_separation_result*)to), &parting);
            return touch ? new Separation(parting) : null;
        }

        /// <summary>The normal where they touch, from the other toward this one, or null.</summary>
        public readonly Vec? ContactNormal(in Collider other)
        {
            Vec normal;
            return Meets(other, (a, b, to) => hitspark_contact_normal(a, b, (Vec*)to), &normal) ? normal : null;
        }

        /// <summary>The normal at the first touch of a sweep, from the other toward this one, or null.</summary>
        public readonly Vec? SweepNormal(in Collider other)
        {
            Vec normal;
            return Meets(other, (a, b, to) => hitspark_sweep_normal(a, b, (Vec*)to), &normal) ? normal : null;
        }

        private readonly bool Meets(in Collider other, Test test, void* result)
        {
            using Scratch scratch = Scratch.Begin();
            hitspark_collider a = ToNative(scratch), b = other.ToNative(scratch);
            if (test(&a, &b, result) != 0) return true;
            CheckLastCall(null);
            return false;
        }
    }
}
