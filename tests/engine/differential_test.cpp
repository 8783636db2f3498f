// The tuned engine against the plain one, through random lives of a small town.

#include <fmt/format.h>

#include "tests/engine/script.hpp"
#include "tests/plain/plain_engine.hpp"

namespace test {
namespace {

using namespace appraisal;

void add_emotions(Snapshot& into, const std::string& prefix, const plain::Emotions& emotions,
                  std::optional<double> gain = {}) {
  for (const Emotion emotion : occ_emotions()) {
    const double intensity = emotions.contains(emotion) ? emotions.at(emotion) : 0;
    into[prefix + std::string(name(emotion))] =
        gain ? plain::compress(intensity, *gain) : intensity;
  }
}

void add_pad(Snapshot& into, const std::string& prefix, const plain::Pad& pad) {
  for (std::size_t axis = 0; axis < pad.size(); ++axis) {
    into[prefix + "PAD"[axis]] = pad[axis];
  }
}

Snapshot snapshot(const plain::Engine& engine) {
  Snapshot all;
  for (const plain::Agent& agent : engine.agents) {
    const std::string who = agent.name + "/";
    add_emotions(all, who, agent.emotions);
    add_emotions(all, who + "with gain/", agent.emotions, agent.gain);
    add_emotions(all, who + "baseline/", agent.baselines);
    add_pad(all, who + "pad/", engine.pad(agent));
    add_pad(all, who + "pad/with gain/", engine.pad(agent, true));
    if (agent.temperament) {
      add_pad(all, who + "mood/", agent.mood);
    }
    for (const auto& [goal, owned] : agent.goals) {
      all[who + goal + "/utility"] = owned.utility;
      all[who + goal + "/likelihood"] = owned.likelihood.value_or(-1);
    }
    all[who + "retired"] = agent.retired ? 1 : 0;
    for (const plain::Memory& memory : agent.memories) {
      const plain::Event& event = memory.event;
      const std::string what =
          who + memory_key(event.number, event.kind,
                           {event.subject, event.cause.value_or(""), memory.teller.value_or("")},
                           memory.emotion);
      all[what + "desirability"] = event.desirability;
      all[what + "expected"] = event.expected;
      all[what + "intensity"] = memory.intensity;
      all[what + "age"] = memory.age;
      all[what + "freshness"] = engine.freshness(memory);
    }
    for (const auto& [other, relation] : agent.relations) {
      all[who + other + "/liking"] = relation.liking;
      add_emotions(all, who + other + "/", relation.emotions);
    }
  }
  return all;
}

Settings any_settings_with_functions() {
  Settings settings = any_settings();
  if (pick(0, 4) == 0) {
    settings.custom_decay = [](double distance, Seconds time) {
      return distance / (1 + time.count());
    };
  }
  if (pick(0, 4) == 0) {
    settings.custom_relations = [](const Deed& deed) {
      return (deed.liking - deed.desirability) / 2;
    };
  }
  return settings;
}

/// Does each thing to both engines.
class Twins {
 public:
  Twins() : tuned_(any_settings_with_functions()), plain_{.settings = tuned_.settings()} {
    for (const char* name : {"food", "gold", "war"}) {
      Goal goal = any_goal(name);
      if (pick(0, 5) == 0) {
        goal.custom_likelihood = [this](AgentId) { return weather_; };
      }
      tuned_.create_goal(goal);
      plain_.goals[name] = goal;
    }
  }

  void do_something() {
    const std::string name = someone();
    if (plain_.agent(name).retired) {
      toss() ? remove(name) : happen(name);
      return;
    }
    switch (pick(0, 24)) {
      case 0: remove(name); break;
      case 1:
      case 2:
      case 3: change_goal(name); break;
      case 4:
      case 5:
      case 6: change_relation(name, someone()); break;
      case 7: change_character(name); break;
      case 8:
      case 9: pass_time(name); break;
      case 10:
      case 11:
      case 12:
      case 13: happen(name); break;
      case 14:
      case 15:
      case 16: tell(someone()); break;
      case 17: feel(name, someone()); break;
      case 18:
        tuned_.retire(id(name));
        plain_.retire(name);
        break;
      default: believe(name);
    }
  }

  std::string disagreement() const {
    return difference(test::snapshot(tuned_), snapshot(plain_), 1e-4);
  }

 private:
  AgentId id(const std::string& name) const { return *tuned_.find_agent(name); }

  std::string someone() {
    std::string name = fmt::format("a{}", pick(0, 4));
    tuned_.create_agent(name);
    plain_.agent(name);
    return name;
  }

  std::optional<std::string> someone_or_no_one() {
    return toss() ? std::optional(someone()) : std::nullopt;
  }

  std::optional<AgentId> id(const std::optional<std::string>& name) const {
    return name ? tuned_.find_agent(*name) : std::nullopt;
  }

  /// Some may be there twice.
  std::pair<std::vector<std::string>, std::vector<AgentId>> some_witnesses() {
    std::vector<std::string> names;
    std::vector<AgentId> ids;
    for (int count = pick(0, 3); count > 0; --count) {
      ids.push_back(id(names.emplace_back(someone())));
    }
    return {names, ids};
  }

  /// Its name will be another's, so the plain events that were kept must lose it.
  void remove(const std::string& name) {
    tuned_.remove_agent(id(name));
    plain_.remove_agent(name);
    for (auto& [tuned, plain] : kept_) {
      if (plain && plain->subject == name) {
        plain.reset();
      } else if (plain && plain->cause == name) {
        plain->cause.reset();
      }
    }
  }

