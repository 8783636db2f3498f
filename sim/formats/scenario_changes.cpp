#include "sim/formats/scenario_changes.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/formats/scenario_file.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using Lines = std::vector<std::string>;

// Unlike Json, it finds a key in logarithmic time, and compares objects in any order.
using Tree = nlohmann::json;

constexpr std::string_view start_afresh = "everything = default";
constexpr std::size_t deepest_path = 16;

Tree tree_of(const Scenario& scenario) {
  return Tree::parse(document_text(to_json(scenario, BuiltInMind::embedded)));
}

bool is_plain_key(std::string_view key) {
  return !key.empty() && trimmed(key) == key && printable(key) == key && !parse_whole(key) &&
         key.find_first_of(">=") == std::string_view::npos;
}

/// Whether its parts get lines of their own. A cell does not.
bool is_branch(const Tree& value) {
  if (value.is_array()) {
    return !std::ranges::all_of(value, &Tree::is_number);
  }
  return value.is_object() && !value.empty() &&
         std::ranges::all_of(value.get_ref<const Tree::object_t&>(),
                             [](const auto& member) { return is_plain_key(member.first); });
}

/// With escapes only if it holds a character that could steer a terminal.
std::string on_one_line(const Tree& value) {
  const std::string text = value.dump();
  return printable(text) == text ? text : value.dump(-1, ' ', true);
}

/// `before` is null where there was nothing.
void list_changes(const std::string& path, const Tree& before, const Tree& after, Lines& lines) {
  if (before == after) {
    return;
  }
  const auto below = [&](const auto& key) {
    return fmt::format("{}{}{}", path, path.empty() ? "" : " > ", key);
  };
  if (!is_branch(after)) {
    lines.push_back(path + " = " + (after.is_null() ? "default" : on_one_line(after)));
  } else if (after.is_array()) {
    for (std::size_t item = 0; item < after.size(); ++item) {
      list_changes(below(item + 1), {}, after[item], lines);
    }
  } else {
    const bool was_object = before.is_object() && is_branch(before);
    if (!was_object && before.is_object() && !before.empty()) {
      lines.push_back(path + " = default");
    }
    Tree keys = was_object ? before : Tree::object();
    keys.update(after);
    for (const auto& member : keys.items()) {
      list_changes(below(member.key()), was_object ? before.value(member.key(), Tree()) : Tree(),
                   after.value(member.key(), Tree()), lines);
    }
  }
}

[[noreturn]] void refuse(std::string_view line) {
  throw InputError(fmt::format("the change {} cannot be read", in_quotes(line)));
}

/// The lines of a list come in order, so its first line empties it. `is_new` says that the line
/// before was about something else.
Tree& part_of(Tree& whole, std::string_view key, bool is_new, std::string_view line) {
  const auto number = parse_whole(key);
  if (!number) {
    whole = whole.is_object() ? std::move(whole) : Tree::object();
    return whole[key];
  }
  if (is_new || !whole.is_array()) {
    whole = Tree::array();
  }
  if (*number == 0 || *number > whole.size() + 1) {
    refuse(line);
  }
  return whole[static_cast<std::size_t>(*number - 1)];
}

}  // namespace

Lines changes_between(const Scenario* given, const Scenario& used) {
  Lines lines = given != nullptr ? Lines() : Lines{std::string(start_afresh)};
  list_changes("", given != nullptr ? tree_of(*given) : Tree(), tree_of(used), lines);
  return lines;
}

Scenario with_changes(const Scenario& given, const Lines& changes) {
  if (changes.empty()) {
    return given;
  }
  Tree root = tree_of(given);
  Names last_path;
  for (const std::string_view line : changes) {
    const std::size_t equals = line.find('=');
    const Names path = split(line.substr(0, equals), '>');
    if (equals == std::string_view::npos || path.size() > deepest_path) {
      refuse(line);
    }
    const std::string_view value = trimmed(line.substr(equals + 1));
    const auto shared = std::ranges::mismatch(path, last_path).in1 - path.begin();
    Tree* whole = &root;
    Tree* part = &root;
    for (std::ptrdiff_t depth = 0; const std::string_view key : path) {
      whole = std::exchange(part, &part_of(*part, key, depth++ > shared, line));
    }
    if (line == start_afresh) {
      root = Tree::object();
    } else if (value != "default") {
      JsonNode::parse(value, "the change " + in_quotes(line));  // For its limits and its messages.
      *part = Tree::parse(value, nullptr, true, true);
    } else if (whole->is_object()) {
      whole->erase(path.back());
    }
    last_path = path;
  }
  const std::string text = root.dump(-1, ' ', false, Tree::error_handler_t::replace);
  return read_scenario(JsonNode::parse(text, "the changed scenario"));
}

}  // namespace waiter
