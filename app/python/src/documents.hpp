#pragma once

// Scenarios, minds and JSON, to and from Python. The package reads the files, and passes their
// bytes.

#include <map>
#include <optional>
#include <string>
#include <utility>

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "sim/io/json_writer.hpp"
#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter::python {

namespace nb = nanobind;

/// A name for messages, and JSON; or a built-in name, and nothing.
using Document = std::pair<std::string, std::optional<nb::bytes>>;

/// By the label that stands for each in a setting.
using MindDocuments = std::map<std::string, Document>;

Scenario scenario_from(const Document& document);
Mind mind_from(const Document& document);

/// The documents must outlive it.
ChooseMind minds_among(const MindDocuments& documents);

/// Numbers keep every digit.
nb::object to_python(const Json& value);

}  // namespace waiter::python
