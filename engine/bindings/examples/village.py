"""The village of docs/village.md, in Python."""

import appraisal

THEFT = 1
engine = appraisal.Engine(appraisal.game_settings())
places: dict[int, int] = {}  # Metres along the one street.


def add(name: str, place: int) -> int:
    villager = engine.create_agent(name)
    places[villager] = place
    return villager


def in_sight_of(place: int) -> list[int]:
    return [villager for villager in places if abs(places[villager] - place) <= 10]


def chat(teller: int, listener: int) -> None:
    """The teller passes on its strongest memory that is news to the listener."""
    trust = 0.5 + (engine.liking(listener, teller) or 0) / 2
    for memory in engine.memories(teller):
        if engine.tell(listener, memory.event, teller=teller, credibility=trust):
            return


def line_for(speaker: int, visitor: int) -> str:
    deeds = [memory for memory in engine.memories(speaker) if memory.event.cause == visitor]
    if not deeds:
        return "Good day."
    event, teller = deeds[0].event, deeds[0].teller
    whom = "me" if event.subject == speaker else engine.name(event.subject)
    line = f"{engine.name(teller)} says you " if teller else "You "
    line += f"robbed {whom}" if event.kind == THEFT else f"were kind to {whom}"

    # Anger is gone in a minute. The liking stays.
    if engine.target_of(speaker, "anger") == visitor:
        return line + "! Get out!"
    is_liked = (engine.liking(speaker, visitor) or 0) > 0
    return line + (". Have a drink." if is_liked else ". We are closed.")


smith, sister, thief = add("Wat", 0), add("Joan", 5), add("Rook", 1)
baker, rival = add("Maud", 60), add("Hob", 90)
engine.set_liking(sister, smith, 0.9)
engine.set_liking(baker, smith, 0.5)
engine.set_liking(baker, sister, 0.8)
engine.set_liking(rival, smith, -0.6)

engine.happen(smith, -0.8, cause=thief, witnesses=in_sight_of(0), kind=THEFT)
print("Morning")
for villager in smith, sister, baker:
    print(f'{engine.name(villager)}: "{line_for(villager, thief)}"')

engine.decay(seconds=300)
chat(sister, baker)
chat(baker, rival)
print("Noon")
for villager in sister, baker, rival:
    print(f'{engine.name(villager)}: "{line_for(villager, thief)}"')
