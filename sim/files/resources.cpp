#include "sim/files/resources.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace waiter {
namespace {

struct Resource {
  std::string_view path;
  std::string_view text;
};

constexpr std::array resources{
#include "resources.inc"
};

}  // namespace

std::string_view resource(std::string_view path) {
  const auto* found = std::ranges::find(resources, path, &Resource::path);
  if (found == resources.end()) {
    throw std::logic_error("no resource is built in as " + std::string(path));
  }
  return found->text;
}

}  // namespace waiter
