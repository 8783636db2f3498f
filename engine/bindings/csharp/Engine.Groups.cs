// Groups. Their likings stand in where an agent has no relation of its own, and a new relation starts from them.

using static Appraisal.Native;

namespace Appraisal
{
    public sealed unsafe partial class Engine
    {
        /// <summary>Gives the group of that name if there is one. The name must not be empty.</summary>
        public GroupId CreateGroup(string name) => appraisal_create_group(handle, Lists.ToText(name), out GroupId group).Then(group);

        /// <summary>Also removes every liking from it and to it.</summary>
        public void DestroyGroup(GroupId group) => appraisal_destroy_group(handle, group.Value).Check();

        public bool Contains(GroupId group) => appraisal_contains_group(handle, group.Value, out byte yes).Then(yes != 0);

        public GroupId? FindGroup(string name) =>
            appraisal_find_group(handle, Lists.ToText(name), out GroupId group).Then(group.OrNull);

        public string GetGroupName(GroupId group) => Lists.ReadText((byte* room, nuint capacity, out nuint count) =>
            appraisal_get_group_name(handle, group.Value, room, capacity, out count));

        public GroupId[] GetGroups() => Lists.Read((GroupId* room, nuint capacity, out nuint count) =>
            appraisal_get_groups(handle, room, capacity, out count));

        /// <summary>An agent may be in any number. Joining twice, or leaving one that it is not in, does nothing.</summary>
        public void JoinGroup(AgentId agent, GroupId group) => appraisal_join_group(handle, agent.Value, group.Value).Check();

        public void LeaveGroup(AgentId agent, GroupId group) => appraisal_leave_group(handle, agent.Value, group.Value).Check();

        public GroupId[] GetGroups(AgentId agent) => Lists.Read((GroupId* room, nuint capacity, out nuint count) =>
            appraisal_get_groups_of(handle, agent.Value, room, capacity, out count));

        public AgentId[] GetMembers(GroupId group) => Lists.Read((AgentId* room, nuint capacity, out nuint count) =>
            appraisal_get_members(handle, group.Value, room, capacity, out count));

        /// <summary>-1..1, one way. Give one group twice for what its members think of each other.</summary>
        public void SetGroupLiking(GroupId from, GroupId to, double liking) =>
            appraisal_set_group_liking(handle, from.Value, to.Value, liking).Check();

        public double? GetGroupLiking(GroupId from, GroupId to) =>
            appraisal_get_group_liking(handle, from.Value, to.Value, out Optional liking).Then(liking.Value);

        public void RemoveGroupLiking(GroupId from, GroupId to) => appraisal_remove_group_liking(handle, from.Value, to.Value).Check();

        /// <summary>The groups for which this one has a liking.</summary>
        public GroupId[] GetGroupRelations(GroupId from) => Lists.Read((GroupId* room, nuint capacity, out nuint count) =>
            appraisal_get_group_relations(handle, from.Value, room, capacity, out count));
    }
}
