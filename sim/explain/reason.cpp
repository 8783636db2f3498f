#include "sim/explain/reason.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

std::string news_of_goal(const Reason& reason) {
  return fmt::format("{} goal \"{}\" became {} likely",
                     reason.owner == reason.agent ? "its" : reason.owner + "'s", reason.goal,
                     reason.delta >= 0 ? "more" : "less");
}

std::string news_of_event(const Reason& reason) {
  std::string what = what_happened(*reason.event, reason.agent);
  if (reason.teller) {
    return fmt::format("it heard{} that {}",
                       reason.teller->empty() ? "" : " from " + *reason.teller, what);
  }
  return reason.owner == reason.agent ? what : "it saw that " + what;
}

std::string grounds(const Reason& reason) {
  if (!reason.event && reason.goal.empty()) {
    return "it was made to";
  }
  return fmt::format(
      "{} ({}){}{}", reason.event ? news_of_event(reason) : news_of_goal(reason),
      signed_decimal(reason.delta, 3), caused_by(reason.cause),
      reason.habituation < 1 ? fmt::format("; habit leaves {:.3f} of it", reason.habituation) : "");
}

}  // namespace

std::string to_sentence(const Reason& reason) {
  return printable(
      fmt::format("{} feels {} {:.3f}{}: {}.", reason.agent, name(reason.emotion), reason.intensity,
                  reason.toward.empty() ? "" : " toward " + reason.toward, grounds(reason)));
}

Json to_json(const Reason& reason) {
  Json object{
      {"agent", reason.agent}, {"emotion", name(reason.emotion)}, {"intensity", reason.intensity}};
  if (reason.event) {
    object.update(to_json(*reason.event));
    object["net"] = reason.delta;
    object["habituation"] = reason.habituation;
    add_if_any(object, "from", reason.teller.value_or(""));
  } else if (!reason.goal.empty()) {
    object["goal"] = reason.goal;
    object["owner"] = reason.owner;
    object["delta"] = reason.delta;
  }
  add_if_any(object, "cause", reason.cause);
  add_if_any(object, "toward", reason.toward);
  return object;
}

}  // namespace waiter
