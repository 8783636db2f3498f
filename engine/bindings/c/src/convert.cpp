#include "convert.hpp"

#include <array>
#include <bit>

#include "appraisal/setting_table.hpp"

namespace appraisal::c {
namespace {

static_assert(APPRAISAL_EMOTION_COUNT == number(Emotion::frustration));
static_assert(APPRAISAL_OTHER_SOURCE == number(LikingSource::other));

template <typename Enum>
Enum enumerator(const char* what, std::int32_t value, Enum last,
                const char* allowed = "one of its enumerators") {
  if (value < 0 || value > number(last)) {
    throw std::invalid_argument(std::string(what) + " is " + std::to_string(value) +
                                ", but must be " + allowed);
  }
  return static_cast<Enum>(value);
}

/// A C function with its context. It is a named type so that both can be handed back.
template <typename Function>
struct Callback {
  Function* function = nullptr;
  void* context = nullptr;

  double operator()(double distance, Seconds time) const {
    return function(context, distance, time.count());
  }
  double operator()(const Deed& deed) const {
    return function(context, number(deed.owner), number(deed.cause), deed.liking,
                    deed.desirability);
  }
  double operator()(AgentId owner) const { return function(context, number(owner)); }
};

template <typename Custom, typename Function>
Custom wrap(Function* function, void* context) {
  return function == nullptr ? Custom() : Custom(Callback<Function>{function, context});
}

template <typename Custom, typename Function>
void unwrap(const Custom& custom, Function*& function, void*& context) {
  if (const auto* callback = custom.template target<Callback<Function>>()) {
    function = callback->function;
    context = callback->context;
  }
}

std::optional<Seconds> time_from(const appraisal_optional& time) {
  return time.is_set ? std::optional(Seconds(time.value)) : std::nullopt;
}

appraisal_optional time_to_c(std::optional<Seconds> time) {
  return time ? appraisal_some(time->count()) : appraisal_none();
}

// These two skip the settings that are pointers in C, as each also needs a count or a context.

template <typename T, typename InC>
void setting_from_c(const char* name, T& value, const InC& in_c) {
  if constexpr (std::is_enum_v<T>) {
    value = enumerator(name, in_c, last_choice<T>);
  } else if constexpr (std::is_same_v<T, std::optional<Seconds>>) {
    value = time_from(in_c);
  } else if constexpr (!std::is_pointer_v<InC>) {
    value = T{in_c};
  }
}

template <typename T, typename InC>
void setting_to_c(const T& value, InC& in_c) {
  if constexpr (std::is_enum_v<T>) {
    in_c = number(value);
  } else if constexpr (std::is_same_v<T, Seconds>) {
    in_c = value.count();
  } else if constexpr (std::is_same_v<T, std::optional<Seconds>>) {
    in_c = time_to_c(value);
  } else if constexpr (!std::is_pointer_v<InC>) {
    in_c = value;
  }
}

/// From a definition, or from one that has happened.
Event event_from(const auto& event, EventId id) {
  const appraisal_event_details& details = event.details;
  if (std::ranges::any_of(details.reserved, std::identity{})) {
    throw std::invalid_argument("the reserved part of an event's details must be zeros");
  }
  return {.subject = AgentId{event.subject},
          .desirability = event.desirability,
          .expected = event.expected,
          .cause = anyone(event.cause),
          .kind = event.kind,
          .already_felt = event.already_felt,
          .id = id,
          .probability = from_c(details.probability),
          .sacrifice = from_c(details.sacrifice),
          .intent = from_c(details.intent).value_or(1),
          .chosen = details.chosen,
          .rival = anyone(details.rival),
          .rival_gain = details.rival_gain,
          .time = Seconds(details.time)};
}

/// The bytes in the text's first character, or 0 if that is not well-formed UTF-8.
std::size_t character_size(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(first));
  if (size == 0) {
    return 1;
  }
  if (size == 1 || size > 4 || size > text.size()) {
    return 0;
  }
  std::uint32_t code = first & (0x7FU >> size);
  for (const char next : text.substr(1, size - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if (std::countl_one(byte) != 1) {
      return 0;
    }
    code = (code << 6U) | (byte & 0x3FU);
  }
  constexpr std::array least_code{0x80U, 0x800U, 0x10000U};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= least_code[size - 2] && code <= 0x10FFFF && !is_surrogate ? size : 0;
}

}  // namespace

std::string_view checked_label(const char* name) {
  const std::string_view text = label(name);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t size = character_size(text.substr(at));
    if (size == 0) {
      throw std::invalid_argument("a name must be UTF-8, but this one is not at byte " +
                                  std::to_string(at + 1));
    }
    at += size;
  }
  return text;
}

