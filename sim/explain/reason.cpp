#include "sim/explain/reason.hpp"

#include <fmt/format.h>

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

JsonObject to_json(const Reason& reason) {
  JsonObject object;
  object.text("agent", reason.agent)
      .text("emotion", name(reason.emotion))
      .number("intensity", reason.intensity)
      .text("goal", reason.goal)
      .text("owner", reason.owner)
      .number("delta", reason.delta);
  if (!reason.cause.empty()) {
    object.text("cause", reason.cause);
  }
  if (!reason.toward.empty()) {
    object.text("toward", reason.toward);
  }
  return object;
}

}  // namespace waiter
