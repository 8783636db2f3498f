// Kinds of event, what happens, and time.

#include "python_engine.hpp"

namespace appraisal::python {
namespace {

using Records = std::vector<Appraisal>*;

void define_kind(PythonEngine& engine, KindNumber kind, std::string name, double desirability,
                 Seconds lasts, Stacks stacks) {
  engine.define_kind(static_cast<std::uint32_t>(kind), {checked_name(std::move(name)), desirability,
                                                        lasts, static_cast<int>(stacks)});
}

std::optional<EventKind> kind_of(const PythonEngine& engine, KindNumber kind) {
  return engine.kind(static_cast<std::uint32_t>(kind));
}

Event happen(PythonEngine& engine, AgentId subject, double desirability,
             std::optional<AgentId> cause, const Crowd& witnesses, double expected, KindNumber kind,
             Flag already_felt, std::optional<double> probability, std::optional<double> sacrifice,
             double intent, Flag chosen, std::optional<AgentId> rival, double rival_gain) {
  const Event event{.subject = subject,
                    .desirability = desirability,
                    .expected = expected,
                    .cause = cause,
                    .kind = static_cast<std::uint32_t>(kind),
                    .already_felt = static_cast<bool>(already_felt),
                    .probability = probability,
                    .sacrifice = sacrifice,
                    .intent = intent,
                    .chosen = static_cast<bool>(chosen),
                    .rival = rival,
                    .rival_gain = rival_gain};
  return engine.appraising(
      [&](Records records) { return engine.happen(event, witnesses.ids(), records); });
}

bool tell(PythonEngine& engine, AgentId listener, const Event& event, std::optional<AgentId> teller,
          double credibility) {
  return engine.appraising([&](Records records) {
    return engine.tell(listener, event, {teller, credibility}, records);
  });
}

void appraise(PythonEngine& engine, const nb::object& congruences, double likelihood,
              std::optional<AgentId> agent, std::optional<AgentId> cause,
              const nb::object& witnesses, Flag incremental) {
  std::vector<Effect> effects;
  for (const auto [goal, congruence] : dict_of(congruences)) {
    effects.push_back(
        {from_python<GoalId>(goal, "a goal"), from_python<double>(congruence, "a congruence")});
  }
  const Belief belief{likelihood, cause, effects, static_cast<bool>(incremental)};
  engine.appraising([&](Records records) {
    if (witnesses.is_none()) {
      agent ? engine.appraise(*agent, belief, records) : engine.appraise(belief, records);
    } else {
      const Crowd crowd(witnesses);
      agent ? engine.appraise_witnessed(*agent, belief, crowd.ids(), records)
            : engine.appraise_witnessed(belief, crowd.ids(), records);
    }
  });
}

void feel(PythonEngine& engine, AgentId agent, Emotion emotion, double intensity,
          std::optional<AgentId> toward) {
  engine.appraising(
      [&](Records records) { engine.feel(agent, emotion, intensity, toward, records); });
}

void decay(PythonEngine& engine, Seconds time, std::optional<AgentId> agent) {
  agent ? engine.decay(*agent, time) : engine.decay(time);
}

}  // namespace

void bind_events(EngineClass& engine) {
  engine
      .def("define_kind", &define_kind, "kind"_a, "name"_a = "", nb::kw_only(),
           "desirability"_a = 0.0, "lasts"_a = 0.0, "stacks"_a = 1,
           "Defines a kind of event by your own number for it, from 1, or redefines all of it.\n\n"
           "The desirability, in -1..1, is for events that leave their own at 0. Each weighs on\n"
           "morale for as many seconds as it lasts, and up to `stacks` of them, 1..64, weigh on "
           "one\n"
           "agent at once. A change to those two also holds for events that still weigh.")
      .def("kind", &kind_of, "kind"_a, "None if it has not been defined.")
      .def("find_kind", &Engine::find_kind, "name"_a, "The lowest number of that name.")
      .def("kinds", &Engine::kinds, "Those that have been defined, the lowest first.")
      .def("happen", &happen, "subject"_a, "desirability"_a = 0.0, nb::kw_only(),
           "cause"_a = nb::none(), "witnesses"_a = nb::tuple(), "expected"_a = 0.0, "kind"_a = 0,
           "already_felt"_a = false, "probability"_a = nb::none(), "sacrifice"_a = nb::none(),
           "intent"_a = 1.0, "chosen"_a = false, "rival"_a = nb::none(), "rival_gain"_a = 0.0,
           "A theft, a gift, an insult: only the subject, the witnesses and the cause feel it.\n\n"
           "How good it is for the subject, and what that had expected, are in -1..1. Agents get\n"
           "used to events of one kind, unless it is 0. If already felt, through a belief, the\n"
           "subject only remembers it. A desirability of 0 gives way to the kind's, so\n"
           "happen(ann, kind=MEAL) is enough.\n\n"
           "An outcome of low probability brings surprise. Gratitude follows the cause's\n"
           "sacrifice, and an intent below 1 lessens thanks and blame; all three are in 0..1. A\n"
           "bad outcome that the subject has chosen brings regret, and a rival whose gain, in\n"
           "-1..1, is greater brings envy.")
      .def("tell", &tell, "listener"_a, "event"_a, nb::kw_only(), "teller"_a = nb::none(),
           "credibility"_a = 1.0,
           "Makes the listener a witness, at a credibility in 0..1. Returns whether it was news.")
      .def("appraise", &appraise, "congruences"_a, nb::kw_only(), "likelihood"_a,
           "agent"_a = nb::none(), "cause"_a = nb::none(), "witnesses"_a = nb::none(),
           "incremental"_a = false,
           nb::sig("def appraise(self, congruences: collections.abc.Mapping[int, float], *, "
                   "likelihood: float, "
                   "agent: typing.SupportsIndex | None = None, "
                   "cause: typing.SupportsIndex | None = None, "
                   "witnesses: collections.abc.Iterable[typing.SupportsIndex] | None = None, "
                   "incremental: bool | numpy.bool_ = False) -> None"),
           "Gives a belief to one agent, or to all owners of its goals.\n\n"
           "A goal's congruence runs from ruling it out (-1) to bringing it about (1). The\n"
           "likelihood, in 0..1, is how sure the agent is; at 0, it is sure of the opposite. Only\n"
           "a sure belief of congruence -1 or 1 is an outcome. All who have a\n"
           "relation to an owner look on, unless witnesses are given. An incremental belief adds\n"
           "congruence * likelihood to a goal's likelihood, in place of setting it anew.")
      .def("feel", &feel, "agent"_a, "emotion"_a, "intensity"_a, nb::kw_only(),
           "toward"_a = nb::none(), "Raises an emotion by 0..1 for no reason, as a potion does.")
      .def_prop_rw(
          "keeps_records", [](const PythonEngine& self) { return self.keeps_records; },
          [](PythonEngine& self, Flag keeps) { self.keeps_records = static_cast<bool>(keeps); },
          "False at first.")
      .def_ro("records", &PythonEngine::records,
              "While they are kept: each emotion raised by the latest happen, tell, appraise or "
              "feel.")
      .def("decay", &decay, "seconds"_a, nb::kw_only(), "agent"_a = nb::none(),
           "Lets time pass, for all agents or for one.")
      .def_prop_ro("time", &Engine::time,
                   "All the seconds that have passed for all agents at once.")
      .def("calm", &Engine::calm, "agent"_a,
           "Returns an agent's emotions to their baselines, and clears those in its relations.")
      .def("soothe", &Engine::soothe, "agent"_a, "emotion"_a, "share"_a = 1.0,
           "Likewise for one emotion, by a share in 0..1 of the way.");
}

}  // namespace appraisal::python
