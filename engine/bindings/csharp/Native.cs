// Generated from the C headers by engine/bindings/generate.py. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Appraisal
{
    public enum Emotion
    {
        Joy,
        Distress,
        Hope,
        Fear,
        Satisfaction,
        FearConfirmed,
        Relief,
        Disappointment,
        Gratification,
        Remorse,
        HappyFor,
        Resentment,
        Pity,
        Gloating,
        Gratitude,
        Anger,
        Admiration,
        Reproach,
        Pride,
        Shame,
        Surprise,
        Envy,
        Regret,
    }

    public enum DecayRule
    {
        /// <summary>distance * DecayFactor ^ seconds, with a factor in 0..1.</summary>
        Exponential,
        /// <summary>distance - DecayFactor * seconds, with a factor of 0 or more.</summary>
        Linear,
    }

    /// <summary>What a deed does to the liking for its cause.</summary>
    public enum RelationRule
    {
        /// <summary>The liking stays as it is.</summary>
        Fixed,
        /// <summary>The deed's desirability is added.</summary>
        Additive,
        /// <summary>Each favour adds less, and a grave wrong undoes them all.</summary>
        Diminishing,
    }

    /// <summary>How several emotions combine in PAD. The balanced way suits faces.</summary>
    public enum Aggregator
    {
        /// <summary>As in GAMYGDALA: the most positive emotion dominates.</summary>
        Paper,
        /// <summary>Treats both signs alike, and is continuous as an emotion fades.</summary>
        Balanced,
    }

    /// <summary>How a belief moves a likelihood, and what follows from that.</summary>
    public enum BeliefRules
    {
        /// <summary>GAMYGDALA's, corrected where they give absurd feelings.</summary>
        Sensible,
        /// <summary>GAMYGDALA's, exactly.</summary>
        Paper,
    }

    public enum LikingSource
    {
        /// <summary>Deeds of one defined kind.</summary>
        Events,
        /// <summary>What the agent's groups think of the other's.</summary>
        Groups,
        /// <summary>All the rest: what was set or added, beliefs and other events.</summary>
        Other,
    }

    public sealed partial class Settings
    {
        public DecayRule Decay { get; set; }

        public RelationRule Relations { get; set; }

        public Aggregator Pad { get; set; }

        public BeliefRules BeliefRules { get; set; }

        /// <summary>Also raise pride, shame, admiration and reproach.</summary>
        public bool Attribution { get; set; }

        /// <summary>The share left after a second, 0..1; if linear, what is lost in one.</summary>
        public double DecayFactor { get; set; }

        /// <summary>In seconds, above 0.</summary>
        public double MoodHalfLife { get; set; }

        /// <summary>How many events each agent remembers, 0..64.</summary>
        public int Memory { get; set; }

        /// <summary>How many an agent keeps besides its pinned ones; 0 for any number.</summary>
        public int MaxRelations { get; set; }

        /// <summary>In seconds, above 0.</summary>
        public double MemoryHalfLife { get; set; }

        /// <summary>0..1: the factor by which each recent event dulls the next of the same kind, subject and cause.</summary>
        public double Habituation { get; set; }

        /// <summary>-1..1: of a witness for a subject that it has no relation to.</summary>
        public double StrangerLiking { get; set; }

        /// <summary>Above 0: unpinned likings fade to the groups' or 0.</summary>
        public double? LikingHalfLife { get; set; }

        private void ReadValues(in NativeSettings native)
        {
            Decay = native.Decay;
            Relations = native.Relations;
            Pad = native.Pad;
            BeliefRules = native.BeliefRules;
            Attribution = native.Attribution != 0;
            DecayFactor = native.DecayFactor;
            MoodHalfLife = native.MoodHalfLife;
            Memory = native.Memory;
            MaxRelations = native.MaxRelations;
            MemoryHalfLife = native.MemoryHalfLife;
            Habituation = native.Habituation;
            StrangerLiking = native.StrangerLiking;
            LikingHalfLife = native.LikingHalfLife.Value;
        }

        private void WriteValues(ref NativeSettings native)
        {
            native.Decay = Decay;
            native.Relations = Relations;
            native.Pad = Pad;
            native.BeliefRules = BeliefRules;
            native.Attribution = Convert.ToByte(Attribution);
            native.DecayFactor = DecayFactor;
            native.MoodHalfLife = MoodHalfLife;
            native.Memory = Memory;
            native.MaxRelations = MaxRelations;
            native.MemoryHalfLife = MemoryHalfLife;
            native.Habituation = Habituation;
            native.StrangerLiking = StrangerLiking;
            native.LikingHalfLife = new Optional(LikingHalfLife);
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeHalfLife
    {
        public Emotion Emotion;
        public double Seconds;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeSettings
    {
        public nuint Size;
        public DecayRule Decay;
        public RelationRule Relations;
        public Aggregator Pad;
        public BeliefRules BeliefRules;
        public byte Attribution;
        public double DecayFactor;
        public double MoodHalfLife;
        public int Memory;
        public int MaxRelations;
        public double MemoryHalfLife;
        public double Habituation;
        public double StrangerLiking;
        public Optional LikingHalfLife;
        public NativeHalfLife* HalfLives;
        public nuint HalfLifeCount;
        public IntPtr CustomDecay;
        public IntPtr DecayContext;
        public IntPtr CustomRelations;
        public IntPtr RelationsContext;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeGoal
    {
        public nuint Size;
        public byte* Name;
        public double Utility;
        public int Kind;
        public Optional Prior;
        public double LikelihoodDecay;
        public Optional LikelihoodHalfLife;
        public IntPtr CustomLikelihood;
        public IntPtr LikelihoodContext;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeBelief
    {
        public nuint Size;
        public double Likelihood;
        public AgentId Cause;
        public Effect* Effects;
        public nuint EffectCount;
        public byte Incremental;
        public byte WitnessesOnly;
        public AgentId* Witnesses;
        public nuint WitnessCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeEvent
    {
        public nuint Size;
        public AgentId Subject;
        public AgentId Cause;
        public double Desirability;
        public double Expected;
        public uint Kind;
        public byte AlreadyFelt;
        public AgentId* Witnesses;
        public nuint WitnessCount;
        public NativeEventDetails Details;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeKind
    {
        public nuint Size;
        public byte* Name;
        public double Desirability;
        public double Lasts;
        public int Stacks;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeMemoryFilter
    {
        public nuint Size;
        public AgentId Subject;
        public AgentId Cause;
        public AgentId NewsTo;
        public uint Kind;
        public Emotion Emotion;
        public Optional MaxAge;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeGoalFunction
    {
        public GoalId Goal;
        public byte* Name;
        public IntPtr Likelihood;
        public IntPtr Context;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeFunctions
    {
        public nuint Size;
        public IntPtr CustomDecay;
        public IntPtr DecayContext;
        public IntPtr CustomRelations;
        public IntPtr RelationsContext;
        public NativeGoalFunction* Likelihoods;
        public nuint LikelihoodCount;
    }

    internal static unsafe class Native
    {
        public const int EmotionCount = 23;

#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "appraisal_c";
#endif

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int appraisal_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr appraisal_last_error();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr appraisal_instruction_set();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int appraisal_emotion_count();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr appraisal_emotion_name(Emotion @emotion);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr appraisal_mood_name(Pad @mood);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_temperament_of(double* @personality, out Temperament @temperament);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_preset(int @preset, ref NativeSettings @settings);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_create_engine(in NativeSettings @settings, out EngineHandle @engine);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_copy_engine(EngineHandle @engine, out EngineHandle @copy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_destroy_engine(IntPtr @engine);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_settings(EngineHandle @engine, in NativeSettings @settings);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_settings(EngineHandle @engine, ref NativeSettings @settings, NativeHalfLife* @half_lives, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_clear(EngineHandle @engine);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_create_agent(EngineHandle @engine, byte[] @name, out AgentId @agent);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_create_agents(EngineHandle @engine, AgentId* @agents, nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_remove_agent(EngineHandle @engine, ulong @agent);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_retire(EngineHandle @engine, ulong @agent);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_is_retired(EngineHandle @engine, ulong @agent, out byte @is_retired);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_contains_agent(EngineHandle @engine, ulong @agent, out byte @contains);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_agents(EngineHandle @engine, AgentId* @agents, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_name(EngineHandle @engine, ulong @agent, byte[] @name);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_name(EngineHandle @engine, ulong @agent, byte* @name, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_find_agent(EngineHandle @engine, byte[] @name, out AgentId @agent);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_user_data(EngineHandle @engine, ulong @agent, ulong @value);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_user_data(EngineHandle @engine, ulong @agent, out ulong @value);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_gain(EngineHandle @engine, ulong @agent, double @gain);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_gain(EngineHandle @engine, ulong @agent, out double @gain);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_baseline(EngineHandle @engine, ulong @agent, Emotion @emotion, double @intensity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_baselines(EngineHandle @engine, ulong @agent, out Emotions @baselines, nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_temperament(EngineHandle @engine, ulong @agent, Temperament* @temperament);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_temperament(EngineHandle @engine, ulong @agent, out Temperament @temperament, out byte @has_one);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_create_goal(EngineHandle @engine, in NativeGoal @definition, out GoalId @goal);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_redefine_goal(EngineHandle @engine, uint @goal, in NativeGoal @definition);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_goal(EngineHandle @engine, uint @goal, ref NativeGoal @definition, byte* @name, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_destroy_goal(EngineHandle @engine, uint @goal);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_contains_goal(EngineHandle @engine, uint @goal, out byte @contains);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_find_goal(EngineHandle @engine, byte[] @name, out GoalId @goal);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_goals(EngineHandle @engine, GoalId* @goals, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_add_goal(EngineHandle @engine, ulong @agent, uint @goal);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_remove_goal(EngineHandle @engine, ulong @agent, uint @goal);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_owns(EngineHandle @engine, ulong @agent, uint @goal, out byte @owns);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_goals_of(EngineHandle @engine, ulong @agent, GoalId* @goals, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_owners(EngineHandle @engine, uint @goal, AgentId* @owners, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_likelihood(EngineHandle @engine, ulong @agent, uint @goal, Optional @likelihood);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_likelihood(EngineHandle @engine, ulong @agent, uint @goal, out Optional @likelihood);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_utility(EngineHandle @engine, ulong @agent, uint @goal, double @utility);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_utility(EngineHandle @engine, ulong @agent, uint @goal, out double @utility);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_liking(EngineHandle @engine, ulong @from, ulong @to, double @liking);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_add_liking(EngineHandle @engine, ulong @from, ulong @to, double @change);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_liking(EngineHandle @engine, ulong @from, ulong @to, out Optional @liking);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_remove_relation(EngineHandle @engine, ulong @from, ulong @to);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_effective_liking(EngineHandle @engine, ulong @from, ulong @to, out Optional @liking);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_liking_reasons(EngineHandle @engine, ulong @from, ulong @to, LikingReason* @reasons, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_pinned(EngineHandle @engine, ulong @from, ulong @to, byte @pinned);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_is_pinned(EngineHandle @engine, ulong @from, ulong @to, out byte @pinned);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_relations(EngineHandle @engine, ulong @from, AgentId* @agents, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_onlookers(EngineHandle @engine, ulong @to, AgentId* @agents, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_create_group(EngineHandle @engine, byte[] @name, out GroupId @group);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_destroy_group(EngineHandle @engine, uint @group);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_contains_group(EngineHandle @engine, uint @group, out byte @contains);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_find_group(EngineHandle @engine, byte[] @name, out GroupId @group);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_group_name(EngineHandle @engine, uint @group, byte* @name, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_groups(EngineHandle @engine, GroupId* @groups, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_join_group(EngineHandle @engine, ulong @agent, uint @group);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_leave_group(EngineHandle @engine, ulong @agent, uint @group);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_groups_of(EngineHandle @engine, ulong @agent, GroupId* @groups, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_members(EngineHandle @engine, uint @group, AgentId* @members, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_group_liking(EngineHandle @engine, uint @from, uint @to, double @liking);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_group_liking(EngineHandle @engine, uint @from, uint @to, out Optional @liking);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_remove_group_liking(EngineHandle @engine, uint @from, uint @to);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_group_relations(EngineHandle @engine, uint @from, GroupId* @groups, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_define_kind(EngineHandle @engine, uint @kind, in NativeKind @definition);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_kind(EngineHandle @engine, uint @kind, ref NativeKind @definition, out byte @has_one, byte* @name, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_find_kind(EngineHandle @engine, byte[] @name, out uint @kind);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_kinds(EngineHandle @engine, uint* @kinds, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_happen(EngineHandle @engine, in NativeEvent @definition, out PastEvent @event);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_happen_many(EngineHandle @engine, NativeEvent* @definitions, nuint @count, PastEvent* @events, out nuint @done);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_tell(EngineHandle @engine, ulong @listener, in PastEvent @event, ulong @teller, double @credibility, out byte @was_news);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_appraise(EngineHandle @engine, ulong @agent, in NativeBelief @belief);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_appraise_all(EngineHandle @engine, in NativeBelief @belief);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_feel(EngineHandle @engine, ulong @agent, Emotion @emotion, double @intensity, ulong @toward);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_keep_records(EngineHandle @engine, byte @keep);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_records(EngineHandle @engine, AppraisalRecord* @records, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_decay(EngineHandle @engine, double @seconds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_decay_agent(EngineHandle @engine, ulong @agent, double @seconds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_time(EngineHandle @engine, out double @seconds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_calm(EngineHandle @engine, ulong @agent);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_soothe(EngineHandle @engine, ulong @agent, Emotion @emotion, double @share);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_emotions(EngineHandle @engine, ulong @agent, int @gain, out Emotions @intensities, nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_emotions_toward(EngineHandle @engine, ulong @from, ulong @to, out Emotions @intensities, nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_target(EngineHandle @engine, ulong @agent, Emotion @emotion, out AgentId @target);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_memories(EngineHandle @engine, ulong @agent, Memory* @memories, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_strongest_memory(EngineHandle @engine, ulong @agent, in NativeMemoryFilter @filter, out Memory @memory, out byte @has_one);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_pad(EngineHandle @engine, ulong @agent, int @gain, out Pad @pad);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_mood(EngineHandle @engine, ulong @agent, out Pad @mood, out byte @has_one);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_morale(EngineHandle @engine, ulong @agent, out double @morale);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_morale_reasons(EngineHandle @engine, ulong @agent, MoraleReason* @reasons, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_set_morale_levels(EngineHandle @engine, double* @levels, nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_get_morale_levels(EngineHandle @engine, double* @levels, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_read_pad(EngineHandle @engine, AgentId* @agents, nuint @count, int @gain, Pad* @pads);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_read_strongest(EngineHandle @engine, AgentId* @agents, nuint @count, float @threshold, Strongest* @strongest);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_read_morale(EngineHandle @engine, AgentId* @agents, nuint @count, float* @morales);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_watch(EngineHandle @engine, AgentId* @agents, nuint @count, double @tolerance, int @gain);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_unwatch(EngineHandle @engine, AgentId* @agents, nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_read_changes(EngineHandle @engine, PadChange* @changes, nuint @capacity, out nuint @written);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_read_morale_crossings(EngineHandle @engine, MoraleCrossing* @crossings, nuint @capacity, out nuint @written);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_save(EngineHandle @engine, byte* @bytes, nuint @capacity, out nuint @count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status appraisal_load(EngineHandle @engine, byte* @bytes, nuint @count, in NativeFunctions @functions, out LoadError @error);
    }
}
