// What a game tells an engine.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Appraisal
{
    /// <summary>A goal's likelihood for this owner, in 0..1, whatever the belief says.</summary>
    public delegate double LikelihoodFunction(AgentId owner);

    public sealed class Goal
    {
        public Goal(string name, double utility, bool isMaintenance = false) =>
            (Name, Utility, IsMaintenance) = (name, utility, isMaintenance);

        /// <summary>Only a label, which may be empty or shared.</summary>
        public string Name { get; set; }

        /// <summary>-1..1. Below 0, it must not happen.</summary>
        public double Utility { get; set; }

        /// <summary>Any other goal is settled by its first outcome, until SetLikelihood reopens it.</summary>
        public bool IsMaintenance { get; set; }

        /// <summary>Each owner's first likelihood, 0..1. Without one, news counts up from 0 or down from 1.</summary>
        public double? Prior { get; set; }

        /// <summary>The share, in 0..1, of the way to 0.5 that a likelihood moves in a second; under the paper's rules, on each Decay.</summary>
        public double LikelihoodDecay { get; set; }

        /// <summary>In seconds: in place of LikelihoodDecay.</summary>
        public double? LikelihoodHalfLife { get; set; }

        public LikelihoodFunction? CustomLikelihood { get; set; }
    }

    /// <summary>What all events of one kind have in common.</summary>
    public sealed class EventKind
    {
        public EventKind(string name, double desirability = 0, double lasts = 0, int stacks = 1) =>
            (Name, Desirability, Lasts, Stacks) = (name, desirability, lasts, stacks);

        /// <summary>Only a label, which may be empty or shared.</summary>
        public string Name { get; set; }

        /// <summary>-1..1: for those of its events that leave their own at 0.</summary>
        public double Desirability { get; set; }

        /// <summary>In seconds: how long each weighs on morale, from when it is known.</summary>
        public double Lasts { get; set; }

        /// <summary>1..64: how many weigh on one agent at once. The heaviest do.</summary>
        public int Stacks { get; set; }
    }

    /// <summary>How a belief bears on one goal: from ruling it out (-1) to bringing it about (1).</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Effect
    {
        public readonly GoalId Goal;
        public readonly double Congruence;

        public Effect(GoalId goal, double congruence) => (Goal, Congruence) = (goal, congruence);
    }

    /// <summary>
    /// The likelihood, in 0..1, is how sure the agent is; at 0, it is sure of the opposite. A sure belief of congruence
    /// -1 or 1 is an outcome. An incremental belief adds congruence * likelihood to a goal's likelihood, in place of setting it anew.
    /// </summary>
    public readonly struct Belief
    {
        internal readonly double Likelihood;
        internal readonly AgentId Cause;
        internal readonly bool IsIncremental;
        internal readonly Effect OnlyEffect;
        internal readonly Effect[]? Effects;

        /// <summary>About one goal. It allocates nothing.</summary>
        public Belief(double likelihood, GoalId goal, double congruence, AgentId? cause = null, bool isIncremental = false)
        {
            (Likelihood, Cause, IsIncremental) = (likelihood, cause ?? default, isIncremental);
            (OnlyEffect, Effects) = (new Effect(goal, congruence), null);
        }

        public Belief(double likelihood, Effect[] effects, AgentId? cause = null, bool isIncremental = false)
        {
            (Likelihood, Cause, IsIncremental) = (likelihood, cause ?? default, isIncremental);
            (OnlyEffect, Effects) = (default, effects ?? throw new ArgumentNullException(nameof(effects)));
        }
    }

    /// <summary>How an agent tends to feel. Only an agent that has one has a mood.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Temperament
    {
        public readonly Pad RestingMood;

        /// <summary>0..2. At 0, as in default(Temperament), the agent feels nothing.</summary>
        public readonly double Reactivity;

        public Temperament(Pad restingMood, double reactivity = 1) => (RestingMood, Reactivity) = (restingMood, reactivity);

        /// <summary>From the Big Five, each in -1..1. Stability is the opposite of neuroticism.</summary>
        public static unsafe Temperament Of(double openness = 0, double conscientiousness = 0, double extraversion = 0,
            double agreeableness = 0, double stability = 0)
        {
            double* personality = stackalloc[] { openness, conscientiousness, extraversion, agreeableness, stability };
            Native.appraisal_temperament_of(personality, out Temperament temperament).Check();
            return temperament;
        }
    }

    /// <summary>A save cannot hold functions, so they are attached again on loading. Unused ones are ignored.</summary>
    public sealed class CustomFunctions
    {
        public DecayFunction? Decay { get; set; }
        public RelationFunction? Relations { get; set; }
        public IDictionary<GoalId, LikelihoodFunction> LikelihoodsById { get; } = new Dictionary<GoalId, LikelihoodFunction>();

        /// <summary>For goals that have none by id.</summary>
        public IDictionary<string, LikelihoodFunction> LikelihoodsByName { get; } = new Dictionary<string, LikelihoodFunction>();
    }
}
