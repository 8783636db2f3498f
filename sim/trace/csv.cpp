#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/explain/explanation.hpp"
#include "sim/explain/headline.hpp"
#include "sim/files/csv_line.hpp"
#include "sim/trace/formats.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;

void add_numbers(CsvLine& line, std::span<const NamedValue> values, std::string_view prefix = "") {
  for (const auto& [name, value] : values) {
    line.number(value, prefix, name);
  }
}

void add_mood(CsvLine& line, const std::optional<appraisal::Pad>& mood) {
  line.text(mood ? mood_name(*mood) : "", "mood");
  for (const auto& [axis, value] : named_axes(mood.value_or(appraisal::Pad{}))) {
    line.number(mood ? std::optional(value) : std::nullopt, "mood_", axis);
  }
}

void add_agent(CsvLine& line, std::string_view prefix, const appraisal::Emotions& emotions,
               appraisal::Aggregator aggregator) {
  for (const Emotion emotion : appraisal::gamygdala_emotions()) {
    line.number(emotions[emotion], prefix, name(emotion));
  }
  add_numbers(line, named_axes(aggregate(emotions, aggregator)), prefix);
}

/// `possible` lists the only emotions that arise in this relation.
void add_regard(CsvLine& line, Role from, Role to, const std::optional<Regard>& regard,
                std::initializer_list<Emotion> possible) {
  line.number(regard ? std::optional<double>(regard->liking) : std::nullopt, name(from), "_likes_",
              name(to));
  for (const Emotion emotion : possible) {
    line.number(regard ? regard->emotions[emotion] : 0, name(from), "_", name(emotion), "_toward_",
                name(to));
  }
}

void add_feelings(CsvLine& line, const Feelings& feelings) {
  using enum Emotion;
  add_agent(line, "waiter_feels_", feelings.waiter, feelings.aggregator);
  add_agent(line, "customer_feels_", feelings.customer, feelings.aggregator);
  add_regard(line, Role::waiter, Role::user, feelings.waiter_for_user, {gratitude, anger});
  add_regard(line, Role::waiter, Role::customer, feelings.waiter_for_customer, {happy_for, pity});
  add_regard(line, Role::customer, Role::waiter, feelings.customer_for_waiter, {gratitude, anger});
  const auto& [clear_way, timely_delivery, served_in_time] = feelings.likelihoods;
  line.number(clear_way, "likelihood_clear_way");
  line.number(timely_delivery, "likelihood_timely_delivery");
  line.number(served_in_time, "likelihood_served_in_time");
}

std::string csv_line(CsvLine::Kind kind, const StepRecord& record, bool explained) {
  CsvLine line(kind);
  line.number(record.moment.round, "round");
  line.number(record.moment.step, "step");
  line.text(describe_changes(record), "changes");
  line.number(record.position.row, "row");
  line.number(record.position.column, "column");
  line.text(record.blocked() ? "true" : "false", "blocked");
  line.text(record.delivered() ? "true" : "false", "delivered");
  add_numbers(line, named_knowledge(record));
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    line.number(record.pairs[pair], name(pair));
  }
  line.text(record.face_name(), "face");
  add_numbers(line, named_axes(record.pad));
  add_mood(line, record.feelings.mood);
  add_feelings(line, record.feelings);
  if (explained) {
    line.text(fmt::to_string(fmt::join(to_lines(explain(record)), " | ")), "explanation");
  }
  return std::move(line).finish();
}

}  // namespace

std::string csv_header(bool explained) {
  return csv_line(CsvLine::Kind::header, {}, explained);
}

std::string csv_entry(const StepRecord& record, bool explained) {
  return csv_line(CsvLine::Kind::row, record, explained);
}

}  // namespace waiter
