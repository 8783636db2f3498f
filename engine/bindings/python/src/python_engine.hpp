#pragma once

#include "arrays.hpp"

namespace appraisal::python {

using namespace nb::literals;

/// An engine with what it needs beside it in Python.
struct PythonEngine : Engine {
  using Engine::Engine;

  /// Keeps alive what the engine has borrowed: "decay", "relations", and likelihoods by goal id.
  nb::dict functions;

  bool keeps_records = false;
  std::vector<Appraisal> records;

  template <typename Key, typename Function>
  void keep(Key key, const Function& function) {
    if (function) {
      functions[nb::cast(key)] = to_python(function);
    } else {
      functions.attr("pop")(key, nb::none());
    }
  }

  void keep_settings_functions() {
    // Both are held first, as one may have taken the other's place.
    const auto held = nb::make_tuple(settings().custom_decay, settings().custom_relations);
    keep("decay", settings().custom_decay);
    keep("relations", settings().custom_relations);
  }

  /// For a call that can raise emotions. The work is given where to record them, or null.
  template <typename Work>
  auto appraising(const Work& work) {
    // Not `records` itself: a custom function may read or try to change the engine meanwhile.
    std::vector<Appraisal> raised;
    struct Publish {
      std::vector<Appraisal>& from;
      std::vector<Appraisal>& to;
      int exceptions = std::uncaught_exceptions();
      ~Publish() {
        if (const bool refused = std::uncaught_exceptions() > exceptions && from.empty();
            !refused) {
          to = std::move(from);
        }
      }
    };
    const Publish publish{raised, records};
    return work(keeps_records ? &raised : nullptr);
  }
};

/// All that waits for a call such as Engine::read_changes, which fills the room that it is given.
template <typename Report>
std::vector<Report> drain(Engine& engine, std::span<Report> (Engine::*read)(std::span<Report>)) {
  std::vector<Report> reports;
  std::array<Report, 256> room;
  for (bool more = true; more;) {
    const std::span some = (engine.*read)(room);
    reports.insert(reports.end(), some.begin(), some.end());
    more = some.size() == room.size();
  }
  return reports;
}

using EngineClass = nb::class_<PythonEngine>;

void bind_agents(EngineClass& engine);
void bind_goals(EngineClass& engine);
void bind_groups(EngineClass& engine);
void bind_events(EngineClass& engine);
void bind_readings(EngineClass& engine);
void bind_morale(EngineClass& engine);

}  // namespace appraisal::python
