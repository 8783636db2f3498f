#pragma once

// The rules of docs/appraisal.md, written as directly as they read: maps, names, doubles, and a
// scan of all agents. It is the oracle of the differential test and the baseline of the benchmarks,
// so it shares only plain data with the real engine, and checks no argument.

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "appraisal/definitions.hpp"
#include "appraisal/events.hpp"
#include "appraisal/temperament.hpp"

namespace plain {

using appraisal::Emotion;
using Emotions = std::map<Emotion, double>;
using Pad = std::array<double, 3>;

struct Relation {
  double liking = 0;
  Emotions emotions;
  bool pinned = false;

  // What the liking is made of, besides what has no name.
  double groups_liking = 0;
  double groups_weight = 1;
  double good_deeds = 0;
  double bad_deeds = 0;

  double grudge = 0;
};

/// Takes a liking to `liking`, for a change of this face value. A deed of a defined kind is named.
void move_liking(Relation& relation, double liking, double change = 0, bool is_named = false,
                 bool is_trifle = false, bool is_grave = false);
void set_liking(Relation& relation, double liking);

struct OwnedGoal {
  double utility = 0;
  std::optional<double> likelihood;
  bool settled = false;
};

/// The parts of hope or of fear, as shares of what is above the baseline, by the goal's name. What
/// is about no goal has the empty name.
using Parts = std::map<std::string, double>;

struct Event {
  std::string subject{};
  double desirability = 0;
  double expected = 0;
  std::optional<std::string> cause{};
  unsigned kind = 0;
  bool already_felt = false;
  int number = 0;
  std::optional<double> probability{};
  std::optional<double> sacrifice{};
  double intent = 1;
  bool chosen = false;
  std::optional<std::string> rival{};
  double rival_gain = 0;
  double time = 0;
};

struct Habit {
  double exposure = 0;
  double age = 0;
};

struct Known {
  double credibility = 0;
  double habituation = 1;
};

struct Memory {
  Event event{};
  std::optional<std::string> teller{};
  std::optional<Emotion> emotion{};
  double intensity = 0;
  double age = 0;
};

/// An event, as it weighs on morale.
struct Weight {
  int event = 0;
  std::string subject{};  ///< Empty once that one has been removed.
  double value = 0;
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
  std::map<Emotion, Parts> prospects{};

  /// By kind, subject and cause.
  std::map<std::tuple<unsigned, std::string, std::optional<std::string>>, Habit> habits{};
  std::map<int, Known> known{};  ///< By number.
  std::set<appraisal::GroupId> groups{};
  std::map<unsigned, std::vector<Weight>> weights{};  ///< By kind, the heaviest first.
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

/// Returns how much was felt. `limit` gives the most that so much can take an emotion to, above its
/// baseline.
double feel(Agent& agent, Emotion emotion, double intensity, Relation* relation = nullptr,
            const std::function<double(double)>& limit = {});

/// Likewise, but it keeps track of hope and fear.
void feel_about(Agent& agent, const std::string& goal, Emotion emotion, double intensity);

/// What was felt about it stays, about nothing.
void remove_goal(Agent& agent, const std::string& goal);

void soothe(Agent& agent, Emotion emotion, double share);

struct Engine {
  appraisal::Settings settings{};
  std::vector<Agent> agents{};
  std::map<std::string, appraisal::Goal> goals{};
  int events = 0;
  double time = 0;
  std::map<unsigned, appraisal::EventKind> kinds{};
  std::map<std::pair<appraisal::GroupId, appraisal::GroupId>, double> group_likings{};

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

  /// One as it starts.
  Relation new_relation(const Agent& agent, const std::string& other) const;

  /// To be called after any change to the groups.
  void follow_groups();

  std::optional<double> liking_of_groups(const Agent& agent, const std::string& other) const;
  std::optional<double> effective_liking(const Agent& agent, const std::string& other) const;

  void define_kind(unsigned kind, const appraisal::EventKind& definition);

  /// By kind, the weights that count, each at its part of the morale.
  std::map<unsigned, std::vector<Weight>> parts_of_morale(const Agent& agent) const;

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

  /// `deed` is what the agent makes of the credit, and `judged` the part that has counted before.
  Relation& judge(Agent& agent, const std::string& cause, double credit, double deed,
                  double judged = 0, unsigned kind = 0, double grudge = 0,
                  double earlier_grudge = 0) const;

 private:
  /// How a belief has left one owner.
  struct Fate {
    std::string owner;
    double desirability;
    double deed;
  };

  void undergo(Agent& subject, const Event& event) const;
  void witness(Agent& agent, const Event& event, double credibility,
               const std::optional<std::string>& teller) const;
  double half_life(unsigned kind) const;
  double exposure(const Agent& agent, const Event& event) const;
  double habituation(const Agent& agent, const Event& event) const;
  void get_used_to(Agent& agent, const Event& event) const;
  void remember(Agent& agent, const Memory& memory) const;
  void weigh(Agent& agent, const Event& event, double value, double least_freshness,
             double belief = 1, bool is_new = true) const;
  void tidy_weights(Agent& agent) const;

  bool by_the_paper() const { return settings.belief_rules == appraisal::BeliefRules::paper; }
  Fate appraise_goal(Agent& owner, const std::string& goal, double congruence,
                     const Belief& belief) const;
  void feel_outcome(Agent& owner, const std::string& goal, double delta) const;
  void face_cause(Agent& owner, const std::string& cause, double deed) const;
  bool cares(const Agent& onlooker, const std::string& owner, const Belief& belief) const;
  void look_on(Agent& onlooker, const Fate& fate, const Belief& belief, double own_fate = 0) const;
  void look_on_dearest(Agent& onlooker, const std::vector<Fate>& fates, const Belief& belief) const;
  void decay(Relation& relation, double seconds) const;
  void decay(Emotions& emotions, const Emotions& baselines, double seconds) const;
};

}  // namespace plain
