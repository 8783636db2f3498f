#pragma once

#include <string>

#include "appraisal/engine.hpp"
#include "sim/files/json_writer.hpp"

namespace waiter {

/// An Appraisal with names for ids.
struct Reason {
  std::string agent;
  appraisal::Emotion emotion;
  double intensity;
  std::string goal;
  std::string owner;
  std::string cause;   ///< Empty if there is none.
  std::string toward;  ///< Likewise.
  double delta;
};

Reason reason_for(const appraisal::Engine& engine, const appraisal::Appraisal& appraisal);

/// `smith feels anger 0.9 toward bandit: its goal "be robbed" became more likely (+0.900), caused
/// by bandit.`
std::string to_sentence(const Reason& reason);

Json to_json(const Reason& reason);

}  // namespace waiter
