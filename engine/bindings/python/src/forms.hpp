#pragma once

// The form that each of the engine's types takes in appraisal/values.py: a record with named
// fields, one of some words, or a function.

#include <nanobind/nanobind.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <tuple>
#include <vector>

#include "appraisal/engine.hpp"
#include "appraisal/setting_table.hpp"

namespace appraisal::python {

namespace nb = nanobind;

/// The enums of the settings have their words in the table of settings.
template <typename T>
struct Form : Choices<T> {};

template <typename Record, typename Member>
struct Field {
  const char* name;
  Member Record::*member;
};

template <typename Record, typename Member>
Field(const char*, Member Record::*) -> Field<Record, Member>;

template <>
struct Form<Pad> {
  static constexpr auto type = nb::detail::const_name("Pad");
  static constexpr std::tuple fields{Field{"pleasure", &Pad::pleasure},
                                     Field{"arousal", &Pad::arousal},
                                     Field{"dominance", &Pad::dominance}};
};

/// Its fields are the rows of the table of settings.
template <>
struct Form<Settings> {
  static constexpr auto type = nb::detail::const_name("Settings");
};

template <>
struct Form<Goal> {
  static constexpr auto type = nb::detail::const_name("Goal");
  static constexpr std::tuple fields{Field{"name", &Goal::name},
                                     Field{"utility", &Goal::utility},
                                     Field{"kind", &Goal::kind},
                                     Field{"prior", &Goal::prior},
                                     Field{"likelihood_decay", &Goal::likelihood_decay},
                                     Field{"likelihood_half_life", &Goal::likelihood_half_life},
                                     Field{"custom_likelihood", &Goal::custom_likelihood}};
};

template <>
struct Form<Temperament> {
  static constexpr auto type = nb::detail::const_name("Temperament");
  static constexpr std::tuple fields{Field{"resting_mood", &Temperament::resting_mood},
                                     Field{"reactivity", &Temperament::reactivity}};
};

template <>
struct Form<EventKind> {
  static constexpr auto type = nb::detail::const_name("EventKind");
  static constexpr std::tuple fields{
      Field{"name", &EventKind::name}, Field{"desirability", &EventKind::desirability},
      Field{"lasts", &EventKind::lasts}, Field{"stacks", &EventKind::stacks}};
};

template <>
struct Form<Event> {
  static constexpr auto type = nb::detail::const_name("Event");
  static constexpr std::tuple fields{Field{"id", &Event::id},
                                     Field{"subject", &Event::subject},
                                     Field{"desirability", &Event::desirability},
                                     Field{"expected", &Event::expected},
                                     Field{"cause", &Event::cause},
                                     Field{"kind", &Event::kind},
                                     Field{"already_felt", &Event::already_felt},
                                     Field{"probability", &Event::probability},
                                     Field{"sacrifice", &Event::sacrifice},
                                     Field{"intent", &Event::intent},
                                     Field{"chosen", &Event::chosen},
                                     Field{"rival", &Event::rival},
                                     Field{"rival_gain", &Event::rival_gain},
                                     Field{"time", &Event::time}};
};

template <>
struct Form<Memory> {
  static constexpr auto type = nb::detail::const_name("Memory");
  static constexpr std::tuple fields{
      Field{"event", &Memory::event},     Field{"teller", &Memory::teller},
      Field{"emotion", &Memory::emotion}, Field{"intensity", &Memory::intensity},
      Field{"age", &Memory::age},         Field{"freshness", &Memory::freshness}};
};

template <>
struct Form<MoraleReason> {
  static constexpr auto type = nb::detail::const_name("MoraleReason");
  static constexpr std::tuple fields{
      Field{"kind", &MoraleReason::kind}, Field{"subject", &MoraleReason::subject},
      Field{"count", &MoraleReason::count}, Field{"value", &MoraleReason::value},
      Field{"time_left", &MoraleReason::time_left}};
};

template <>
struct Form<MoraleCrossing> {
  static constexpr auto type = nb::detail::const_name("MoraleCrossing");
  static constexpr std::tuple fields{
      Field{"agent", &MoraleCrossing::agent}, Field{"user_data", &MoraleCrossing::user_data},
      Field{"morale", &MoraleCrossing::morale}, Field{"band", &MoraleCrossing::band},
      Field{"previous_band", &MoraleCrossing::previous_band}};
};

template <>
struct Form<LikingReason> {
  static constexpr auto type = nb::detail::const_name("LikingReason");
  static constexpr std::tuple fields{
      Field{"source", &LikingReason::source}, Field{"kind", &LikingReason::kind},
      Field{"count", &LikingReason::count}, Field{"value", &LikingReason::value}};
};

template <>
struct Form<Appraisal> {
  static constexpr auto type = nb::detail::const_name("Record");
  static constexpr std::tuple fields{
      Field{"agent", &Appraisal::agent},         Field{"emotion", &Appraisal::emotion},
      Field{"intensity", &Appraisal::intensity}, Field{"owner", &Appraisal::owner},
      Field{"cause", &Appraisal::cause},         Field{"toward", &Appraisal::toward},
      Field{"goal", &Appraisal::goal},           Field{"event", &Appraisal::event},
      Field{"delta", &Appraisal::delta},         Field{"habituation", &Appraisal::habituation}};
};

// Words are in the order of their enumerators.

template <>
struct Form<Emotion> {
  static constexpr auto type = nb::detail::const_name("Emotion");
  static constexpr const char* noun = "an emotion of the OCC engine";
  static inline const auto words = [] {
    std::vector<std::string_view> names(occ_emotions().size());
    std::ranges::transform(occ_emotions(), names.begin(), [](Emotion one) { return name(one); });
    return names;
  }();
};

template <>
struct Form<GoalKind> {
  static constexpr auto type = nb::detail::const_name("GoalKind");
  static constexpr const char* noun = "a kind of goal";
  static constexpr std::array words{"achievement", "maintenance"};
};

template <>
struct Form<LikingSource> {
  static constexpr const char* noun = "a source of liking";
  static constexpr std::array words{"events", "groups", "other"};
};

template <>
struct Form<LoadError::Cause> {
  static constexpr std::array words{"not_a_save", "later_version", "truncated", "corrupt",
                                    "missing_function"};
};

template <>
struct Form<DecayFunction> {
  static constexpr auto type = nb::detail::const_name("DecayFunction");
};

template <>
struct Form<RelationFunction> {
  static constexpr auto type = nb::detail::const_name("RelationFunction");
};

template <>
struct Form<LikelihoodFunction> {
  static constexpr auto type = nb::detail::const_name("LikelihoodFunction");
};

}  // namespace appraisal::python
