#pragma once

// The rules of docs/appraisal.md, written as directly as they read: maps, names, doubles, and a
// scan of all agents. It is the oracle of the differential test and the baseline of the benchmarks,
// so it shares only plain data with the real engine, and checks no argument.

#include <array>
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
};

struct OwnedGoal {
  double utility = 0;
  std::optional<double> likelihood;
};

struct Agent {
  std::string name{};
  std::map<std::string, OwnedGoal> goals{};
  Emotions emotions{};
  Emotions baselines{};
  std::map<std::string, Relation> relations{};
  double gain = 1;
  std::optional<appraisal::Temperament> temperament{};
  Pad mood{};
};

struct Belief {
  double likelihood = 1;
  std::optional<std::string> cause{};
  std::vector<std::pair<std::string, double>> affects{};
  bool incremental = false;
};

Pad to_array(const appraisal::Pad& pad);
double compress(double value, double gain);

struct Engine {
  appraisal::Settings settings{};
  std::vector<Agent> agents{};
  std::map<std::string, appraisal::Goal> goals{};

  /// Creates it if it is new.
  Agent& agent(const std::string& name);
  void remove_agent(const std::string& name);

  void appraise(const Belief& belief, const std::optional<std::string>& addressee = {});
  void decay(double seconds);
  void decay(Agent& agent, double seconds) const;
  Pad pad(const Agent& agent, bool with_gain = false) const;

 private:
  void appraise_goal(Agent& owner, const std::string& goal, double congruence,
                     const Belief& belief);
  void face_cause(Agent& owner, const std::string& cause, double desirability) const;
  void look_on(Agent& onlooker, const Agent& owner, const Belief& belief,
               double desirability) const;
  void decay(Emotions& emotions, const Emotions& baselines, double seconds) const;
};

}  // namespace plain
