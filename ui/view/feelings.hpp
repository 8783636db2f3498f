#pragma once

// What a waiter feels, as the words and rows of the panels.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sim/inspect/snapshot.hpp"
#include "sim/restaurant/mind/record.hpp"

namespace waiter::ui {

/// Beside the large face. Each is empty if there is nothing to say.
struct FaceWords {
  std::string errand;  ///< ", for table 2": to follow the name of a waiter that has one.
  std::string emotion;
  std::string source;  ///< Which kind of feeling that is, and how strong.
  std::string headline;
  std::string mood;
  int mood_sign;  ///< -1 or 1 if the mood is noticeably worse or better than usual; else 0.
};

FaceWords words_for_face(const WaiterRecord& record);

/// In a list of the waiters.
struct CrewWords {
  std::string title;
  std::string caption;
  std::string tally;
};

CrewWords words_for_crew(const WaiterRecord& record);

inline constexpr std::array dial_order{
    appraisal::Pair::hope_despair, appraisal::Pair::joy_frustration,
    appraisal::Pair::relief_disappointment, appraisal::Pair::pride_embarrassment};

/// False if its own emotions take the place of the dials.
bool has_pairs(const Mind& mind);
std::string about_dials(const WaiterRecord& record);

/// Empty if it has no emotions of its own.
std::string about_own_model(const Mind& mind);

struct EmotionRow {
  std::string label;
  appraisal::Emotion emotion;
  double intensity;
  std::optional<Party> toward{};
  bool is_on_the_face = false;
};

/// A row for each emotion that is not too faint, and for each whom it is felt toward. The strongest
/// comes first.
std::vector<EmotionRow> rows_of(const Feelings& feelings, const Legend& legend);

/// The same for the pairs, and for the passing reactions.
std::vector<EmotionRow> errand_rows(const WaiterRecord& record);
std::vector<EmotionRow> reaction_rows(const WaiterRecord& record, const Legend& legend);

/// One for each emotion that its mind gives by a formula, in the mind's order.
std::vector<EmotionRow> own_rows(const WaiterRecord& record);

/// A sentence for each of the three strongest memories of the snapshot's first agent. Nothing if
/// it keeps no memories.
std::optional<std::vector<std::string>> strongest_memories(const Snapshot& snapshot);

}  // namespace waiter::ui
