#include "sim/explain/reason.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {

Reason reason_for(const appraisal::Engine& engine, const appraisal::Appraisal& appraisal) {
  return {.agent = engine.name(appraisal.agent),
          .emotion = appraisal.emotion,
          .intensity = appraisal.intensity,
          .goal = engine.goal(appraisal.goal).name,
          .owner = engine.name(appraisal.owner),
          .cause = appraisal.cause ? engine.name(*appraisal.cause) : "",
          .toward = appraisal.toward ? engine.name(*appraisal.toward) : "",
          .delta = appraisal.delta};
}

std::string to_sentence(const Reason& reason) {
  return printable(fmt::format("{} feels {} {:.3f}{}: {} goal \"{}\" became {} likely ({}){}.",
                               reason.agent, name(reason.emotion), reason.intensity,
                               reason.toward.empty() ? "" : " toward " + reason.toward,
                               reason.owner == reason.agent ? "its" : reason.owner + "'s",
                               reason.goal, reason.delta >= 0 ? "more" : "less",
                               signed_decimal(reason.delta, 3),
                               reason.cause.empty() ? "" : ", caused by " + reason.cause));
}

Json to_json(const Reason& reason) {
  Json object{{"agent", reason.agent},         {"emotion", name(reason.emotion)},
              {"intensity", reason.intensity}, {"goal", reason.goal},
              {"owner", reason.owner},         {"delta", reason.delta}};
  if (!reason.cause.empty()) {
    object["cause"] = reason.cause;
  }
  if (!reason.toward.empty()) {
    object["toward"] = reason.toward;
  }
  return object;
}

}  // namespace waiter
