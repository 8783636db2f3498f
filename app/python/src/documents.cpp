#include "app/python/src/documents.hpp"

#include <nlohmann/json.hpp>

#include "sim/formats/scenario_file.hpp"

namespace waiter::python {
namespace {

JsonNode parse(const Document& document) {
  const auto& [name, bytes] = document;
  if (bytes->size() > max_document_bytes) {
    throw InputError(printable(name) + ": is longer than the limit of 16 MiB");
  }
  return JsonNode::parse({bytes->c_str(), bytes->size()}, printable(name));
}

void require_built_in(const std::string& name, const Names& names) {
  if (!find_name(names, name)) {
    throw InputError(printable(name) + ": no such file, and not the built-in " +
                     alternatives(names));
  }
}

}  // namespace

Scenario scenario_from(const Document& document) {
  if (document.second) {
    return read_scenario(parse(document));
  }
  require_built_in(document.first, built_in_scenario_names());
  return built_in_scenario(document.first);
}

Mind mind_from(const Document& document) {
  if (document.second) {
    return read_mind_file(parse(document), "");
  }
  require_built_in(document.first, built_in_mind_names());
  return built_in_mind(document.first);
}

ChooseMind minds_among(const MindDocuments& documents) {
  return [&documents](std::string_view text) {
    const std::string label(text);
    return ChosenMind{label, mind_from(documents.at(label))};
  };
}

nb::object to_python(const Json& value) {
  if (value.is_object()) {
    nb::dict members;
    for (const auto& [key, member] : value.items()) {
      members[nb::cast(key)] = to_python(member);
    }
    return members;
  }
  if (value.is_array()) {
    nb::list items;
    for (const Json& item : value) {
      items.append(to_python(item));
    }
    return items;
  }
  switch (value.type()) {
    case Json::value_t::string: return nb::cast(value.get_ref<const std::string&>());
    case Json::value_t::boolean: return nb::cast(value.get<bool>());
    case Json::value_t::number_integer: return nb::cast(value.get<std::int64_t>());
    case Json::value_t::number_unsigned: return nb::cast(value.get<std::uint64_t>());
    case Json::value_t::number_float: return nb::cast(value.get<double>());
    default: return nb::none();
  }
}

}  // namespace waiter::python
