#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/restaurant/run/recording.hpp"

namespace waiter {

/// What a student may use to meet a challenge.
struct Means {
  bool clicks = false;
  bool settings = false;
  bool mind = false;
  bool room = false;  ///< The board, its events and who works there, but no setting or mind.

  bool operator==(const Means&) const = default;
};

struct MeansFacts {
  bool Means::*member;
  std::string_view name;
  std::string_view words;  ///< To follow "You may".
};

inline constexpr std::array<MeansFacts, 4> means_table{{
    {&Means::clicks, "clicks", "click on the floor"},
    {&Means::settings, "settings", "change settings"},
    {&Means::mind, "mind", "change the mind"},
    {&Means::room, "room", "change the room"},
}};

/// Something to bring about in a run.
struct Challenge {
  static constexpr std::size_t max_steps = 2000;  ///< No later step is looked at.
  static constexpr std::size_t max_conditions = 100;

  std::vector<std::string> goals{};   ///< Conditions that must come true, in their order.
  std::vector<std::string> taboos{};  ///< None may come true before the last goal has.
  int rounds = 1;
  Means means{.clicks = true};
  Recording solution;

  /// What is wrong with it, if corrected feelings may be the reason; else empty.
  std::string fault{};

  bool operator==(const Challenge&) const = default;
};

struct Option {
  std::string text{};
  std::string reply{};
  bool is_right = false;
  std::vector<std::string> former_texts{};  ///< A choice of one of these counts for it.

  bool operator==(const Option&) const = default;
};

/// An experiment that a task offers, on its scenario.
struct ProposedExperiment {
  std::vector<std::string> varied{};  ///< One or two, each as for --vary.
  std::uint64_t runs = 200;
  std::string measure = "delivered";  ///< To chart first.

  bool operator==(const ProposedExperiment&) const = default;
};

enum class TaskKind : std::uint8_t { text, question, choice, rating, challenge };

/// In the order of the enum.
inline constexpr std::array<std::string_view, 5> task_kind_names{"text", "question", "choice",
                                                                 "rating", "challenge"};

inline constexpr std::array<std::string_view, 6> tab_names{"Now",      "Why",  "PAD",
                                                           "Settings", "Mind", "Team"};

struct Task {
  static constexpr std::size_t max_options = 8;

  TaskKind kind = TaskKind::question;
  std::string text{};
  std::vector<std::string> former_texts{};  ///< Answers to these carry over.
  std::string hint{};
  std::string answer{};

  Recording start;
  std::size_t waiter = 0;  ///< Whom it is about.
  std::string tab{};       ///< To bring to the front; empty for none.
  std::string focus{};     ///< To scroll to there: "rules", "working", or a name as for --set.
  std::optional<ProposedExperiment> experiment{};

  // Each of these counts for one kind alone.
  std::vector<Option> options{};
  bool is_prediction = false;         ///< A choice that is made before the feelings are shown.
  std::vector<std::string> scales{};  ///< To rate; see scale_table().
  std::optional<Challenge> challenge{};

  /// The one with this text, as `cite` gives it, or else one that had it. Null if there is none.
  const Option* option_called(const std::string& cited, const auto& cite) const {
    const auto is_cited = [&](const std::string& words) {
      return !cited.empty() && cite(words) == cited;
    };
    auto found = std::ranges::find_if(options, is_cited, &Option::text);
    if (found == options.end()) {
      found = std::ranges::find_if(options, [&](const Option& option) {
        return std::ranges::any_of(option.former_texts, is_cited);
      });
    }
    return found == options.end() ? nullptr : &*found;
  }

  bool asks_for_prediction() const {
    return kind == TaskKind::rating || (kind == TaskKind::choice && is_prediction);
  }

  bool operator==(const Task&) const = default;
};

struct Lesson {
  static constexpr std::size_t max_tasks = 30;
  static constexpr std::size_t longest_text = 4000;  ///< Bytes of each text that are shown.

  std::string name{};
  std::string aim{};
  std::string theory{};
  std::string reading{};
  bool has_plain_text = false;  ///< Else its texts are Markdown.
  std::vector<Task> tasks{};

  /// A checksum of all that bears on marks, as of when it was read.
  std::string version{};

  bool has_introduction() const { return !aim.empty() || !theory.empty() || !reading.empty(); }

  bool operator==(const Lesson&) const = default;
};

/// For the editor alone: it may lack a name, tasks, goals, options or scales.
struct UnfinishedLesson {
  Lesson lesson;

  bool operator==(const UnfinishedLesson&) const = default;
};

}  // namespace waiter