  void happen(const std::string& name) {
    const auto cause = someone_or_no_one();
    const auto [names, ids] = some_witnesses();
    const Event event = tuned_.happen(any_parts(id(name), id(cause)), ids);
    kept_.emplace_back(event, plain_.happen({name, event.desirability, event.expected, cause,
                                             event.kind, event.already_felt},
                                            names));
  }

  void tell(const std::string& listener) {
    if (kept_.empty()) {
      return;
    }
    const int count = static_cast<int>(kept_.size());
    const auto& [tuned, plain] =
        kept_[static_cast<std::size_t>(pick(std::max(0, count - 4), count - 1))];
    const auto teller = someone_or_no_one();
    const double credibility = eighths(0, 1);
    const bool was_news = tuned_.tell(id(listener), tuned, {id(teller), credibility});
    const bool is_news = plain && plain_.tell(listener, *plain, credibility, teller);
    RC_ASSERT(was_news == is_news);
  }

  void feel(const std::string& name, const std::string& other) {
    plain::Agent& agent = plain_.agent(name);
    const double intensity = pick(1, 8) / 8.0;
    if (name == other) {
      const Emotion emotion = any_emotion();
      tuned_.feel(id(name), emotion, intensity);
      plain::feel(agent, emotion, intensity);
    } else {
      tuned_.feel(id(name), Emotion::pity, intensity, id(other));
      plain::feel(agent, Emotion::pity, intensity, &agent.relations[other]);
    }
  }

  void change_goal(const std::string& name) {
    const GoalId goal = *rc::gen::elementOf(tuned_.goals());
    const Goal definition = tuned_.goal(goal);
    auto& goals = plain_.agent(name).goals;
    tuned_.add_goal(id(name), goal);
    auto& owned =
        goals.try_emplace(definition.name, plain::OwnedGoal{definition.utility, definition.prior})
            .first->second;
    if (const int what = pick(0, 5); what == 0) {
      tuned_.remove_goal(id(name), goal);
      goals.erase(definition.name);
    } else if (what == 1) {
      tuned_.set_utility(id(name), goal, owned.utility = eighths(-1, 1));
    } else if (what == 2) {
      owned.likelihood = toss() ? std::optional(eighths(0, 1)) : std::nullopt;
      tuned_.set_likelihood(id(name), goal, owned.likelihood);
    }
  }

  void change_relation(const std::string& from, const std::string& to) {
    auto& relations = plain_.agent(from).relations;
    const double value = eighths(-1, 1);
    if (from == to || pick(0, 4) == 0) {
      tuned_.remove_relation(id(from), id(to));
      relations.erase(to);
    } else if (toss()) {
      tuned_.set_liking(id(from), id(to), relations[to].liking = value);
    } else {
      tuned_.add_liking(id(from), id(to), value);
      relations[to].liking = std::clamp(relations[to].liking + value, -1.0, 1.0);
    }
  }

  void change_character(const std::string& name) {
    plain::Agent& agent = plain_.agent(name);
    if (const int what = pick(0, 2); what == 0) {
      tuned_.set_gain(id(name), agent.gain = pick(1, 40) / 2.0);
    } else if (what == 1) {
      agent.temperament = temperament_of(any_personality());
      agent.mood = plain::to_array(agent.temperament->resting_mood);
      tuned_.set_temperament(id(name), agent.temperament);
    } else {
      const Emotion emotion = any_emotion();
      tuned_.set_baseline(id(name), emotion, agent.baselines[emotion] = pick(1, 8) / 8.0);
      agent.emotions.try_emplace(emotion, agent.baselines[emotion]);
    }
  }

  void pass_time(const std::string& name) {
    const double seconds = pick(0, 3000) / 1000.0;
    weather_ = eighths(0, 1);
    if (toss()) {
      tuned_.decay(Seconds(seconds));
      plain_.decay(seconds);
    } else {
      tuned_.decay(id(name), Seconds(seconds));
      plain_.decay(plain_.agent(name), seconds);
    }
  }

  void believe(const std::string& name) {
    plain::Belief told{.likelihood = eighths(0, 1), .incremental = pick(0, 3) == 0};
    std::vector<Effect> effects;
    for (int count = pick(1, 2); count > 0; --count) {
      effects.push_back({*rc::gen::elementOf(tuned_.goals()), eighths(-1, 1)});
      told.affects.emplace_back(tuned_.goal(effects.back().goal).name, effects.back().congruence);
    }
    Belief belief{
        .likelihood = told.likelihood, .affects = effects, .incremental = told.incremental};
    if (toss()) {
      belief.effect = effects.back();
      belief.affects = belief.affects.first(effects.size() - 1);
    }
    told.cause = someone_or_no_one();
    belief.cause = id(told.cause);
    const bool to_all = toss();
    if (toss()) {
      to_all ? tuned_.appraise(belief) : tuned_.appraise(id(name), belief);
    } else {
      const auto [names, ids] = some_witnesses();
      told.witnesses = names;
      to_all ? tuned_.appraise_witnessed(belief, ids)
             : tuned_.appraise_witnessed(id(name), belief, ids);
    }
    plain_.appraise(told, to_all ? std::nullopt : std::optional(name));
  }

  Engine tuned_;
  plain::Engine plain_;
  std::vector<std::pair<Event, std::optional<plain::Event>>> kept_;
  double weather_ = 0.5;
};

TEST(Differential, TheTunedEngineFeelsWhatThePlainOneDoes) {
  check([] {
    Twins twins;
    for (int step = 1; step <= 200; ++step) {
      twins.do_something();
      if (step % 25 == 0) {
        RC_ASSERT(twins.disagreement() == std::string());
      }
    }
  });
}

}  // namespace
}  // namespace test
