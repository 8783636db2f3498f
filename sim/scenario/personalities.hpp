#pragma once

#include <array>
#include <string_view>

#include "appraisal/temperament.hpp"

namespace waiter {

struct Trait {
  std::string_view name;
  double appraisal::Personality::*value;
  std::string_view meaning;
};

inline constexpr std::array<Trait, 5> traits{{
    {"openness", &appraisal::Personality::openness, "From set in its ways to curious"},
    {"conscientiousness", &appraisal::Personality::conscientiousness, "From careless to diligent"},
    {"extraversion", &appraisal::Personality::extraversion, "From reserved to outgoing"},
    {"agreeableness", &appraisal::Personality::agreeableness, "From quarrelsome to kind"},
    {"stability", &appraisal::Personality::stability, "From easily upset to calm"},
}};

}  // namespace waiter