Emotion emotion_from(appraisal_emotion emotion) {
  return enumerator("emotion", emotion, occ_emotions().back(),
                    "an OCC emotion, or surprise, envy or regret");
}

Gain gain_from(appraisal_gain gain) {
  return enumerator("gain", gain, Gain::apply);
}

Settings from_c(const appraisal_settings& settings) {
  Settings result;
  const auto convert = [](const SettingFacts& setting, auto& value, const auto& in_c) {
    setting_from_c(setting.name, value, in_c);
  };
  for_each_setting(convert, result, settings);
  result.custom_decay = wrap<DecayFunction>(settings.custom_decay, settings.decay_context);
  result.custom_relations =
      wrap<RelationFunction>(settings.custom_relations, settings.relations_context);
  for (const auto& [emotion, seconds] :
       array_at("half_lives", settings.half_lives, settings.half_life_count)) {
    if (!result.half_lives.emplace(emotion_from(emotion), seconds).second) {
      throw std::invalid_argument(std::string(name(emotion_from(emotion))) + " has two half-lives");
    }
  }
  return result;
}

appraisal_settings to_c(const Settings& settings, const appraisal_half_life* half_lives) {
  appraisal_settings result{};
  result.size = sizeof result;
  const auto convert = [](const SettingFacts&, const auto& value, auto& in_c) {
    setting_to_c(value, in_c);
  };
  for_each_setting(convert, settings, result);
  result.half_lives = half_lives;
  result.half_life_count = settings.half_lives.size();
  unwrap(settings.custom_decay, result.custom_decay, result.decay_context);
  unwrap(settings.custom_relations, result.custom_relations, result.relations_context);
  return result;
}

Goal from_c(const appraisal_goal_def& goal) {
  return {.name = std::string(checked_label(goal.name)),
          .utility = goal.utility,
          .kind = enumerator("kind", goal.kind, GoalKind::maintenance),
          .prior = from_c(goal.prior),
          .likelihood_decay = goal.likelihood_decay,
          .likelihood_half_life = time_from(goal.likelihood_half_life),
          .custom_likelihood =
              wrap<LikelihoodFunction>(goal.custom_likelihood, goal.likelihood_context)};
}

appraisal_goal_def to_c(const Goal& goal, const char* name) {
  appraisal_goal_def result = appraisal_default_goal_def();
  result.name = name;
  result.utility = goal.utility;
  result.kind = number(goal.kind);
  result.prior = to_c(goal.prior);
  result.likelihood_decay = goal.likelihood_decay;
  result.likelihood_half_life = time_to_c(goal.likelihood_half_life);
  unwrap(goal.custom_likelihood, result.custom_likelihood, result.likelihood_context);
  return result;
}

Belief from_c(const appraisal_belief_def& belief) {
  return {.likelihood = belief.likelihood,
          .cause = anyone(belief.cause),
          .affects = twins_at<const Effect>("effects", belief.effects, belief.effect_count),
          .incremental = belief.incremental};
}

Event from_c(const appraisal_event_def& event) {
  return event_from(event, EventId{});
}

Event from_c(const appraisal_event& event) {
  return event_from(event, EventId{event.id});
}

