// Morale: what has befallen an agent and those whom it likes, for as long as each kind lasts.

using System;
using static Appraisal.Native;

namespace Appraisal
{
    public sealed unsafe partial class Engine
    {
        /// <summary>-1..1, and 0 while nothing weighs on it.</summary>
        public double GetMorale(AgentId agent) => appraisal_get_morale(handle, agent.Value, out double morale).Then(morale);

        /// <summary>They add up to the morale. The greatest comes first.</summary>
        public MoraleReason[] GetMoraleReasons(AgentId agent) => Lists.Read((MoraleReason* room, nuint capacity, out nuint count) =>
            appraisal_get_morale_reasons(handle, agent.Value, room, capacity, out count));

        /// <summary>GetMorale for a crowd. The spans must be of one length.</summary>
        public void ReadMorale(ReadOnlySpan<AgentId> agents, Span<float> morales)
        {
            fixed (AgentId* first = agents)
            fixed (float* room = morales)
            {
                appraisal_read_morale(handle, first, Matching(agents.Length, morales.Length), room).Check();
            }
        }

        /// <summary>For all agents: up to 16 levels in -1..1, each above the last. There are none at first.</summary>
        public void SetMoraleLevels(params double[] levels)
        {
            fixed (double* first = levels ?? throw new ArgumentNullException(nameof(levels)))
            {
                appraisal_set_morale_levels(handle, first, (nuint)levels.Length).Check();
            }
        }

        public double[] GetMoraleLevels() => Lists.Read((double* room, nuint capacity, out nuint count) =>
            appraisal_get_morale_levels(handle, room, capacity, out count));

        /// <summary>
        /// Those whose morale is in another band than when they were last reported. It fills the start of the room, and
        /// returns that part. If it is all of it, more may be waiting.
        /// </summary>
        public Span<MoraleCrossing> ReadMoraleCrossings(Span<MoraleCrossing> room)
        {
            fixed (MoraleCrossing* first = room)
            {
                appraisal_read_morale_crossings(handle, first, (nuint)room.Length, out nuint written).Check();
                return room[..(int)written];
            }
        }
    }
}
