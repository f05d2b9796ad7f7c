using System;
using System.Linq;

namespace Hitspark.Bench
{
    /// <summary>The same work as in bench/ours.cpp, through the public API alone.</summary>
    internal interface IContender : IDisposable
    {
        /// <summary>Hands over the arrays, and finds the pairs.</summary>
        void Run();

        /// <summary>Reads every result, and returns their number and a checksum, which for pairs is bench/scene.hpp's.</summary>
        (int Pairs, ulong Checksum) Read();

        static ulong PairSum(int pass, int attack, int body) => Generator.Mix(((ulong)pass << 60) + ((ulong)attack << 32) + (ulong)body + 1);
    }

    internal sealed class DetectorContender : IContender
    {
        private readonly Swarm[] swarms;
        private readonly Detector[] detectors;
        private readonly View<Pair>[] pairs;

        public DetectorContender(Swarm[] swarms)
        {
            this.swarms = swarms;
            pairs = new View<Pair>[swarms.Length / 2];
            detectors = pairs.Select(_ => new Detector()).ToArray();
        }

        public void Run()
        {
            for (int pass = 0; pass < pairs.Length; pass++)
            {
                Swarm attacks = swarms[2 * pass], bodies = swarms[2 * pass + 1];
                pairs[pass] = detectors[pass].Detect(attacks.Model, attacks.Crowd, bodies.Model, bodies.Crowd);
            }
        }

        public (int, ulong) Read()
        {
            (int count, ulong sum) = (0, 0);
            for (int pass = 0; pass < pairs.Length; pass++)
            {
                int attackSlots = swarms[2 * pass].Def.Slots, bodySlots = swarms[2 * pass + 1].Def.Slots;
                foreach (Pair pair in pairs[pass])
                {
                    sum += IContender.PairSum(pass, pair.Attacker * attackSlots + pair.AttackZone, pair.Target * bodySlots + pair.TargetZone);
                }
                count += pairs[pass].Count;
            }
            return (count, sum);
        }

        public void Dispose() => Array.ForEach(detectors, detector => detector.Dispose());
    }

    /// <summary>Each swarm is a team. One that attacks is a crowd, and each target is an entity.</summary>
    internal sealed class WorldContender : IContender
    {
        private readonly World world = new();
        private readonly Swarm[] swarms;
        private readonly EntityId[][] ids;
        private View<Event> events;

        public WorldContender(Swarm[] swarms)
        {
            this.swarms = swarms;
            ids = swarms.Select((swarm, team) =>
            {
                var def = new EntityDef { Model = world.Add(swarm.Model), Team = team, Crowd = team % 2 == 0 };
                if (def.Crowd) world.SetTeamHits(team, 1ul << (team + 1));
                return Enumerable.Range(0, def.Crowd ? 1 : swarm.Def.Count).Select(_ => world.Spawn(def)).ToArray();
            }).ToArray();
        }

        public void Run()
        {
            for (int i = 0; i < swarms.Length; i += 2)
            {
                world.SetCrowd(ids[i][0], swarms[i].Crowd);
                world.Update(ids[i + 1], swarms[i + 1].Crowd);
            }
            events = world.Step();
        }

        public (int, ulong) Read()
        {
            ulong sum = 0;
            foreach (Event each in events) sum += IContender.PairSum(each.Damage, each.AttackerMember, (int)each.Target.Value);
            return (events.Count, sum);
        }

        public void Dispose() => world.Dispose();
    }
}
