"""The village of docs/village.md, in Python."""

from enum import IntEnum

import appraisal


class Kind(IntEnum):
    THEFT = 1
    MEAL = 2
    KILLING = 3


HOUR = 3600
engine = appraisal.Engine(appraisal.game_settings())
engine.define_kind(Kind.THEFT, "theft", desirability=-0.8, lasts=6 * HOUR)
engine.define_kind(Kind.MEAL, "meal", desirability=0.1, lasts=12 * HOUR, stacks=2)
engine.define_kind(Kind.KILLING, "killing", desirability=-1, lasts=72 * HOUR)
folk, raiders = engine.create_group("folk"), engine.create_group("raiders")
engine.set_group_liking(folk, raiders, -0.6)
engine.set_morale_levels([-0.5])


def add(name: str, group: int) -> int:
    agent = engine.create_agent(name)
    engine.join_group(agent, group)
    return agent


def chat(teller: int, listener: int) -> None:
    """The teller passes on its strongest memory that is news to the listener."""
    if news := engine.strongest_memory(teller, news_to=listener):
        trust = 0.5 + (engine.effective_liking(listener, teller) or 0) / 2
        engine.tell(listener, news.event, teller=teller, credibility=trust)


def line_for(speaker: int, thief: int) -> str:
    deed = engine.strongest_memory(speaker, cause=thief, kind=Kind.THEFT)
    if not deed:
        return "Good day."
    victim = "me" if deed.event.subject == speaker else engine.name(deed.event.subject)
    line = (f"{engine.name(deed.teller)} says you" if deed.teller else "You") + f" robbed {victim}"

    # Anger is gone in a minute. The liking stays.
    if engine.target_of(speaker, "anger") == thief:
        return line + "! Get out!"
    is_liked = (engine.liking(speaker, thief) or 0) > 0
    return line + (". Have a drink." if is_liked else ". We are closed.")


def greet(speakers: list[int], thief: int) -> None:
    for speaker in speakers:
        print(f'{engine.name(speaker)}: "{line_for(speaker, thief)}"')


def let_pass(seconds: float, heading: str) -> None:
    engine.decay(seconds)
    print(heading)


def follow_morale() -> None:
    """A game does this in each frame. It looks only at those whose morale may have changed."""
    for crossing in engine.read_morale_crossings():
        change = "breaks down" if crossing.band == 0 else "recovers"
        print(f"{engine.name(crossing.agent)} {change}, at {crossing.morale:.2g}")
        for reason in engine.morale_reasons(crossing.agent):
            what = Kind(reason.kind).name.lower()
            whom = engine.name(reason.subject) if reason.subject else "someone"
            print(f"  {reason.value:.2g}: {reason.count} x {what} of {whom}")


def explain_liking(agent: int, other: int) -> None:
    liking = engine.effective_liking(agent, other)
    print(f"{engine.name(agent)} likes {engine.name(other)} by {liking:.2g}")
    for reason in engine.liking_reasons(agent, other):
        source = "their groups" if reason.source == "groups" else "other"
        print(f"  {reason.value:.2g}: {Kind(reason.kind).name.lower() if reason.kind else source}")


smith, sister, thief = add("Wat", folk), add("Joan", folk), add("Rook", folk)
baker, rival = add("Maud", folk), add("Hob", folk)
engine.set_liking(smith, sister, 0.9)
engine.set_liking(sister, smith, 0.9)
engine.set_liking(baker, smith, 0.5)
engine.set_liking(baker, sister, 0.8)
engine.set_liking(rival, smith, -0.6)

let_pass(0, "Morning")
engine.happen(smith, kind=Kind.THEFT, cause=thief, witnesses=[sister])
greet([smith, sister, baker], thief)

let_pass(300, "Noon")
chat(sister, baker)
chat(baker, rival)
greet([sister, baker, rival], thief)

let_pass(10 * HOUR, "Night")
raider = add("Grim", raiders)
engine.happen(smith, kind=Kind.MEAL)
engine.happen(sister, kind=Kind.KILLING, cause=raider, witnesses=[smith])
engine.retire(sister)
engine.happen(raider, kind=Kind.KILLING, cause=thief, witnesses=[smith])
engine.retire(raider)
follow_morale()

let_pass(72 * HOUR, "Three days later")
follow_morale()
explain_liking(smith, thief)
explain_liking(rival, raider)
