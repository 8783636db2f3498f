// The private half of the Python package. robot_waiter/ has the public half, with the help.

#include <nlohmann/json.hpp>

#include "app/python/src/bindings.hpp"
#include "app/python/src/documents.hpp"
#include "sim/formats/scenario_file.hpp"

NB_MODULE(_native, module) {  // NOLINT: the macro is nanobind's.
  using namespace waiter;
  using namespace waiter::python;
  const nb::exception<InputError> error(module, "InputError", PyExc_ValueError);
  const auto listed = [](const Names& names) {
    return std::vector<std::string>(names.begin(), names.end());
  };

  module.def("version", [] { return WAITER_VERSION; });
  module.def("scenario_names", [=] { return listed(built_in_scenario_names()); });
  module.def("mind_names", [=] { return listed(built_in_mind_names()); });
  module.def("is_among", [](const std::string& name, const std::vector<std::string>& names) {
    return find_name(Names(names.begin(), names.end()), name).has_value();
  });
  module.def("names_a_mind", [](const std::string& setting) {
    return find_setting(setting).kind == Setting::Kind::mind;
  });
  module.def("scenario",
             [](const Document& given) { return to_python(to_json(scenario_from(given))); });
  module.def("mind", [](const Document& given) { return to_python(to_json(mind_from(given))); });
  bind_runs(module);
  bind_experiments(module);
}
