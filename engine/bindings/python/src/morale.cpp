// Morale, its reasons and its levels.

#include "python_engine.hpp"

namespace appraisal::python {
namespace {

Array<float> read_morale(const PythonEngine& engine, const Crowd& crowd, const nb::object& out) {
  const Array<float> morales(nb::make_tuple(crowd.ids().size()), out);
  engine.read_morale(crowd.ids(), morales.items());
  return morales;
}

std::vector<MoraleCrossing> read_morale_crossings(PythonEngine& engine) {
  return drain(engine, &Engine::read_morale_crossings);
}

}  // namespace

void bind_morale(EngineClass& engine) {
  engine
      .def("morale", &Engine::morale, "agent"_a,
           "-1..1: what has befallen it and those whom it likes, for as long as each kind lasts.")
      .def("morale_reasons", &Engine::morale_reasons, "agent"_a,
           "They add up to the morale. The greatest is first.")
      .def("read_morale", &read_morale, "agents"_a, nb::kw_only(), "out"_a = nb::none(),
           "The morale of each. It can fill a float32 array of yours.")
      .def(
          "set_morale_levels", &Engine::set_morale_levels, "levels"_a,
          "For all agents: up to 16 levels in -1..1, each above the last. There are none at first.")
      .def("morale_levels", &Engine::morale_levels)
      .def("read_morale_crossings", &read_morale_crossings,
           "Those whose morale is in another band than when they were last reported.");
}

}  // namespace appraisal::python
