#include "sim/explain/headline.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;

constexpr double slight_liking = 0.05;
constexpr double strong_liking = 0.6;

std::string emotion_headline(const WaiterRecord& record, Emotion emotion) {
  const appraisal::Situation& s = record.situation;
  const std::string detour = count_of(std::abs(s.planned - s.before), "cell");
  const std::string margin = count_of(std::abs(s.expected - s.estimated - s.elapsed), "step");
  switch (emotion) {
    case Emotion::relief:
      return s.reopened ? "The way is open again!" : fmt::format("A shortcut saves me {}.", detour);
    case Emotion::disappointment:
      return s.blocked ? "The table is cut off." : fmt::format("A detour of {}.", detour);
    case Emotion::hope:
      return s.blocked ? "No way through, but there is still time." : "There is still time.";
    case Emotion::despair:
      return s.elapsed > s.expected ? "Time has run out." : "Time is running out.";
    case Emotion::joy: return fmt::format("I am {} ahead.", margin);
    default:
      return s.blocked ? "Stuck, and falling behind." : fmt::format("I am {} behind.", margin);
  }
}

/// By the clock, as a mind's own formulas may feel otherwise.
std::string delivery_headline(const appraisal::Situation& s) {
  const double spare = s.expected - s.elapsed;
  if (appraisal::clamp_pair(spare / s.expected) == 0) {
    return "Served, right on time.";
  }
  const std::string margin = count_of(std::abs(spare), "step");
  return spare > 0 ? fmt::format("Served, {} early!", margin)
                   : fmt::format("Served, but {} late.", margin);
}

/// Empty if it only went on, and its rule has nothing to say.
std::string reason_for_deed(const WaiterRecord& record) {
  if (!record.deed || !record.deed->rule) {
    return {};
  }
  const Rule& rule = record.mind.text().coping[*record.deed->rule];
  if (!rule.say.empty()) {
    return printable(cut_short(rule.say, 120));
  }
  switch (rule.action) {
    case Action::wait: return "A better way may open. I will wait.";
    case Action::hurry: return "No time to lose!";
    case Action::push:
      if (record.deed->after_waiting) {
        return "I have waited long enough.";
      }
      return record.blocked() ? "That crate has to go." : "Through is quicker than round.";
    case Action::ask: return "Surely someone will help me.";
    case Action::reframe: return "It was always going to take longer.";
    case Action::give_up: return "It is no use. I give up.";
    case Action::go: break;
  }
  return {};
}

}  // namespace

std::string headline(const WaiterRecord& record) {
  if (record.outcome == Outcome::cut_off) {
    return "The step limit ends this round.";
  }
  if (record.outcome == Outcome::spilled) {
    return "Oh no! The dish is on the floor.";
  }
  if (record.outcome == Outcome::walked_out) {
    return "The customer has walked out on me.";
  }
  if (record.delivered()) {
    return delivery_headline(record.situation);
  }
  if (std::string reason = reason_for_deed(record); !reason.empty()) {
    return reason;
  }
  if (record.face.emotion) {
    return record.mind.text().formulas[*record.face.pair]
               ? fmt::format("By my own formula, I feel {}.", record.face_name())
               : emotion_headline(record, *record.face.emotion);
  }
  if (record.blocked()) {
    return "There is no way to the table.";
  }
  return record.just_started() ? "A new order. Off I go." : "All is going as I expected.";
}

std::optional<Remark> remark_to_user(const WaiterRecord& record) {
  constexpr float worth_saying = 0.07F;
  const auto [user, liking, emotions] = record.feelings.toward(Role::user);
  std::optional<Emotion> emotion = emotions.strongest();
  for (const RaisedEmotion& raised : record.raised) {
    if (raised.toward == Role::user) {
      emotion = raised.emotion;  // The latest deed speaks, even over a stronger old feeling.
    }
  }
  if (!emotion || emotions[*emotion] < worth_saying) {
    return std::nullopt;
  }
  if (emotion == Emotion::anger) {
    if (liking <= -strong_liking) {
      return Remark{"You again?!", Tone::angry};
    }
    return Remark{liking > slight_liking ? "I thought we were friends!" : "Hey! That was my way!",
                  Tone::angry};
  }
  if (liking < -slight_liking) {
    return Remark{"Hm. That is a start.", Tone::fond};
  }
  return Remark{liking >= strong_liking ? "You are the best!" : "Thank you!", Tone::fond};
}

std::optional<Remark> remark_of(const WaiterRecord& record) {
  const Action action = record.deed ? record.deed->action : Action::go;
  if (record.outcome == Outcome::gave_up) {
    return Remark{"I give up.", Tone::musing};
  }
  if (record.failed()) {
    return std::nullopt;
  }
  if (action == Action::ask) {
    return Remark{"Move that, please!", Tone::calling};
  }
  if (action == Action::reframe) {
    return Remark{"No rush, really…", Tone::musing};
  }
  if (std::ranges::find(record.raised, Role::staff, &RaisedEmotion::toward) !=
      record.raised.end()) {
    return Remark{"Thanks, staff!", Tone::fond};
  }
  return remark_to_user(record);
}

std::string_view opinion_of_user(double liking) {
  if (std::abs(liking) <= slight_liking) {
    return "The waiter is neutral about you";
  }
  if (liking < 0) {
    return liking <= -strong_liking ? "The waiter cannot stand you" : "The waiter dislikes you";
  }
  return liking >= strong_liking ? "The waiter adores you" : "The waiter likes you";
}

std::string describe_changes(const StepRecord& record) {
  std::vector<std::string> parts;
  parts.reserve(record.changes.size());
  for (const auto& [edit, by] : record.changes) {
    parts.push_back(fmt::format("{} {} by {}", name(edit.operation), to_text(edit.cell), name(by)));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace waiter
