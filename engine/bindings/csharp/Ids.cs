using System;

namespace Appraisal
{
    /// <summary>Never reused, and the same in a copy or a loaded save. The default is no agent.</summary>
    public readonly struct AgentId : IEquatable<AgentId>
    {
        public AgentId(ulong value) => Value = value;

        /// <summary>For storing it.</summary>
        public ulong Value { get; }

        internal AgentId? OrNull => Value == 0 ? (AgentId?)null : this;

        public static bool operator ==(AgentId left, AgentId right) => left.Equals(right);
        public static bool operator !=(AgentId left, AgentId right) => !left.Equals(right);
        public bool Equals(AgentId other) => Value == other.Value;
        public override bool Equals(object? obj) => obj is AgentId other && Equals(other);
        public override int GetHashCode() => (int)(Value >> 32); // This half alone is never reused.
        public override string ToString() => $"agent {Value}";
    }

    /// <summary>Never reused either. The default is no goal.</summary>
    public readonly struct GoalId : IEquatable<GoalId>
    {
        public GoalId(uint value) => Value = value;

        /// <summary>For storing it.</summary>
        public uint Value { get; }

        internal GoalId? OrNull => Value == 0 ? (GoalId?)null : this;

        public static bool operator ==(GoalId left, GoalId right) => left.Equals(right);
        public static bool operator !=(GoalId left, GoalId right) => !left.Equals(right);
        public bool Equals(GoalId other) => Value == other.Value;
        public override bool Equals(object? obj) => obj is GoalId other && Equals(other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => $"goal {Value}";
    }
}
