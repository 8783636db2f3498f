// Kinds of event, what happens, and time.

using System;
using static Appraisal.Native;

namespace Appraisal
{
    public sealed unsafe partial class Engine
    {
        /// <summary>All the seconds that have passed for all agents at once.</summary>
        public double Time => appraisal_get_time(handle, out double seconds).Then(seconds);

        /// <summary>
        /// Defines a kind by your own number for it, from 1, or redefines it. Only a defined kind weighs on morale, and is
        /// named among a liking's reasons. A new Lasts or Stacks also holds for events that still weigh.
        /// </summary>
        public void DefineKind(uint kind, EventKind definition)
        {
            fixed (byte* name = Lists.ToText((definition ?? throw new ArgumentNullException(nameof(definition))).Name))
            {
                var native = new NativeKind
                {
                    Size = (nuint)sizeof(NativeKind),
                    Name = name,
                    Desirability = definition.Desirability,
                    Lasts = definition.Lasts,
                    Stacks = definition.Stacks,
                };
                appraisal_define_kind(handle, kind, native).Check();
            }
        }

        /// <summary>A copy, or null if it has not been defined. To change it, pass it to DefineKind.</summary>
        public EventKind? GetKind(uint kind)
        {
            var native = new NativeKind { Size = (nuint)sizeof(NativeKind) };
            byte hasOne = 0;
            string name = Lists.ReadText((byte* room, nuint capacity, out nuint count) =>
                appraisal_get_kind(handle, kind, ref native, out hasOne, room, capacity, out count));
            return hasOne != 0 ? new EventKind(name, native.Desirability, native.Lasts, native.Stacks) : null;
        }

        /// <summary>The lowest number of that name.</summary>
        public uint? FindKind(string name) =>
            appraisal_find_kind(handle, Lists.ToText(name), out uint kind).Then(kind != 0 ? kind : (uint?)null);

        /// <summary>Those that have been defined, the lowest first.</summary>
        public uint[] GetKinds() => Lists.Read((uint* room, nuint capacity, out nuint count) =>
            appraisal_get_kinds(handle, room, capacity, out count));

        /// <summary>
        /// A theft, a gift, an insult: only the subject, the witnesses and the cause feel anything. How good it is for
        /// the subject, and what that had expected, are in -1..1. Agents get used to events of one kind, unless it is 0.
        /// A desirability of 0 gives way to the kind's, so Happen(ann, kind: Meal) is enough.
        /// If already felt, through a belief, the subject only remembers it.
        /// An outcome of low probability brings surprise. Gratitude follows the cause's sacrifice, and an intent below 1
        /// lessens thanks and blame; all three are in 0..1. A bad outcome that the subject has chosen brings regret, and a
        /// rival whose gain, in -1..1, is greater brings envy.
        /// </summary>
        public PastEvent Happen(AgentId subject, double desirability = 0, AgentId? cause = null,
            ReadOnlySpan<AgentId> witnesses = default, double expected = 0, uint kind = 0, bool alreadyFelt = false,
            double? probability = null, double? sacrifice = null, double intent = 1, bool chosen = false,
            AgentId? rival = null, double rivalGain = 0)
        {
            fixed (AgentId* first = witnesses)
            {
                var native = new NativeEvent
                {
                    Size = (nuint)sizeof(NativeEvent),
                    Subject = subject,
                    Cause = cause ?? default,
                    Desirability = desirability,
                    Expected = expected,
                    Kind = kind,
                    AlreadyFelt = Convert.ToByte(alreadyFelt),
                    Witnesses = first,
                    WitnessCount = (nuint)witnesses.Length,
                    Details = new NativeEventDetails(probability, sacrifice, intent, chosen, rival, rivalGain),
                };
                return appraisal_happen(handle, native, out PastEvent past).Then(past);
            }
        }

        /// <summary>Makes the listener a witness, at a credibility in 0..1. Returns whether it was news.</summary>
        public bool Tell(AgentId listener, in PastEvent past, AgentId? teller = null, double credibility = 1) =>
            appraisal_tell(handle, listener.Value, past, teller?.Value ?? 0, credibility, out byte wasNews).Then(wasNews != 0);

        /// <summary>Gives a belief to one agent, or to all owners of its goals. All who have a relation to an owner look on.</summary>
        public void Appraise(in Belief belief, AgentId? agent = null) => Appraise(belief, agent, witnessesOnly: false, default);

        /// <summary>Likewise, but of those only the witnesses look on.</summary>
        public void AppraiseWitnessed(in Belief belief, ReadOnlySpan<AgentId> witnesses, AgentId? agent = null) =>
            Appraise(belief, agent, witnessesOnly: true, witnesses);

        /// <summary>Raises an emotion by 0..1 for no reason, as a potion or a cutscene does.</summary>
        public void Feel(AgentId agent, Emotion emotion, double intensity, AgentId? toward = null) =>
            appraisal_feel(handle, agent.Value, emotion, intensity, toward?.Value ?? 0).Check();

        /// <summary>Off at first.</summary>
        public void KeepRecords(bool keep) => appraisal_keep_records(handle, Convert.ToByte(keep)).Check();

        /// <summary>While records are kept: each emotion raised by the latest Happen, Tell, Appraise or Feel.</summary>
        public AppraisalRecord[] GetRecords() => Lists.Read((AppraisalRecord* room, nuint capacity, out nuint count) =>
            appraisal_get_records(handle, room, capacity, out count));

        /// <summary>Lets time pass for all agents, in constant time.</summary>
        public void Decay(double seconds) => appraisal_decay(handle, seconds).Check();

        public void Decay(AgentId agent, double seconds) => appraisal_decay_agent(handle, agent.Value, seconds).Check();

        /// <summary>Returns an agent's emotions to their baselines, and clears those in its relations.</summary>
        public void Calm(AgentId agent) => appraisal_calm(handle, agent.Value).Check();

        /// <summary>Likewise for one emotion, by a share in 0..1 of the way.</summary>
        public void Soothe(AgentId agent, Emotion emotion, double share = 1) => appraisal_soothe(handle, agent.Value, emotion, share).Check();

        private void Appraise(in Belief belief, AgentId? agent, bool witnessesOnly, ReadOnlySpan<AgentId> witnesses)
        {
            Effect only = belief.OnlyEffect;
            fixed (Effect* effects = belief.Effects)
            fixed (AgentId* first = witnesses)
            {
                var native = new NativeBelief
                {
                    Size = (nuint)sizeof(NativeBelief),
                    Likelihood = belief.Likelihood,
                    Cause = belief.Cause,
                    Effects = belief.Effects == null ? &only : effects,
                    EffectCount = (nuint)(belief.Effects?.Length ?? 1),
                    Incremental = Convert.ToByte(belief.IsIncremental),
                    WitnessesOnly = Convert.ToByte(witnessesOnly),
                    Witnesses = first,
                    WitnessCount = (nuint)witnesses.Length,
                };
                (agent is AgentId one ? appraisal_appraise(handle, one.Value, native) : appraisal_appraise_all(handle, native)).Check();
            }
        }
    }
}
