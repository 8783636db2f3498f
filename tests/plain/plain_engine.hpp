#pragma once

// The rules of docs/appraisal.md, written as directly as they read: maps, names, doubles, and a
// scan of all agents. It is the oracle of the differential test and the baseline of the benchmarks,
// so it shares only plain data with the real engine, and checks no argument.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "appraisal/definitions.hpp"
#include "appraisal/temperament.hpp"

namespace plain {

using appraisal::Emotion;
using Emotions = std::map<Emotion, double>;
using Pad = std::array<double, 3>;

struct Relation {
  double liking = 0;
  Emotions emotions;
  bool pinned = false;
};

struct OwnedGoal {
  double utility = 0;
  std::optional<double> likelihood;
};

struct Event {
  std::string subject{};
  double desirability = 0;
  double expected = 0;
  std::optional<std::string> cause{};
  unsigned kind = 0;
  bool already_felt = false;
  int number = 0;
};

struct Memory {
  Event event{};
  std::optional<std::string> teller{};
  std::optional<Emotion> emotion{};
  double intensity = 0;
  double age = 0;
};

struct Watch {
  double tolerance = 0;
  bool with_gain = false;
  std::optional<Pad> reported{};
};

struct Agent {
  std::string name{};  ///< Its identity here. What the engine calls its name is the label.
  std::map<std::string, OwnedGoal> goals{};
  Emotions emotions{};
  Emotions baselines{};
  std::map<std::string, Relation> relations{};
  double gain = 1;
  std::optional<appraisal::Temperament> temperament{};
  Pad mood{};
  std::vector<Memory> memories{};
  bool retired = false;
  std::string label{};
  std::uint64_t user_data = 0;
  std::optional<Watch> watch{};
};

struct Belief {
  double likelihood = 1;
  std::optional<std::string> cause{};
  std::vector<std::pair<std::string, double>> affects{};
  bool incremental = false;
  std::optional<std::vector<std::string>> witnesses{};
};

Pad to_array(const appraisal::Pad& pad);
double compress(double value, double gain);

/// Returns how much was felt.
double feel(Agent& agent, Emotion emotion, double intensity, Relation* relation = nullptr);

struct Engine {
  appraisal::Settings settings{};
  std::vector<Agent> agents{};
  std::map<std::string, appraisal::Goal> goals{};
  int events = 0;

  /// Creates it if it is new.
  Agent& agent(const std::string& name);
  void remove_agent(const std::string& name);
  void retire(const std::string& name);

  void set_settings(appraisal::Settings changed);
  void redefine_goal(const std::string& goal, const appraisal::Goal& definition);
  void destroy_goal(const std::string& goal);

  /// Creates it if it is new, and may forget another for that.
  Relation& relate(Agent& agent, const std::string& other) const;
  void apply_cap(Agent& agent, int room = 0) const;

  /// By how much a watched agent is further than its tolerance from what was reported.
  double overdue(const Agent& agent) const;

  Event happen(Event event, std::vector<std::string> witnesses);
  bool tell(const std::string& listener, const Event& event, double credibility,
            const std::optional<std::string>& teller);
  double freshness(const Memory& memory) const;

  void appraise(const Belief& belief, const std::optional<std::string>& addressee = {});
  void decay(double seconds);
  void decay(Agent& agent, double seconds) const;
  Pad pad(const Agent& agent, bool with_gain = false) const;

 private:
  void undergo(Agent& subject, const Event& event) const;
  void witness(Agent& agent, const Event& event, double net,
               const std::optional<std::string>& teller) const;
  double habituation(const Agent& agent, const Event& event) const;
  void remember(Agent& agent, const Memory& memory) const;
  Relation& judge(Agent& agent, const std::string& cause, double desirability) const;

  void appraise_goal(Agent& owner, const std::string& goal, double congruence,
                     const Belief& belief);
  void face_cause(Agent& owner, const std::string& cause, double desirability) const;
  void look_on(Agent& onlooker, const Agent& owner, const Belief& belief,
               double desirability) const;
  void decay(Emotions& emotions, const Emotions& baselines, double seconds) const;
};

}  // namespace plain
