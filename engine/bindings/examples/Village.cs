// The village of docs/village.md, in C#.

using System;
using Appraisal;

const uint Theft = 1, Meal = 2, Killing = 3;
const double Hour = 3600;
using var engine = new Engine(Settings.ForGames());
engine.DefineKind(Theft, new EventKind("theft", desirability: -0.8, lasts: 6 * Hour));
engine.DefineKind(Meal, new EventKind("meal", desirability: 0.1, lasts: 12 * Hour, stacks: 2));
engine.DefineKind(Killing, new EventKind("killing", desirability: -1, lasts: 72 * Hour));
GroupId folk = engine.CreateGroup("folk"), raiders = engine.CreateGroup("raiders");
engine.SetGroupLiking(folk, raiders, -0.6);
engine.SetMoraleLevels(-0.5);

AgentId smith = Add("Wat", folk), sister = Add("Joan", folk), thief = Add("Rook", folk);
AgentId baker = Add("Maud", folk), rival = Add("Hob", folk);
engine.SetLiking(smith, sister, 0.9);
engine.SetLiking(sister, smith, 0.9);
engine.SetLiking(baker, smith, 0.5);
engine.SetLiking(baker, sister, 0.8);
engine.SetLiking(rival, smith, -0.6);

Pass(0, "Morning");
engine.Happen(smith, kind: Theft, cause: thief, witnesses: new[] { sister });
Greet(smith, sister, baker);

Pass(300, "Noon");
Chat(sister, baker);
Chat(baker, rival);
Greet(sister, baker, rival);

Pass(10 * Hour, "Night");
AgentId raider = Add("Grim", raiders);
engine.Happen(smith, kind: Meal);
engine.Happen(sister, kind: Killing, cause: raider, witnesses: new[] { smith });
engine.Retire(sister);
engine.Happen(raider, kind: Killing, cause: thief, witnesses: new[] { smith });
engine.Retire(raider);
FollowMorale();

Pass(72 * Hour, "Three days later");
FollowMorale();
ExplainLiking(smith, thief);
ExplainLiking(rival, raider);

AgentId Add(string name, GroupId group)
{
    AgentId agent = engine.CreateAgent(name);
    engine.JoinGroup(agent, group);
    return agent;
}

// The teller passes on its strongest memory that is news to the listener.
void Chat(AgentId teller, AgentId listener)
{
    if (engine.GetStrongestMemory(teller, newsTo: listener) is Memory news)
    {
        double trust = 0.5 + (engine.GetEffectiveLiking(listener, teller) ?? 0) / 2;
        engine.Tell(listener, news.Event, teller, credibility: trust);
    }
}

void Greet(params AgentId[] speakers)
{
    foreach (AgentId speaker in speakers)
    {
        Console.WriteLine($"{engine.GetName(speaker)}: \"{LineFor(speaker)}\"");
    }
}

string LineFor(AgentId speaker)
{
    if (engine.GetStrongestMemory(speaker, cause: thief, kind: Theft) is not Memory deed)
    {
        return "Good day.";
    }
    string victim = deed.Event.Subject == speaker ? "me" : engine.GetName(deed.Event.Subject);
    string line = (deed.Teller is AgentId teller ? $"{engine.GetName(teller)} says you" : "You") + $" robbed {victim}";

    // Anger is gone in a minute. The liking stays.
    if (engine.GetTarget(speaker, Emotion.Anger) == thief)
    {
        return line + "! Get out!";
    }
    return line + (engine.GetLiking(speaker, thief) > 0 ? ". Have a drink." : ". We are closed.");
}

void Pass(double seconds, string heading)
{
    engine.Decay(seconds);
    Console.WriteLine(heading);
}

// A game does this in each frame. It looks only at those whose morale may have changed.
void FollowMorale()
{
    foreach (MoraleCrossing crossing in engine.ReadMoraleCrossings(stackalloc MoraleCrossing[8]))
    {
        string change = crossing.Band == 0 ? "breaks down" : "recovers";
        Console.WriteLine($"{engine.GetName(crossing.Agent)} {change}, at {crossing.Morale:G2}");
        foreach (MoraleReason reason in engine.GetMoraleReasons(crossing.Agent))
        {
            string whom = reason.Subject is AgentId subject ? engine.GetName(subject) : "someone";
            Console.WriteLine($"  {reason.Value:G2}: {reason.Count} x {engine.GetKind(reason.Kind)?.Name} of {whom}");
        }
    }
}

void ExplainLiking(AgentId from, AgentId to)
{
    Console.WriteLine($"{engine.GetName(from)} likes {engine.GetName(to)} by {engine.GetEffectiveLiking(from, to):G2}");
    foreach (LikingReason reason in engine.GetLikingReasons(from, to))
    {
        string? source = reason.Source switch
        {
            LikingSource.Events => engine.GetKind(reason.Kind)?.Name,
            LikingSource.Groups => "their groups",
            _ => "other",
        };
        Console.WriteLine($"  {reason.Value:G2}: {source}");
    }
}
