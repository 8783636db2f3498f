// The village of docs/village.md, in C#.

using System;
using System.Collections.Generic;
using System.Linq;
using Appraisal;

const uint Theft = 1;
using var engine = new Engine(Settings.ForGames());
var places = new Dictionary<AgentId, int>(); // Metres along the one street.

AgentId smith = Add("Wat", 0), sister = Add("Joan", 5), thief = Add("Rook", 1);
AgentId baker = Add("Maud", 60), rival = Add("Hob", 90);
engine.SetLiking(sister, smith, 0.9);
engine.SetLiking(baker, smith, 0.5);
engine.SetLiking(baker, sister, 0.8);
engine.SetLiking(rival, smith, -0.6);

engine.Happen(smith, -0.8, cause: thief, witnesses: InSightOf(0), kind: Theft);
Greet("Morning", smith, sister, baker);

engine.Decay(seconds: 300);
Chat(sister, baker);
Chat(baker, rival);
Greet("Noon", sister, baker, rival);

AgentId Add(string name, int place)
{
    AgentId villager = engine.CreateAgent(name);
    places[villager] = place;
    return villager;
}

AgentId[] InSightOf(int place) => places.Keys.Where(villager => Math.Abs(places[villager] - place) <= 10).ToArray();

// The teller passes on its strongest memory that is news to the listener.
void Chat(AgentId teller, AgentId listener)
{
    double trust = 0.5 + (engine.GetLiking(listener, teller) ?? 0) / 2;
    foreach (Memory memory in engine.GetMemories(teller))
    {
        if (engine.Tell(listener, memory.Event, teller, credibility: trust))
        {
            return;
        }
    }
}

void Greet(string time, params AgentId[] speakers)
{
    Console.WriteLine(time);
    foreach (AgentId speaker in speakers)
    {
        Console.WriteLine($"{engine.GetName(speaker)}: \"{LineFor(speaker, thief)}\"");
    }
}

string LineFor(AgentId speaker, AgentId visitor)
{
    Memory[] deeds = Array.FindAll(engine.GetMemories(speaker), memory => memory.Event.Cause == visitor);
    if (deeds.Length == 0)
    {
        return "Good day.";
    }
    Memory deed = deeds[0];
    string whom = deed.Event.Subject == speaker ? "me" : engine.GetName(deed.Event.Subject);
    string line = deed.Teller is AgentId teller ? $"{engine.GetName(teller)} says you " : "You ";
    line += deed.Event.Kind == Theft ? $"robbed {whom}" : $"were kind to {whom}";

    // Anger is gone in a minute. The liking stays.
    if (engine.GetTarget(speaker, Emotion.Anger) == visitor)
    {
        return line + "! Get out!";
    }
    return line + (engine.GetLiking(speaker, visitor) > 0 ? ". Have a drink." : ". We are closed.");
}
