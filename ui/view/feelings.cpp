#include "ui/view/feelings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "sim/inspect/words.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/text/names.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

constexpr float faintest_shown = 0.02F;

std::string errand_of(const WaiterRecord& record) {
  if (record.table) {
    return fmt::format(", for table {}", *record.table + 1);
  }
  return record.on_floor ? ", walking back" : ", off the floor";
}

std::string source_of(const ShownFace& face) {
  if (!face.emotion) {
    return {};
  }
  const int decimals = decimals_to_show(face.intensity);
  if (face.is_own_emotion || face.reaction) {
    return fmt::format("{}: {:.{}f}",
                       face.is_own_emotion ? "By its own formula" : "A passing reaction",
                       face.intensity, decimals);
  }
  return "How its errand stands: " +
         gauge_number(is_pleasant(*face.emotion) ? face.intensity : -face.intensity);
}

}  // namespace

FaceWords words_for_face(const WaiterRecord& record) {
  const Feelings& feelings = record.feelings;
  const bool is_unusual = std::abs(feelings.mood_shift()) >= least_noticeable_mood_shift;
  return {.errand = record.roster.has_names() ? errand_of(record) : "",
          .emotion = shortened(capitalized(name_of_face(record)), 28),
          .source = source_of(record.shown),
          .headline = fmt::format("“{}”", headline(record)),
          .mood = feelings.mood ? "Mood: " + mood_in_words(feelings) : "",
          .mood_sign = is_unusual ? (feelings.mood_shift() < 0 ? -1 : 1) : 0};
}

CrewWords words_for_crew(const WaiterRecord& record) {
  return {
      shortened(record.own_name(), 14) + (record.shown.emotion ? ": " + name_of_face(record) : ""),
      headline(record), fmt::format("{} served, {} lost", record.tally.served, record.tally.lost)};
}

bool has_pairs(const Mind& mind) {
  return mind.text().built_in_beliefs || mind.text().formulas != MindText().formulas;
}

std::string about_dials(const WaiterRecord& record) {
  if (!has_pairs(record.mind)) {
    return "Its emotions, by its own formulas";
  }
  return record.table ? "How its errand stands, in four pairs"
                      : "With no order, the four pairs rest";
}

std::string about_own_model(const Mind& mind) {
  return mind.text().emotions.empty()
             ? ""
             : "This mind has a model of its own, whose emotions are under the face. " +
                   shortened(mind.text().description, 400);
}

std::vector<EmotionRow> rows_of(const Feelings& feelings, const Legend& legend) {
  std::vector<EmotionRow> rows;
  for (const appraisal::Emotion emotion : appraisal::all_emotions()) {
    const std::string label = titled(name(emotion));
    const std::size_t before = rows.size();
    for (const RelationState& relation : feelings.relations) {
      if (const float felt = relation.emotions[emotion]; felt >= faintest_shown) {
        const std::string other = legend.name_of(relation.to);
        rows.push_back(
            {label + " → " + (other == Role::name(Role::user) ? "you" : shortened(other, 12)),
             emotion, felt, relation.to});
      }
    }
    if (rows.size() == before && feelings.emotions[emotion] >= faintest_shown) {
      rows.push_back({label, emotion, feelings.emotions[emotion]});
    }
  }
  std::ranges::stable_sort(rows, std::greater{}, &EmotionRow::intensity);
  return rows;
}

std::vector<EmotionRow> errand_rows(const WaiterRecord& record) {
  std::vector<EmotionRow> rows;
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    if (const double value = record.pairs[pair]; value != 0) {
      const appraisal::Emotion emotion = pole(pair, value);
      rows.push_back({titled(name(emotion)),
                      emotion,
                      std::abs(value),
                      {},
                      !record.shown.reaction && !record.shown.is_own_emotion &&
                          record.shown.emotion == emotion});
    }
  }
  std::ranges::stable_sort(rows, std::greater{}, &EmotionRow::intensity);
  return rows;
}

std::vector<EmotionRow> reaction_rows(const WaiterRecord& record, const Legend& legend) {
  std::vector<EmotionRow> rows = rows_of(record.feelings, legend);
  std::erase_if(rows, [&](const EmotionRow& row) {  // Those are shown under the face.
    return record.mind.text().emotions.contains(row.emotion);
  });
  for (EmotionRow& row : rows) {
    row.is_on_the_face = record.shown.reaction && record.shown.emotion == row.emotion &&
                         record.shown.toward() == row.toward;
    if (pair_of(row.emotion)) {  // It must not be taken for the dial of the same name.
      row.label = "Passing " + spaced(name(row.emotion));
    }
  }
  return rows;
}

std::vector<EmotionRow> own_rows(const WaiterRecord& record) {
  std::vector<EmotionRow> rows;
  rows.reserve(record.mind.text().emotions.size());
  for (const auto& [emotion, own] : record.mind.text().emotions) {
    rows.push_back({titled(name(emotion)),
                    emotion,
                    record.feelings.emotions[emotion],
                    {},
                    record.shown.is_own_emotion && record.shown.emotion == emotion});
  }
  return rows;
}

std::optional<std::vector<std::string>> strongest_memories(const Snapshot& snapshot) {
  constexpr std::size_t most_shown = 3;
  const auto& memories = snapshot.agents.front().memories;
  if (!memories) {
    return std::nullopt;
  }
  std::vector<std::string> lines;
  for (const Recollection& memory : *memories) {
    if (memory.emotion && lines.size() < most_shown) {
      lines.push_back(moment_in_words(memory.incident.moment) + ": " +
                      to_sentence(memory, *snapshot.legend));
    }
  }
  return lines;
}

}  // namespace waiter::ui
