// What an engine is read for. Each struct has the layout of its twin in appraisal_types.h.

using System;
using System.Runtime.InteropServices;

namespace Appraisal
{
    /// <summary>An intensity in 0..1 for each emotion. One at 0 is absent.</summary>
    public unsafe struct Emotions
    {
        public const int Count = Native.EmotionCount;

        internal const Emotion None = (Emotion)(-1);

        private fixed float intensities[Count];

        public readonly float this[Emotion emotion] => intensities[IndexOf(emotion)];

        /// <summary>The most intense emotion (the first, in a tie), if it is above the threshold.</summary>
        public readonly Emotion? Strongest(float threshold = 0)
        {
            Emotion? strongest = null;
            for (int i = 0; i < Count; ++i)
            {
                if (intensities[i] > threshold)
                {
                    (strongest, threshold) = ((Emotion)i, intensities[i]);
                }
            }
            return strongest;
        }

        private static int IndexOf(Emotion emotion) => (uint)emotion < Count
            ? (int)emotion
            : throw new ArgumentException($"emotion is {emotion}, but must be an OCC emotion, or surprise, envy or regret");

        internal static Emotion? OrNull(int emotion) => emotion < 0 ? (Emotion?)null : (Emotion)emotion;
    }

    /// <summary>A point in pleasure-arousal-dominance space. Each axis runs from -1 to 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Pad
    {
        public readonly float Pleasure, Arousal, Dominance;

        public Pad(float pleasure, float arousal, float dominance) =>
            (Pleasure, Arousal, Dominance) = (pleasure, arousal, dominance);

        /// <summary>ALMA's name for its octant, such as "anxious", or "neutral".</summary>
        public string MoodName => Marshal.PtrToStringUTF8(Native.appraisal_mood_name(this));

        public override string ToString() => $"({Pleasure}, {Arousal}, {Dominance})";
    }

    /// <summary>An agent's strongest emotion; with none, an intensity of 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Strongest
    {
        private readonly int emotion;
        public readonly float Intensity;

        public Emotion? Emotion => Intensity > 0 ? Emotions.OrNull(emotion) : null;
    }

    /// <summary>A watched agent's new PAD.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PadChange
    {
        public readonly AgentId Agent;
        public readonly ulong UserData;
        public readonly Pad Pad;
    }

    /// <summary>An agent whose morale has crossed a level, or several. A band is the number of levels that a morale is at or above.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct MoraleCrossing
    {
        public readonly AgentId Agent;
        public readonly ulong UserData;
        public readonly float Morale;
        public readonly int Band;

        /// <summary>That of its last report, or at first that of a morale of 0.</summary>
        public readonly int PreviousBand;
    }

    /// <summary>An event that has happened. Keep it, and tell it at any later time.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PastEvent
    {
        public readonly ulong Id;
        public readonly AgentId Subject;
        private readonly AgentId cause;
        public readonly double Desirability, Expected;
        public readonly uint Kind;
        private readonly byte alreadyFelt;
        private readonly NativeEventDetails details;

        /// <summary>For one whose parts you have stored. Engine.Happen describes them.</summary>
        public PastEvent(ulong id, AgentId subject, double desirability, AgentId? cause = null,
            double expected = 0, uint kind = 0, bool alreadyFelt = false, double? probability = null,
            double? sacrifice = null, double intent = 1, bool chosen = false, AgentId? rival = null, double rivalGain = 0,
            double time = 0)
        {
            (Id, Subject, Desirability, Expected, Kind) = (id, subject, desirability, expected, kind);
            (this.cause, this.alreadyFelt) = (cause ?? default, Convert.ToByte(alreadyFelt));
            details = new NativeEventDetails(probability, sacrifice, intent, chosen, rival, rivalGain, time);
        }

        public AgentId? Cause => cause.OrNull;
        public bool AlreadyFelt => alreadyFelt != 0;
        public double? Probability => details.Probability.Value;
        public double? Sacrifice => details.Sacrifice.Value;
        public double Intent => details.Intent.Value ?? 1;
        public bool Chosen => details.Chosen != 0;
        public AgentId? Rival => details.Rival.OrNull;
        public double RivalGain => details.RivalGain;

        /// <summary>The Engine.Time at which it happened.</summary>
        public double Time => details.Time;
    }

    /// <summary>An event that an agent underwent, saw or was told of.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Memory
    {
        public readonly PastEvent Event;
        private readonly AgentId teller;
        private readonly int emotion;

        /// <summary>Of its emotion, at the time.</summary>
        public readonly float Intensity;

        /// <summary>Seconds since the agent came to know.</summary>
        public readonly double Age;

        /// <summary>0..1. It halves in each MemoryHalfLife, or in its kind's Lasts if that is longer.</summary>
        public readonly double Freshness;

        public AgentId? Teller => teller.OrNull;

        /// <summary>The strongest that it raised.</summary>
        public Emotion? Emotion => Emotions.OrNull(emotion);
    }

    /// <summary>One emotion that was raised, and why.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct AppraisalRecord
    {
        /// <summary>Who felt it.</summary>
        public readonly AgentId Agent;

        /// <summary>The goal's owner or the event's subject.</summary>
        public readonly AgentId Owner;

        private readonly AgentId cause, toward;

        /// <summary>0 unless an event raised it.</summary>
        public readonly ulong EventId;

        private readonly GoalId goal;
        public readonly Emotion Emotion;

        /// <summary>The change in the goal's likelihood, or the event's net worth, -1..1.</summary>
        public readonly double Delta;

        /// <summary>0..1: the factor by which like events had dulled this one.</summary>
        public readonly double Habituation;

        /// <summary>How much was added, before any cap.</summary>
        public readonly float Intensity;

        public AgentId? Cause => cause.OrNull;
        public AgentId? Toward => toward.OrNull;
        public GoalId? Goal => goal.OrNull;
    }
}
