#include "checks.hpp"

#include <cmath>
#include <limits>
#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>

#include "emotion_table.hpp"

namespace appraisal::detail {
namespace {

/// With the fewest decimals that read back as the same number, or empty if it takes too many.
std::string exact_text(double value, std::ios::fmtflags notation) {
  for (int decimals = 0; decimals <= 2 * std::numeric_limits<double>::max_digits10; ++decimals) {
    std::stringstream text;
    text.imbue(std::locale::classic());
    text.setf(notation, std::ios::floatfield);
    text.precision(decimals);
    text << value;
    double read = 0;
    // An overflow fails, and may still give the greatest number. In libc++ a denormal fails too.
    if ((text >> read || std::abs(read) < 1) && ordinal(read) == ordinal(value)) {
      return text.str();
    }
  }
  return {};
}

/// As std::to_chars would give it, which iOS lacks for floats before 16.3.
std::string shortest_text(double value) {
  if (std::isnan(value)) {
    return "nan";  // Its sign means nothing, and differs by language and processor.
  }
  if (std::isinf(value)) {
    return value < 0 ? "-inf" : "inf";
  }
  const std::string scientific = exact_text(value, std::ios::scientific);
  const std::string fixed = exact_text(value, std::ios::fixed);
  return !fixed.empty() && fixed.size() <= scientific.size() ? fixed : scientific;
}

}  // namespace

void refuse_value(std::string_view what, double value, std::string_view allowed) {
  throw std::invalid_argument(std::string(what) + " is " + shortest_text(value) + ", but must be " +
                              std::string(allowed));
}

void check_room(std::string_view call, std::size_t agents, std::size_t room) {
  if (agents != room) {
    throw std::invalid_argument(std::string(call) + " has " + std::to_string(agents) +
                                " agents, but room for " + std::to_string(room));
  }
}

void check_held(std::string_view what, Emotion emotion) {
  if (index(emotion) >= held_count) {
    throw std::invalid_argument(std::string(what) +
                                " needs an OCC emotion, or surprise, envy or regret");
  }
}

void check_social(Emotion emotion) {
  if (is_social(emotion)) {
    return;
  }
  std::string message = std::string(name(emotion)) + " is not felt toward someone; ";
  for (const Emotion social : social_emotions) {
    if (social != social_emotions.front()) {
      message += social == social_emotions.back() ? " and " : ", ";
    }
    message += name(social);
  }
  throw std::invalid_argument(message + " are");
}

}  // namespace appraisal::detail
