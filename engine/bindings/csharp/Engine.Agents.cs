// Agents, their characters and their relations. Lists are in order of creation.

using System;
using static Appraisal.Native;

namespace Appraisal
{
    public sealed unsafe partial class Engine
    {
        /// <summary>Always a new one. A name is only a label, which others may share.</summary>
        public AgentId CreateAgent(string name = "")
        {
            appraisal_create_agent(handle, Lists.ToText(name), out AgentId agent).Check();
            return agent;
        }

        public AgentId[] CreateAgents(int count)
        {
            var agents = new AgentId[count >= 0 ? count : throw new ArgumentOutOfRangeException(nameof(count))];
            fixed (AgentId* room = agents)
            {
                appraisal_create_agents(handle, room, (nuint)count).Check();
            }
            return agents;
        }

        /// <summary>Also removes every relation from it and to it, and all memories of what happened to it.</summary>
        public void RemoveAgent(AgentId agent) => appraisal_remove_agent(handle, agent.Value).Check();

        /// <summary>For one who has died: it feels nothing and costs no time, but others still know it.</summary>
        public void Retire(AgentId agent) => appraisal_retire(handle, agent.Value).Check();

        public bool IsRetired(AgentId agent) => appraisal_is_retired(handle, agent.Value, out byte yes).Then(yes != 0);

        public bool Contains(AgentId agent) => appraisal_contains_agent(handle, agent.Value, out byte yes).Then(yes != 0);

        public AgentId[] GetAgents() => Lists.Read((AgentId* room, nuint capacity, out nuint count) =>
            appraisal_get_agents(handle, room, capacity, out count));

        public void SetName(AgentId agent, string name) => appraisal_set_name(handle, agent.Value, Lists.ToText(name)).Check();

        public string GetName(AgentId agent) => Lists.ReadText((byte* room, nuint capacity, out nuint count) =>
            appraisal_get_name(handle, agent.Value, room, capacity, out count));

        /// <summary>The first created of that name.</summary>
        public AgentId? FindAgent(string name) =>
            appraisal_find_agent(handle, Lists.ToText(name), out AgentId agent).Then(agent.OrNull);

        /// <summary>Any value of yours, such as an entity's number; 0 at first. It is saved.</summary>
        public void SetUserData(AgentId agent, ulong value) => appraisal_set_user_data(handle, agent.Value, value).Check();

        public ulong GetUserData(AgentId agent) => appraisal_get_user_data(handle, agent.Value, out ulong value).Then(value);

        /// <summary>Above 0 and at most 20; 1 at first. It acts only on readings that use the gain.</summary>
        public void SetGain(AgentId agent, double gain) => appraisal_set_gain(handle, agent.Value, gain).Check();

        public double GetGain(AgentId agent) => appraisal_get_gain(handle, agent.Value, out double gain).Then(gain);

        /// <summary>The intensity, in 0..1, to which an emotion decays. An absent emotion is set to it at once.</summary>
        public void SetBaseline(AgentId agent, Emotion emotion, double intensity) =>
            appraisal_set_baseline(handle, agent.Value, emotion, intensity).Check();

        public Emotions GetBaselines(AgentId agent) =>
            appraisal_get_baselines(handle, agent.Value, out Emotions baselines, Emotions.Count).Then(baselines);

        /// <summary>The agent's mood starts at rest. With null it has no mood, as at first.</summary>
        public void SetTemperament(AgentId agent, Temperament? temperament)
        {
            Temperament value = temperament ?? default;
            appraisal_set_temperament(handle, agent.Value, temperament.HasValue ? &value : null).Check();
        }

        public Temperament? GetTemperament(AgentId agent) =>
            appraisal_get_temperament(handle, agent.Value, out Temperament own, out byte hasOne)
                .Then(hasOne != 0 ? own : (Temperament?)null);

        /// <summary>-1..1. A relation runs one way, and is created if it is missing.</summary>
        public void SetLiking(AgentId from, AgentId to, double liking) =>
            appraisal_set_liking(handle, from.Value, to.Value, liking).Check();

        /// <summary>Likewise, and clamps the sum.</summary>
        public void AddLiking(AgentId from, AgentId to, double change) =>
            appraisal_add_liking(handle, from.Value, to.Value, change).Check();

        /// <summary>Null if there is no such relation.</summary>
        public double? GetLiking(AgentId from, AgentId to) =>
            appraisal_get_liking(handle, from.Value, to.Value, out Optional liking).Then(liking.Value);

        /// <summary>Its own liking, or else the one that its groups give it, or else null.</summary>
        public double? GetEffectiveLiking(AgentId from, AgentId to) =>
            appraisal_get_effective_liking(handle, from.Value, to.Value, out Optional liking).Then(liking.Value);

        /// <summary>They add up to the effective liking, however long ago they were. The greatest comes first.</summary>
        public LikingReason[] GetLikingReasons(AgentId from, AgentId to) => Lists.Read((LikingReason* room, nuint capacity, out nuint count) =>
            appraisal_get_liking_reasons(handle, from.Value, to.Value, room, capacity, out count));

        public void RemoveRelation(AgentId from, AgentId to) => appraisal_remove_relation(handle, from.Value, to.Value).Check();

        /// <summary>A pinned relation is never forgotten, and its liking does not fade. Pinning creates it.</summary>
        public void SetPinned(AgentId from, AgentId to, bool pinned) =>
            appraisal_set_pinned(handle, from.Value, to.Value, Convert.ToByte(pinned)).Check();

        public bool IsPinned(AgentId from, AgentId to) =>
            appraisal_is_pinned(handle, from.Value, to.Value, out byte yes).Then(yes != 0);

        /// <summary>The agents to whom this one has a relation.</summary>
        public AgentId[] GetRelations(AgentId from) => Lists.Read((AgentId* room, nuint capacity, out nuint count) =>
            appraisal_get_relations(handle, from.Value, room, capacity, out count));

        /// <summary>The agents who have a relation to this one.</summary>
        public AgentId[] GetOnlookers(AgentId to) => Lists.Read((AgentId* room, nuint capacity, out nuint count) =>
            appraisal_get_onlookers(handle, to.Value, room, capacity, out count));
    }
}
