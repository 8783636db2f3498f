// What agents feel, one at a time and in crowds. With useGain, a value v is read as g * v / (g * |v| + 1).

using System;
using static Appraisal.Native;

namespace Appraisal
{
    public sealed unsafe partial class Engine
    {
        public Emotions GetEmotionalState(AgentId agent, bool useGain = false) =>
            appraisal_get_emotions(handle, agent.Value, Convert.ToInt32(useGain), out Emotions emotions, Emotions.Count).Then(emotions);

        /// <summary>All absent if there is no such relation.</summary>
        public Emotions GetEmotionsToward(AgentId from, AgentId to) =>
            appraisal_get_emotions_toward(handle, from.Value, to.Value, out Emotions emotions, Emotions.Count).Then(emotions);

        /// <summary>Toward whom the agent feels this most, if toward anyone.</summary>
        public AgentId? GetTarget(AgentId agent, Emotion emotion) =>
            appraisal_get_target(handle, agent.Value, emotion, out AgentId target).Then(target.OrNull);

        /// <summary>The strongest first, by intensity times freshness.</summary>
        public Memory[] GetMemories(AgentId agent) => Lists.Read((Memory* room, nuint capacity, out nuint count) =>
            appraisal_get_memories(handle, agent.Value, room, capacity, out count));

        /// <summary>
        /// The first of GetMemories that fits all that is given, if any does. A kind of 0 is any, and the emotion is the strongest
        /// that it raised. It is news to one who was no party to it, and has not heard of it. It allocates nothing.
        /// </summary>
        public Memory? GetStrongestMemory(AgentId agent, AgentId? subject = null, AgentId? cause = null, uint kind = 0,
            Emotion? emotion = null, double? maxAge = null, AgentId? newsTo = null)
        {
            var filter = new NativeMemoryFilter
            {
                Size = (nuint)sizeof(NativeMemoryFilter),
                Subject = subject ?? default,
                Cause = cause ?? default,
                NewsTo = newsTo ?? default,
                Kind = kind,
                Emotion = emotion ?? Emotions.None,
                MaxAge = new Optional(maxAge),
            };
            return appraisal_get_strongest_memory(handle, agent.Value, filter, out Memory memory, out byte hasOne)
                .Then(hasOne != 0 ? memory : (Memory?)null);
        }

        public Pad GetPadState(AgentId agent, bool useGain = false) =>
            appraisal_get_pad(handle, agent.Value, Convert.ToInt32(useGain), out Pad pad).Then(pad);

        /// <summary>Null for an agent with no temperament.</summary>
        public Pad? GetMood(AgentId agent) =>
            appraisal_get_mood(handle, agent.Value, out Pad mood, out byte hasOne).Then(hasOne != 0 ? mood : (Pad?)null);

        /// <summary>GetPadState for a crowd: many times faster, and within 1e-5. The spans must be of one length.</summary>
        public void ReadPad(ReadOnlySpan<AgentId> agents, Span<Pad> pads, bool useGain = false)
        {
            fixed (AgentId* first = agents)
            fixed (Pad* room = pads)
            {
                appraisal_read_pad(handle, first, Matching(agents.Length, pads.Length), Convert.ToInt32(useGain), room).Check();
            }
        }

        /// <summary>Each one's strongest emotion, if it is above a threshold in 0..1.</summary>
        public void ReadStrongest(ReadOnlySpan<AgentId> agents, Span<Strongest> strongest, float threshold = 0)
        {
            fixed (AgentId* first = agents)
            fixed (Strongest* room = strongest)
            {
                appraisal_read_strongest(handle, first, Matching(agents.Length, strongest.Length), threshold, room).Check();
            }
        }

        /// <summary>
        /// Has ReadChanges report each of these once, and then whenever an axis of its PAD is further than the
        /// tolerance, in 0.0001..2, from what was last reported.
        /// </summary>
        public void Watch(ReadOnlySpan<AgentId> agents, double tolerance, bool useGain = false)
        {
            fixed (AgentId* first = agents)
            {
                appraisal_watch(handle, first, (nuint)agents.Length, tolerance, Convert.ToInt32(useGain)).Check();
            }
        }

        public void Unwatch(ReadOnlySpan<AgentId> agents)
        {
            fixed (AgentId* first = agents)
            {
                appraisal_unwatch(handle, first, (nuint)agents.Length).Check();
            }
        }

        /// <summary>Fills the start of the room, and returns that part. If it is all of it, more may be waiting.</summary>
        public Span<PadChange> ReadChanges(Span<PadChange> room)
        {
            fixed (PadChange* first = room)
            {
                appraisal_read_changes(handle, first, (nuint)room.Length, out nuint written).Check();
                return room[..(int)written];
            }
        }

        private static nuint Matching(int agents, int room) =>
            agents == room ? (nuint)agents : throw new ArgumentException($"there are {agents} agents, but room for {room}");
    }
}
