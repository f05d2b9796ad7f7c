using System;
using static Hitspark.Native;

namespace Hitspark
{
    // Each call that touches the crowds' pins holds the handle, as destroying the world releases them too.
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Moves many entities in one call: member i belongs to <c>entities[i]</c>. Reads X, Y, Z (0 if left out)
        /// and, if given, Facing and Frame. A frame is numbered through the model, and held.
        /// </summary>
        public void Update(ReadOnlySpan<EntityId> entities, in Crowd values)
        {
            if (entities.Length != values.Count)
            {
                throw new ArgumentException($"the crowd has {values.Count} members, but there are {entities.Length} entities", nameof(entities));
            }
            using Scratch scratch = Scratch.Begin();
            scratch.Hold(Handle);
            Pins pins = handle.Crowds.Take();
            try
            {
                hitspark_crowd crowd = values.ToNative(pins);
                fixed (EntityId* ids = Items(entities)) Check(hitspark_world_update(handle, (ulong*)ids, &crowd), handle);
            }
            finally
            {
                handle.Crowds.GiveBack(pins);
            }
        }

        /// <summary>
        /// Hands over the members of an entity that was spawned as a crowd, for one step. Queries and that step
        /// read the arrays in place, and the world keeps them pinned until then. A crowd that is not handed over
        /// is empty in that step, and forgets its hits.
        /// </summary>
        public void SetCrowd(EntityId entity, in Crowd members)
        {
            using Scratch scratch = Scratch.Begin();
            scratch.Hold(Handle);
            Pins pins = handle.Crowds.Take();
            try
            {
                hitspark_crowd crowd = members.ToNative(pins);
                Check(hitspark_world_set_crowd(handle, entity.Value, &crowd), handle);
            }
            catch
            {
                handle.Crowds.GiveBack(pins);
                throw;
            }
            handle.Crowds.Keep(entity, pins);
        }

        /// <summary>
        /// One tick: push, detect, resolve, report, advance animations. The view lasts until the next step
        /// begins, so the game may spawn and remove as it reads.
        /// </summary>
        public View<Event> Step()
        {
            using Scratch scratch = Scratch.Begin();
            scratch.Hold(Handle);
            eventResults.Expire();
            return EndStep(hitspark_world_step(handle));
        }

        /// <summary>
        /// The first half of a step: what would happen, ordered by attacker and target. The game may edit the
        /// proposals, read the world and query it. Every change is refused until <see cref="FinishStep"/>.
        /// </summary>
        public Proposals BeginStep()
        {
            eventResults.Expire();
            hitspark_proposal_list list = hitspark_world_begin_step(Handle);
            CheckLastCall(handle);
            return new Proposals(proposalResults.Show(list.items, list.count));
        }

        /// <summary>The second half. If it refuses an edit, nothing has changed: mend the proposal and call again.</summary>
        public View<Event> FinishStep()
        {
            using Scratch scratch = Scratch.Begin();
            scratch.Hold(Handle);
            Span<Proposal> edited = proposalResults.Copied.Span;
            for (int i = 0; i < edited.Length; i++) edited[i].CopyEdits(ref ((hitspark_proposal*)proposalResults.Items)[i]);
            return EndStep(hitspark_world_finish_step(handle));
        }

        private View<Event> EndStep(hitspark_event_list list)
        {
            CheckLastCall(handle);
            proposalResults.Expire();
            handle.Crowds.Release();
            return eventResults.Show(list.items, list.count);
        }
    }
}
