using System;
using System.Linq;
using Appraisal;
using static Tests.Program;

namespace Tests
{
    /// <summary>Kinds, morale, groups and reasons.</summary>
    internal static class Colony
    {
        private const uint Meal = 1, Insult = 7;

        public static void Run()
        {
            foreach (Action<Engine, AgentId, AgentId> test in new Action<Engine, AgentId, AgentId>[]
            {
                AKindComesBackAsItWasDefined, MoraleHasReasonsAndCrossesLevels, GroupsAreAmongTheReasonsForALiking,
                GroupsAreListedLeftAndDestroyed, TheStrongestMemoryFitsItsFilter, AnEventKeepsItsTimeWhenItIsStoredAndTold,
                SoothingTakesAShareOfOneEmotion, AFrameAllocatesNothing, AMistakeChangesNothing,
            })
            {
                using var engine = new Engine(new Settings { Relations = RelationRule.Additive, Memory = 8 });
                engine.DefineKind(Insult, new EventKind("insult", desirability: -0.25, lasts: 100, stacks: 2));
                engine.DefineKind(Meal, new EventKind("meal", desirability: 0.125, lasts: 100));
                test(engine, engine.CreateAgent("ada"), engine.CreateAgent("ben"));
            }
        }

        private static void AKindComesBackAsItWasDefined(Engine engine, AgentId ada, AgentId ben)
        {
            Check(engine.GetKind(Insult) is { Name: "insult", Desirability: -0.25, Lasts: 100, Stacks: 2 });
            Check(engine.GetKind(2) == null && engine.GetKinds().Last() == Insult);
            Check(engine.FindKind("insult") == Insult && engine.FindKind("feast") == null);
        }

        private static void MoraleHasReasonsAndCrossesLevels(Engine engine, AgentId ada, AgentId ben)
        {
            engine.SetMoraleLevels(-0.3, 0.5);
            engine.SetUserData(ada, 9);
            foreach (uint kind in new[] { Meal, Insult, Insult, Insult })
            {
                engine.Happen(ada, kind: kind);
            }
            engine.Decay(40);

            var morales = new float[2];
            engine.ReadMorale(new[] { ben, ada }, morales);
            Check(engine.GetMorale(ada) == -0.375 && morales[0] == 0 && morales[1] == -0.375);
            MoraleReason reason = engine.GetMoraleReasons(ada)[0];
            Check(reason is { Kind: Insult, Count: 2, Value: -0.5f, TimeLeft: 60 } && reason.Subject == ada);
            MoraleCrossing crossing = engine.ReadMoraleCrossings(new MoraleCrossing[2]).ToArray().Single();
            Check(crossing is { UserData: 9, Morale: -0.375f, Band: 0, PreviousBand: 1 } && crossing.Agent == ada);
            Check(engine.GetMoraleLevels()[1] == 0.5);
        }

        private static void GroupsAreAmongTheReasonsForALiking(Engine engine, AgentId ada, AgentId ben)
        {
            GroupId colony = engine.CreateGroup("colony"), raiders = engine.CreateGroup("raiders");
            engine.JoinGroup(ada, colony);
            engine.JoinGroup(ben, raiders);
            engine.SetGroupLiking(colony, raiders, -0.5);
            Check(engine.GetEffectiveLiking(ada, ben) == -0.5 && engine.GetEffectiveLiking(ben, ada) == null);

            engine.Happen(ada, kind: Insult, cause: ben);
            LikingReason[] reasons = engine.GetLikingReasons(ada, ben);
            Check(reasons[0] is { Source: LikingSource.Groups, Value: -0.5f });
            Check(reasons[1] is { Source: LikingSource.Events, Kind: Insult, Count: 1, Value: -0.25f });
        }

