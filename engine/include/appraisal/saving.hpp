#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>

#include "appraisal/definitions.hpp"

namespace appraisal {

/// A save cannot hold functions, so a program attaches its own again when it loads.
/// Those that the saved engine did not use are ignored.
struct CustomFunctions {
  DecayFunction decay{};
  RelationFunction relations{};
  std::map<std::string, LikelihoodFunction, std::less<>> likelihoods{};  ///< By the goal's name.

  /// For goals that share a name or have none. These are looked at first.
  std::map<GoalId, LikelihoodFunction> likelihoods_by_id{};

  /// For any goal that neither of those has, as in a tool that only reads.
  LikelihoodFunction other_likelihoods{};
};

/// Why a save was refused.
class LoadError : public std::runtime_error {
 public:
  enum class Cause : std::uint8_t {
    not_a_save,
    later_version,
    truncated,
    corrupt,
    missing_function
  };

  LoadError(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}

  [[nodiscard]] Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

}  // namespace appraisal
