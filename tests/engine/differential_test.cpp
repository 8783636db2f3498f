// The tuned engine against the plain one, through random lives of a small town.

#include <algorithm>

#include "tests/engine/plain_snapshot.hpp"

namespace test {
namespace {

using namespace appraisal;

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
    start_level();
  }

  void do_something() {
    const std::string name = someone();
    read_changes();
    if (plain_.agent(name).retired) {
      toss() ? remove(name) : happen(name);
      return;
    }
    switch (pick(0, 33)) {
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
      case 19:
      case 20:
      case 21: keep_house(name); break;
      case 22:
      case 23:
      case 24:
      case 25: change_group(name); break;
      case 26: define_kind(); break;
      case 27: soothe(name); break;
      default: believe(name);
    }
  }

  std::string disagreement() const { return difference(snapshot(tuned_), snapshot(plain_), 1e-4); }

 private:
  AgentId id(const std::string& key) const { return ids_.at(key); }

  Goal any_goal_with_function() {
    Goal goal = any_goal(any_name());
    if (pick(0, 5) == 0) {
      goal.custom_likelihood = [this](AgentId) { return weather_; };
    }
    return goal;
  }

  void spawn_goal() {
    const Goal goal = any_goal_with_function();
    plain_.goals[key_of(tuned_.spawn_goal(goal))] = goal;
  }

  void start_level() {
    tuned_.clear();
    plain_.agents.clear();
    plain_.goals.clear();
    plain_.group_likings.clear();
    for (auto& [tuned, plain] : kept_) {
      plain.reset();
    }
    while (plain_.goals.size() < 3) {
      spawn_goal();
    }
  }

  /// One of five, who may be new.
  std::string someone() {
    if (const auto place = static_cast<std::size_t>(pick(0, 4)); place < plain_.agents.size()) {
      return plain_.agents[place].name;
    }
    const std::string label = any_name();
    const auto namesake = std::ranges::find(plain_.agents, label, &plain::Agent::label);
    if (!label.empty() && namesake != plain_.agents.end()) {
      RC_ASSERT(tuned_.create_agent(label) == id(namesake->name));
    }
    const AgentId agent = label.empty() ? tuned_.spawn_agents(1)[0] : tuned_.spawn_agent(label);
    ids_[key_of(agent)] = agent;
    plain_.agent(key_of(agent)).label = label;
    return key_of(agent);
  }

  std::optional<std::string> someone_or_no_one() {
    return toss() ? std::optional(someone()) : std::nullopt;
  }

