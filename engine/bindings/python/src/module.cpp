// The module, and whole engines with their saves.

#include <nanobind/stl/tuple.h>

#include <sstream>

#include "python_engine.hpp"

namespace appraisal::python {
namespace {

void translate(const std::exception_ptr& exception, void* /*payload*/) {
  const auto raise = [](const char* name, auto... arguments) {
    const nb::object type = nb::module_::import_("appraisal.errors").attr(name);
    PyErr_SetObject(type.ptr(), type(arguments...).ptr());
  };
  try {
    std::rethrow_exception(exception);
  } catch (const StaleId& error) {
    raise("StaleIdError", error.what());
  } catch (const LoadError& error) {
    raise("LoadError", text_of(error.what()), to_python(error.cause()));
  } catch (const std::invalid_argument& error) {
    PyErr_SetObject(PyExc_ValueError, text_of(error.what()).ptr());
  }
}

/// Shows the collector the custom functions, which often refer back to their engine.
int traverse(PyObject* self, visitproc visit, void* arg) {
  Py_VISIT(Py_TYPE(self));
  if (nb::inst_ready(self)) {
    Py_VISIT(nb::inst_ptr<PythonEngine>(self)->functions.ptr());
  }
  return 0;
}

nb::bytes save(const PythonEngine& engine) {
  std::ostringstream stream;
  stream.exceptions(std::ios::badbit);  // Or it would hide a lack of memory.
  engine.save(stream);
  const std::string bytes = std::move(stream).str();
  return nb::bytes(bytes.data(), bytes.size());
}

/// From any buffer, such as a bytearray.
std::string bytes_of(nb::handle save) {
  if (PyObject_CheckBuffer(save.ptr()) == 0) {
    refuse_type(save, "a save");
  }
  const nb::bytes bytes(save);
  return {bytes.c_str(), bytes.size()};
}

void load(PythonEngine& engine, const nb::object& save, const DecayFunction& decay,
          const RelationFunction& relations, const nb::object& likelihoods) {
  CustomFunctions functions{.decay = decay, .relations = relations};
  const nb::dict given = likelihoods.is_none() ? nb::dict() : dict_of(likelihoods);
  for (const auto [key, function] : given) {
    auto& place = nb::isinstance<nb::str>(key)
                      ? functions.likelihoods[nb::cast<std::string>(key)]
                      : functions.likelihoods_by_id[from_python<GoalId>(key, "a goal")];
    place = from_python<LikelihoodFunction>(function, "a likelihood");
  }
  std::istringstream stream(bytes_of(save));
  engine.load(stream, functions);

  const nb::dict old = std::exchange(engine.functions, nb::dict());
  engine.keep_settings_functions();
  for (const GoalId goal : engine.goals()) {
    engine.keep(goal, engine.goal(goal).custom_likelihood);
  }
}

using AnyDict = nb::typed<nb::dict, nb::object, nb::object>;

// The save, the functions, keeps_records and a subclass's attributes. A pickle holds this and the
// names of this module and class, so none of them may change.
using State = std::tuple<nb::bytes, AnyDict, bool, AnyDict>;

/// Only a subclass has any.
nb::dict attributes_of(nb::handle engine) {
  return nb::cast<nb::dict>(nb::getattr(engine, "__dict__", nb::dict()));
}

/// With __getstate__ in its place, the two oldest protocols would be refused.
nb::object reduce(nb::pointer_and_handle<PythonEngine> self) {
  const PythonEngine& engine = *self.p;
  return nb::make_tuple(nb::module_::import_("copyreg").attr("__newobj__"),
                        nb::make_tuple(self.h.type()),
                        State{save(engine), dict_of(engine.functions), engine.keeps_records,
                              dict_of(attributes_of(self.h))});
}

void set_state(nb::pointer_and_handle<PythonEngine> self, const State& state) {
  const auto& [bytes, functions, keeps_records, attributes] = state;
  const nb::dict likelihoods = dict_of(functions);
  const nb::object decay = likelihoods.attr("pop")("decay", nb::none());
  const nb::object relations = likelihoods.attr("pop")("relations", nb::none());
  PythonEngine engine;
  engine.keeps_records = keeps_records;
  load(engine, bytes, from_python<DecayFunction>(decay, "decay"),
       from_python<RelationFunction>(relations, "relations"), likelihoods);
  attributes_of(self.h).update(attributes);
  new (self.p) PythonEngine(std::move(engine));
}

void bind_whole(EngineClass& engine) {
  engine
      .def(
          "__init__",
          [](PythonEngine* place, const std::optional<Settings>& settings) {
            (new (place) PythonEngine(settings.value_or(Settings{})))->keep_settings_functions();
          },
          "settings"_a = nb::none())
      .def_prop_rw(
          "settings", [](const PythonEngine& self) { return self.settings(); },
          [](PythonEngine& self, Settings settings) {
            self.set_settings(std::move(settings));
            self.keep_settings_functions();
          },
          "New ones hold from now on; what was felt stays.")
      .def(
          "clear",
          [](PythonEngine& self) {
            self.clear();
            const nb::dict old = std::exchange(self.functions, nb::dict());
            self.keep_settings_functions();
          },
          "Removes all agents, goals and groups, whose ids stay stale. Kinds stay.")
      .def("save", &save,
           "The whole state but for custom functions. It loads on every platform and in every "
           "language.")
      .def("load", &load, "save"_a, nb::kw_only(), "custom_decay"_a = nb::none(),
           "custom_relations"_a = nb::none(), "custom_likelihoods"_a = nb::none(),
           nb::sig("def load(self, save: bytes | bytearray | memoryview, *, "
                   "custom_decay: appraisal.values.DecayFunction | None = None, "
                   "custom_relations: appraisal.values.RelationFunction | None = None, "
                   "custom_likelihoods: collections.abc.Mapping[typing.Any, "
                   "appraisal.values.LikelihoodFunction] | None = None) -> None"),
           "Becomes the engine that was saved, or raises LoadError. Pass the custom functions that "
           "it had, with likelihoods by the goal's id or name.")
      .def("__reduce__", &reduce, nb::sig("def __reduce__(self) -> tuple[typing.Any, ...]"))
      .def("__setstate__", &set_state);
}

}  // namespace
}  // namespace appraisal::python