appraisal_event to_c(const Event& event) {
  return {.id = number(event.id),
          .subject = number(event.subject),
          .cause = to_c(event.cause),
          .desirability = event.desirability,
          .expected = event.expected,
          .kind = event.kind,
          .already_felt = event.already_felt,
          .details = {.probability = to_c(event.probability),
                      .sacrifice = to_c(event.sacrifice),
                      .intent = appraisal_some(event.intent),
                      .rival = to_c(event.rival),
                      .rival_gain = event.rival_gain,
                      .chosen = event.chosen,
                      .time = event.time.count(),
                      .reserved = {}}};
}

EventKind from_c(const appraisal_kind_def& kind) {
  return {.name = std::string(checked_label(kind.name)),
          .desirability = kind.desirability,
          .lasts = Seconds(kind.lasts),
          .stacks = kind.stacks};
}

appraisal_kind_def to_c(const EventKind& kind, const char* name) {
  return {.size = sizeof(appraisal_kind_def),
          .name = name,
          .desirability = kind.desirability,
          .lasts = kind.lasts.count(),
          .stacks = kind.stacks};
}

MemoryFilter from_c(const appraisal_memory_filter& filter) {
  return {.subject = anyone(filter.subject),
          .cause = anyone(filter.cause),
          .kind = filter.kind == 0 ? std::nullopt : std::optional(filter.kind),
          .emotion = filter.emotion == APPRAISAL_NO_EMOTION
                         ? std::nullopt
                         : std::optional(emotion_from(filter.emotion)),
          .max_age = time_from(filter.max_age),
          .news_to = anyone(filter.news_to)};
}

CustomFunctions from_c(const appraisal_load_def& functions) {
  CustomFunctions result{
      .decay = wrap<DecayFunction>(functions.custom_decay, functions.decay_context),
      .relations = wrap<RelationFunction>(functions.custom_relations, functions.relations_context)};
  for (const appraisal_goal_function& entry :
       array_at("likelihoods", functions.likelihoods, functions.likelihood_count)) {
    LikelihoodFunction& place = entry.goal == 0 ? result.likelihoods[std::string(label(entry.name))]
                                                : result.likelihoods_by_id[GoalId{entry.goal}];
    place = wrap<LikelihoodFunction>(entry.likelihood, entry.context);
  }
  return result;
}

appraisal_memory to_c(const Memory& memory) {
  return {.event = to_c(memory.event),
          .teller = to_c(memory.teller),
          .emotion = to_c(memory.emotion),
          .intensity = memory.intensity,
          .age = memory.age.count(),
          .freshness = memory.freshness};
}

appraisal_morale_reason to_c(const MoraleReason& reason) {
  return {.kind = reason.kind,
          .count = reason.count,
          .subject = to_c(reason.subject),
          .time_left = reason.time_left.count(),
          .value = reason.value};
}

appraisal_liking_reason to_c(const LikingReason& reason) {
  return {number(reason.source), reason.kind, reason.count, reason.value};
}

appraisal_record to_c(const Appraisal& record) {
  return {.agent = number(record.agent),
          .owner = number(record.owner),
          .cause = to_c(record.cause),
          .toward = to_c(record.toward),
          .event = number(record.event),
          .goal = number(record.goal),
          .emotion = number(record.emotion),
          .delta = record.delta,
          .habituation = record.habituation,
          .intensity = record.intensity};
}

void write_emotions(const Emotions& emotions, float* room, std::size_t count) {
  const std::span<const Emotion> known = occ_emotions();
  for (std::size_t i = 0; float& intensity : array_at("the buffer", room, count)) {
    intensity = i < known.size() ? emotions[known[i]] : 0;
    ++i;
  }
}

appraisal_temperament to_c(const Temperament& temperament) {
  return {to_c(temperament.resting_mood), temperament.reactivity};
}

}  // namespace appraisal::c