        private static void GroupsAreListedLeftAndDestroyed(Engine engine, AgentId ada, AgentId ben)
        {
            GroupId colony = engine.CreateGroup("colony"), raiders = engine.CreateGroup("raiders");
            Check(engine.FindGroup("raiders") == raiders && engine.FindGroup("guild") == null);
            Check(engine.GetGroups().SequenceEqual(new[] { colony, raiders }) && engine.GetGroupName(raiders) == "raiders");

            engine.JoinGroup(ben, raiders);
            Check(engine.GetMembers(raiders).Single() == ben && engine.GetGroups(ben).Single() == raiders);
            engine.LeaveGroup(ben, raiders);
            Check(engine.GetMembers(raiders).Length == 0);

            engine.SetGroupLiking(raiders, colony, 0.5);
            Check(engine.GetGroupLiking(raiders, colony) == 0.5 && engine.GetGroupRelations(raiders).Single() == colony);
            engine.RemoveGroupLiking(raiders, colony);
            Check(engine.GetGroupLiking(raiders, colony) == null);

            engine.DestroyGroup(raiders);
            Check(engine.Contains(colony) && !engine.Contains(raiders));
            Check(Api.Thrown(() => engine.JoinGroup(ben, raiders)) is StaleIdException);
        }

        private static void TheStrongestMemoryFitsItsFilter(Engine engine, AgentId ada, AgentId ben)
        {
            engine.Happen(ada, kind: Insult, cause: ben);
            engine.Decay(5);
            engine.Happen(ada, kind: Meal);
            Check(engine.GetStrongestMemory(ada)?.Event.Kind == Insult);
            Check(engine.GetStrongestMemory(ada, kind: Meal)?.Event.Kind == Meal);
            Check(engine.GetStrongestMemory(ada, emotion: Emotion.Joy)?.Event.Kind == Meal);
            Check(engine.GetStrongestMemory(ada, maxAge: 1)?.Event.Kind == Meal);
            Check(engine.GetStrongestMemory(ada, newsTo: ben)?.Event.Kind == Meal);
            Check(engine.GetStrongestMemory(ada, subject: ben) == null && engine.GetStrongestMemory(ada, cause: ada) == null);
        }

        private static void AnEventKeepsItsTimeWhenItIsStoredAndTold(Engine engine, AgentId ada, AgentId ben)
        {
            engine.Decay(5);
            PastEvent meal = engine.Happen(ada, kind: Meal);
            engine.Decay(2);
            engine.Tell(ben, new PastEvent(meal.Id, ada, meal.Desirability, time: meal.Time));
            Check(engine.GetMemories(ben)[0].Event.Time == 5 && engine.Time == 7);
        }

        private static void SoothingTakesAShareOfOneEmotion(Engine engine, AgentId ada, AgentId ben)
        {
            engine.Feel(ada, Emotion.Fear, 1);
            engine.Feel(ada, Emotion.Joy, 1);
            engine.Soothe(ada, Emotion.Fear, share: 0.75);
            engine.Soothe(ada, Emotion.Joy);
            Check(engine.GetEmotionalState(ada)[Emotion.Fear] == 0.25 && engine.GetEmotionalState(ada)[Emotion.Joy] == 0);
        }

        private static void AFrameAllocatesNothing(Engine engine, AgentId ada, AgentId ben)
        {
            var (both, morales, crossings) = (new[] { ada, ben }, new float[2], new MoraleCrossing[2]);
            void Frame()
            {
                engine.Happen(ada, kind: Insult, cause: ben);
                engine.ReadMorale(both, morales);
                engine.ReadMoraleCrossings(crossings);
                Check(engine.GetMorale(ada) < 0 && engine.GetStrongestMemory(ada, cause: ben, maxAge: 1).HasValue);
            }

            Frame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 1000; ++i)
            {
                Frame();
            }
            Check(GC.GetAllocatedBytesForCurrentThread() == before);
        }

        private static void AMistakeChangesNothing(Engine engine, AgentId ada, AgentId ben)
        {
            byte[] before = engine.Save();
            foreach (Action mistake in new Action[]
            {
                () => engine.DefineKind(Meal, null!), () => engine.DefineKind(Meal, new EventKind("meal", stacks: 0)),
                () => engine.CreateGroup("a\0b"), () => engine.SetMoraleLevels(0.5, 0), () => engine.SetMoraleLevels(null!),
                () => engine.ReadMorale(new[] { ada, ben }, new float[1]), () => engine.Soothe(ada, Emotion.Joy, 2),
            })
            {
                Check(Api.Thrown(mistake) is ArgumentException);
            }
            Check(engine.Save().SequenceEqual(before));
        }
    }
}
