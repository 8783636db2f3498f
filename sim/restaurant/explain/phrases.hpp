#pragma once

// The pieces that captions, remarks and explanations are made of. All of it is printable.

#include <cstdint>
#include <string>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

/// "Ada", "you" or "the staff".
std::string call(Party party, const Roster& roster);

/// "you blocked Ada's way"; "my way", if the speaker is Ada.
std::string describe(const Incident& incident, const Roster& roster,
                     std::optional<std::size_t> speaker = {});

/// "Ada told Bo that you blocked Ada's way." or "Bo saw that ...", or only what happened.
std::string describe(const Impression& impression, const Roster& roster);

enum class Person : std::uint8_t { first, third };

/// "the waiter", or its name; "I".
std::string call_self(const WaiterRecord& record, Person person = Person::third);

/// The news that raised one of the waiter's emotions: "you blocked the waiter's way", or "my way".
std::string news_behind(const RaisedEmotion& raised, const WaiterRecord& record, Person person);

/// "anger at you", "pity for Bo", "joy" or "neutral".
std::string name_of_face(const WaiterRecord& record);

/// "3 steps" or "a little", to go before "early" or "behind".
std::string margin_of(double steps);

/// By how much this step's news changed the way: "2 cells", or "6 steps" through blocks.
std::string change_of_way(const WaiterRecord& record);

/// How a colleague affected the waiter's move; empty if none did.
std::string describe_passage(const WaiterRecord& record);

}  // namespace waiter