NB_MODULE(_engine, module) {  // NOLINT: the macro is nanobind's.
  using namespace appraisal;
  using namespace appraisal::python;
  nb::register_exception_translator(translate);

  static std::array slots{PyType_Slot{Py_tp_traverse, reinterpret_cast<void*>(traverse)},
                          PyType_Slot{}};
  EngineClass engine(module, "Engine", nb::type_slots(slots.data()), nb::is_weak_referenceable(),
                     "A bad value or a stale id raises ValueError, and changes nothing. If a "
                     "custom function fails, the agents before that one stay updated. Lists are in "
                     "order of creation. An engine can be copied and pickled.");
  bind_whole(engine);
  bind_agents(engine);
  bind_goals(engine);
  bind_groups(engine);
  bind_events(engine);
  bind_readings(engine);
  bind_morale(engine);

  module.def("instruction_set", &instruction_set,
             R"(With which crowds are read here, such as "AVX2", "NEON" or "none".)");
  module.def("mood_name", &mood_name, "mood"_a,
             R"(ALMA's name for the mood's octant, such as "anxious", or "neutral".)");
  module.def(
      "temperament_of",
      [](double openness, double conscientiousness, double extraversion, double agreeableness,
         double stability) {
        return temperament_of(
            {openness, conscientiousness, extraversion, agreeableness, stability});
      },
      nb::kw_only(), "openness"_a = 0.0, "conscientiousness"_a = 0.0, "extraversion"_a = 0.0,
      "agreeableness"_a = 0.0, "stability"_a = 0.0,
      "From the Big Five, each in -1..1. Stability is the opposite of neuroticism.");
}