  std::optional<AgentId> id(const std::optional<std::string>& name) const {
    return name ? std::optional(id(*name)) : std::nullopt;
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

  /// The plain engine takes any name for an agent, so the events that were kept must lose it.
  void remove(const std::string& name) {
    tuned_.remove_agent(id(name));
    plain_.remove_agent(name);
    for (auto& [tuned, plain] : kept_) {
      if (plain && plain->subject == name) {
        plain.reset();
      } else if (plain && plain->cause == name) {
        plain->cause.reset();
      }
      if (plain && plain->rival == name) {
        plain->rival.reset();
        plain->rival_gain = 0;
      }
    }
  }

  void happen(const std::string& name) {
    const auto cause = someone_or_no_one();
    const auto [names, ids] = some_witnesses();
    auto rival = pick(0, 3) == 0 ? std::optional(someone()) : std::nullopt;
    rival = rival == name ? std::nullopt : rival;
    const Event event = any_parts(id(name), id(cause), id(rival));
    kept_.emplace_back(tuned_.happen(event, ids),
                       plain_.happen({name, event.desirability, event.expected, cause, event.kind,
                                      event.already_felt, 0, event.probability, event.sacrifice,
                                      event.intent, event.chosen, rival, event.rival_gain},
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
      plain::feel_about(agent, "", emotion, intensity);
    } else {
      tuned_.feel(id(name), Emotion::pity, intensity, id(other));
      plain::feel(agent, Emotion::pity, intensity, &plain_.relate(agent, other));
    }
  }

  void change_goal(const std::string& name) {
    const GoalId goal = *rc::gen::elementOf(tuned_.goals());
    const Goal definition = tuned_.goal(goal);
    auto& goals = plain_.agent(name).goals;
    tuned_.add_goal(id(name), goal);
    auto& owned =
        goals.try_emplace(key_of(goal), plain::OwnedGoal{definition.utility, definition.prior})
            .first->second;
    if (const int what = pick(0, 5); what == 0) {
      tuned_.remove_goal(id(name), goal);
      plain::remove_goal(plain_.agent(name), key_of(goal));
    } else if (what == 1) {
      tuned_.set_utility(id(name), goal, owned.utility = eighths(-1, 1));
    } else if (what == 2) {
      owned.likelihood = toss() ? std::optional(eighths(0, 1)) : std::nullopt;
      owned.settled = false;
      tuned_.set_likelihood(id(name), goal, owned.likelihood);
    }
  }

  void change_relation(const std::string& from, const std::string& to) {
    plain::Agent& agent = plain_.agent(from);
    const double value = eighths(-1, 1);
    if (const int what = pick(0, 6); from == to || what == 0) {
      tuned_.remove_relation(id(from), id(to));
      agent.relations.erase(to);
    } else if (what == 1) {
      tuned_.pin_relation(id(from), id(to));
      agent.relations.try_emplace(to, plain_.new_relation(agent, to)).first->second.pinned = true;
    } else if (what == 2 && agent.relations.contains(to)) {
      tuned_.unpin_relation(id(from), id(to));
      agent.relations[to].pinned = false;
      plain_.apply_cap(agent);
    } else if (toss()) {
      tuned_.set_liking(id(from), id(to), value);
      plain::set_liking(plain_.relate(agent, to), value);
    } else {
      tuned_.add_liking(id(from), id(to), value);
      plain::Relation& relation = plain_.relate(agent, to);
      plain::move_liking(relation, relation.liking + value, value);
    }
  }

  void change_group(const std::string& name) {
    const GroupId from = tuned_.create_group(toss() ? "clan" : "guild");
    const GroupId to = tuned_.create_group(toss() ? "clan" : "guild");
    if (const int what = pick(0, 15); what == 0) {
      tuned_.destroy_group(from);
      std::erase_if(plain_.group_likings, [&](const auto& liking) {
        return liking.first.first == from || liking.first.second == from;
      });
    } else if (what == 1) {
      tuned_.remove_group_liking(from, to);
      plain_.group_likings.erase({from, to});
    } else if (what == 2) {
      tuned_.leave_group(id(name), from);
      plain_.agent(name).groups.erase(from);
    } else if (what <= 7) {
      tuned_.set_group_liking(from, to, plain_.group_likings[{from, to}] = eighths(-1, 1));
    } else {
      tuned_.join_group(id(name), from);
      plain_.agent(name).groups.insert(from);
    }
    plain_.follow_groups();
  }

  void define_kind() {
    const auto kind = static_cast<std::uint32_t>(pick(1, 2));
    tuned_.define_kind(kind, any_kind_definition());
    plain_.define_kind(kind, *tuned_.kind(kind));
  }

  void soothe(const std::string& name) {
    const Emotion emotion = any_emotion();
    const double share = eighths(0, 1);
    tuned_.soothe(id(name), emotion, share);
    plain::soothe(plain_.agent(name), emotion, share);
  }

  void keep_house(const std::string& name) {
    plain::Agent& agent = plain_.agent(name);
    const GoalId goal = *rc::gen::elementOf(tuned_.goals());
    if (const int what = pick(0, 40); what == 0) {
      start_level();
    } else if (what <= 5) {
      tuned_.rename(id(name), agent.label = any_name());
      tuned_.set_user_data(id(name), agent.user_data = ~agent.user_data / 3);
    } else if (what <= 12) {
      tuned_.destroy_goal(goal);
      plain_.destroy_goal(key_of(goal));
      spawn_goal();
    } else if (what <= 19) {
      tuned_.redefine_goal(goal, any_goal_with_function());
      plain_.redefine_goal(key_of(goal), tuned_.goal(goal));
    } else if (what <= 26) {
      tuned_.set_settings(any_settings_with_functions());
      plain_.set_settings(tuned_.settings());
    } else if (what <= 29) {
      tuned_.unwatch(std::array{id(name)});
      agent.watch.reset();
    } else {
      agent.watch = {.tolerance = pick(1, 200) / 1000.0, .with_gain = toss()};
      tuned_.watch(std::array{id(name)}, agent.watch->tolerance,
                   agent.watch->with_gain ? Gain::apply : Gain::ignore);
    }
  }

  void read_changes() {
    std::array<PadChange, 6> room;
    const std::span changes = tuned_.read_changes(room);
    for (plain::Agent& agent : plain_.agents) {
      const auto change = std::ranges::find(changes, id(agent.name), &PadChange::agent);
      if (change == changes.end()) {
        RC_ASSERT((!agent.watch || plain_.overdue(agent) < 1e-4));
        continue;
      }
      RC_ASSERT((agent.watch && plain_.overdue(agent) > -1e-4));
      RC_ASSERT(change->user_data == agent.user_data);
      agent.watch->reported = plain::to_array(change->pad);
      RC_ASSERT(plain_.overdue(agent) + agent.watch->tolerance < 1e-4);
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
    plain::Belief told{.likelihood = toss() ? 1 : eighths(0, 1), .incremental = pick(0, 3) == 0};
    std::vector<Effect> effects;
    for (int count = pick(1, 2); count > 0; --count) {
      effects.push_back({*rc::gen::elementOf(tuned_.goals()), any_congruence()});
      told.affects.emplace_back(key_of(effects.back().goal), effects.back().congruence);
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
  std::map<std::string, AgentId> ids_;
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
