using System;

namespace Appraisal
{
    /// <summary>Never reused, and the same in a copy or a loaded save. They sort in order of creation. The default is no agent.</summary>
    [Serializable]
    public struct AgentId : IEquatable<AgentId>, IComparable<AgentId>, IComparable
    {
        public AgentId(ulong value) => Value = value;

        /// <summary>For storing it. The setter is for serializers.</summary>
        public ulong Value { get; set; }

        internal readonly AgentId? OrNull => Value == 0 ? (AgentId?)null : this;

        public static bool operator ==(AgentId left, AgentId right) => left.Value == right.Value;
        public static bool operator !=(AgentId left, AgentId right) => left.Value != right.Value;
        public static bool operator <(AgentId left, AgentId right) => left.Value < right.Value;
        public static bool operator <=(AgentId left, AgentId right) => left.Value <= right.Value;
        public static bool operator >(AgentId left, AgentId right) => left.Value > right.Value;
        public static bool operator >=(AgentId left, AgentId right) => left.Value >= right.Value;
        public readonly bool Equals(AgentId other) => Value == other.Value;
        public override readonly bool Equals(object? obj) => obj is AgentId other && Equals(other);
        public readonly int CompareTo(AgentId other) => Value.CompareTo(other.Value);
        public override readonly int GetHashCode() => (int)(Value >> 32); // This half alone is never reused.
        public override readonly string ToString() => $"agent {Value}";

        readonly int IComparable.CompareTo(object? obj) => obj switch
        {
            null => 1,
            AgentId other => CompareTo(other),
            _ => throw new ArgumentException($"{this} cannot be compared with {obj}", nameof(obj)),
        };
    }

    /// <summary>Never reused either, and sorted likewise. The default is no goal.</summary>
    [Serializable]
    public struct GoalId : IEquatable<GoalId>, IComparable<GoalId>, IComparable
    {
        public GoalId(uint value) => Value = value;

        /// <summary>For storing it. The setter is for serializers.</summary>
        public uint Value { get; set; }

        internal readonly GoalId? OrNull => Value == 0 ? (GoalId?)null : this;

        public static bool operator ==(GoalId left, GoalId right) => left.Value == right.Value;
        public static bool operator !=(GoalId left, GoalId right) => left.Value != right.Value;
        public static bool operator <(GoalId left, GoalId right) => left.Value < right.Value;
        public static bool operator <=(GoalId left, GoalId right) => left.Value <= right.Value;
        public static bool operator >(GoalId left, GoalId right) => left.Value > right.Value;
        public static bool operator >=(GoalId left, GoalId right) => left.Value >= right.Value;
        public readonly bool Equals(GoalId other) => Value == other.Value;
        public override readonly bool Equals(object? obj) => obj is GoalId other && Equals(other);
        public readonly int CompareTo(GoalId other) => Value.CompareTo(other.Value);
        public override readonly int GetHashCode() => Value.GetHashCode();
        public override readonly string ToString() => $"goal {Value}";

        readonly int IComparable.CompareTo(object? obj) => obj switch
        {
            null => 1,
            GoalId other => CompareTo(other),
            _ => throw new ArgumentException($"{this} cannot be compared with {obj}", nameof(obj)),
        };
    }

    /// <summary>Never reused either, and sorted likewise. The default is no group.</summary>
    [Serializable]
    public struct GroupId : IEquatable<GroupId>, IComparable<GroupId>, IComparable
    {
        public GroupId(uint value) => Value = value;

        /// <summary>For storing it. The setter is for serializers.</summary>
        public uint Value { get; set; }

        internal readonly GroupId? OrNull => Value == 0 ? (GroupId?)null : this;

        public static bool operator ==(GroupId left, GroupId right) => left.Value == right.Value;
        public static bool operator !=(GroupId left, GroupId right) => left.Value != right.Value;
        public static bool operator <(GroupId left, GroupId right) => left.Value < right.Value;
        public static bool operator <=(GroupId left, GroupId right) => left.Value <= right.Value;
        public static bool operator >(GroupId left, GroupId right) => left.Value > right.Value;
        public static bool operator >=(GroupId left, GroupId right) => left.Value >= right.Value;
        public readonly bool Equals(GroupId other) => Value == other.Value;
        public override readonly bool Equals(object? obj) => obj is GroupId other && Equals(other);
        public readonly int CompareTo(GroupId other) => Value.CompareTo(other.Value);
        public override readonly int GetHashCode() => Value.GetHashCode();
        public override readonly string ToString() => $"group {Value}";

        readonly int IComparable.CompareTo(object? obj) => obj switch
        {
            null => 1,
            GroupId other => CompareTo(other),
            _ => throw new ArgumentException($"{this} cannot be compared with {obj}", nameof(obj)),
        };
    }
}
