// Why a morale or a liking is what it is. Each struct has the layout of its twin in appraisal_types.h.

using System.Runtime.InteropServices;

namespace Appraisal
{
    /// <summary>The events of one kind and subject that weigh on an agent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct MoraleReason
    {
        public readonly uint Kind;
        public readonly int Count;
        private readonly AgentId subject;

        /// <summary>Seconds until the last of them stops weighing.</summary>
        public readonly double TimeLeft;

        /// <summary>Their part of the morale, together.</summary>
        public readonly float Value;

        /// <summary>The agent itself, or one whom it likes. Null if that one has been removed.</summary>
        public AgentId? Subject => subject.OrNull;
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct LikingReason
    {
        public readonly LikingSource Source;

        /// <summary>Only for events.</summary>
        public readonly uint Kind, Count;

        /// <summary>-2..2: its part of the liking.</summary>
        public readonly float Value;
    }
}
