// What agents feel, one at a time and in crowds.

#include <nanobind/stl/tuple.h>

#include <limits>

#include "python_engine.hpp"

namespace appraisal::python {
namespace {

using Floats = Array<float>;

std::optional<Memory> strongest_memory(const PythonEngine& engine, AgentId agent,
                                       std::optional<AgentId> subject, std::optional<AgentId> cause,
                                       std::optional<KindNumber> kind,
                                       std::optional<Emotion> emotion,
                                       std::optional<Seconds> max_age,
                                       std::optional<AgentId> news_to) {
  const auto number = kind ? std::optional(static_cast<std::uint32_t>(*kind)) : std::nullopt;
  return engine.strongest_memory(agent, {subject, cause, number, emotion, max_age, news_to});
}

Floats read_pad(const PythonEngine& engine, const Crowd& crowd, Gain gain, const nb::object& out) {
  const Floats pads(nb::make_tuple(crowd.ids().size(), 3), out);
  engine.read_pad(crowd.ids(), pads.items<Pad>(), gain);
  return pads;
}

Floats read_mood(const PythonEngine& engine, const Crowd& crowd) {
  constexpr float none = std::numeric_limits<float>::quiet_NaN();
  const Floats moods(nb::make_tuple(crowd.ids().size(), 3));
  std::ranges::transform(crowd.ids(), moods.items<Pad>().begin(), [&](AgentId agent) {
    return engine.mood(agent).value_or(Pad{none, none, none});
  });
  return moods;
}

Floats read_emotions(const PythonEngine& engine, const Crowd& crowd, Gain gain) {
  const Floats table(nb::make_tuple(crowd.ids().size(), occ_emotions().size()));
  auto cell = table.items().begin();
  for (const AgentId agent : crowd.ids()) {
    const Emotions felt = engine.emotions(agent, gain);
    cell = std::ranges::transform(occ_emotions(), cell, [&](Emotion one) { return felt[one]; }).out;
  }
  return table;
}

std::tuple<nb::object, Floats> read_strongest(const PythonEngine& engine, const Crowd& crowd,
                                              float threshold) {
  std::vector<Strongest> strongest(crowd.ids().size());
  engine.read_strongest(crowd.ids(), strongest, threshold);
  const Array<std::int64_t> indexes(nb::make_tuple(strongest.size()));
  const Floats intensities(nb::make_tuple(strongest.size()));
  std::ranges::transform(strongest, indexes.items().begin(), [](const Strongest& one) {
    return one.emotion ? static_cast<std::int64_t>(*one.emotion) : -1;
  });
  std::ranges::transform(strongest, intensities.items().begin(), &Strongest::intensity);
  const nb::object words = nb::module_::import_("numpy").attr("append")(
      nb::module_::import_("appraisal.values").attr("EMOTIONS"), "");
  return {words[indexes.object()], intensities};
}

std::tuple<Array<IdInArray>, Array<std::uint64_t>, Floats> read_changes(PythonEngine& engine) {
  const std::vector<PadChange> changes = drain(engine, &Engine::read_changes);
  const Array<IdInArray> agents(nb::make_tuple(changes.size()));
  const Array<std::uint64_t> user_data(nb::make_tuple(changes.size()));
  const Floats pads(nb::make_tuple(changes.size(), 3));
  std::ranges::transform(changes, agents.items<AgentId>().begin(), &PadChange::agent);
  std::ranges::transform(changes, user_data.items().begin(), &PadChange::user_data);
  std::ranges::transform(changes, pads.items<Pad>().begin(), &PadChange::pad);
  return {agents, user_data, pads};
}

void watch(PythonEngine& engine, const Crowd& crowd, double tolerance, Gain gain) {
  engine.watch(crowd.ids(), tolerance, gain);
}

void unwatch(PythonEngine& engine, const Crowd& crowd) {
  engine.unwatch(crowd.ids());
}

}  // namespace

void bind_readings(EngineClass& engine) {
  const auto use_gain = "use_gain"_a = false;
  engine
      .def("emotions", &Engine::emotions, "agent"_a, nb::kw_only(), use_gain,
           "Those that are present, each in 0..1.")
      .def("emotions_toward", &Engine::emotions_toward, "agent"_a, "toward"_a)
      .def("target_of", &Engine::target_of, "agent"_a, "emotion"_a,
           "Toward whom the agent feels this most, if toward anyone.")
      .def("memories", &Engine::memories, "agent"_a,
           "The strongest first, by intensity times freshness.")
      .def(
          "strongest_memory", &strongest_memory, "agent"_a, nb::kw_only(), "subject"_a = nb::none(),
          "cause"_a = nb::none(), "kind"_a = nb::none(), "emotion"_a = nb::none(),
          "max_age"_a = nb::none(), "news_to"_a = nb::none(),
          "The first of its memories that fits all that is given, if any does.\n\n"
          "The emotion is the strongest that it raised. It is news to one who was no party to it,\n"
          "and has not heard of it.")
      .def("pad", &Engine::pad, "agent"_a, nb::kw_only(), use_gain)
      .def("mood", &Engine::mood, "agent"_a, "None for an agent with no temperament.")
      .def("read_pad", &read_pad, "agents"_a, nb::kw_only(), use_gain, "out"_a = nb::none(),
           "A row of pleasure, arousal and dominance for each, within 1e-5. It can fill a float32 "
           "array of yours.")
      .def("read_mood", &read_mood, "agents"_a,
           "A row for each; NaN for an agent with no temperament.")
      .def("read_emotions", &read_emotions, "agents"_a, nb::kw_only(), use_gain,
           "A row for each, with a column for each of EMOTIONS.")
      .def(
          "read_strongest", &read_strongest, "agents"_a, nb::kw_only(), "threshold"_a = 0.0,
          nb::sig(
              "def read_strongest(self, agents: collections.abc.Iterable[typing.SupportsIndex], *, "
              "threshold: float = 0.0) -> tuple[numpy.typing.NDArray[numpy.str_], "
              "numpy.typing.NDArray[numpy.float32]]"),
          R"(Emotions and their intensities; "" and 0 where none is above the threshold.)")
      .def("watch", &watch, "agents"_a, "tolerance"_a, nb::kw_only(), use_gain,
           "Has read_changes report each once, and then whenever an axis of its PAD is further "
           "than the tolerance, in 0.0001..2, from what was last reported.")
      .def("unwatch", &unwatch, "agents"_a)
      .def("read_changes", &read_changes, "The agents, their user data, and their new PAD.");
}

}  // namespace appraisal::python
