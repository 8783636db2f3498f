#include "sim/files/json_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "sim/files/input.hpp"
#include "sim/files/output.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

std::string one_to_a_line(std::span<const std::string> parts, char open, char close) {
  if (parts.empty()) {
    return {open, close};
  }
  std::string result{open};
  for (const char letter : fmt::format("\n{}", fmt::join(parts, ",\n"))) {
    result += letter;
    if (letter == '\n') {
      result += "  ";
    }
  }
  return result + '\n' + close;
}

}  // namespace

std::string json_text(std::string_view text) {
  return replace_controls(
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
      [](char32_t control) { return fmt::format("\\u{:04x}", std::uint32_t{control}); });
}

std::string json_list(std::span<const std::string> values) {
  return fmt::format("[{}]", fmt::join(values, ", "));
}

std::string json_tall_list(std::span<const std::string> values) {
  return one_to_a_line(values, '[', ']');
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view value) {
  members_.push_back(json_text(key).append(": ").append(value));
  return *this;
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
  return raw(key, json_text(value));
}

JsonObject& JsonObject::boolean(std::string_view key, bool value) {
  return raw(key, value ? "true" : "false");
}

JsonObject& JsonObject::object(std::string_view key, const JsonObject& value) {
  return raw(key, value.line());
}

JsonObject& JsonObject::number(std::string_view key, double value) {
  return raw(key, decimal(value));
}

JsonObject& JsonObject::numbers(std::span<const NamedValue> values) {
  for (const auto& [name, value] : values) {
    number(name, value);
  }
  return *this;
}

std::string JsonObject::line() const {
  return fmt::format("{{{}}}", fmt::join(members_, ", "));
}

std::string JsonObject::tall() const {
  return one_to_a_line(members_, '{', '}');
}

void save_document(const JsonObject& document, const std::filesystem::path& path) {
  const std::string text = document.tall() + '\n';
  if (text.size() > max_document_bytes) {
    throw InputError(fmt::format("{}: would be larger than the limit of {} MiB", input_name(path),
                                 max_document_bytes / mebibyte));
  }
  replace_file(path, text);
}

}  // namespace waiter
