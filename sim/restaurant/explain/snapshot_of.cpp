#include "sim/restaurant/explain/snapshot_of.hpp"

#include <memory>
#include <string>

#include "sim/restaurant/explain/phrases.hpp"

namespace waiter {
namespace {

/// Names things as one waiter's record does.
class WaiterLegend final : public Legend {
 public:
  explicit WaiterLegend(const WaiterRecord& record) : roster_(record.roster), own_(record.index) {}

  using Legend::name_of;
  std::string name_of(Party party) const override { return roster_.name_of(party); }
  std::string name_of(GoalKey goal) const override { return std::string(facts_of(goal).name); }
  std::string name_of(IncidentKind kind) const override { return std::string(facts_of(kind).name); }

  std::string opening_for(Party party) const override {
    return party == Role::waiter ? roster_.opening_for(own_) : "The " + name_of(party);
  }

  // The phrases of incidents say "you" for the user, so the rest of their sentence must too.
  std::string mention_of(Party party, const RaisedEmotion& raised) const override {
    if (party == Role::waiter) {
      return roster_[own_];
    }
    return std::holds_alternative<Incident>(raised.about) ? call(party, roster_) : name_of(party);
  }

  std::optional<std::string> phrase_for(const Incident& incident) const override {
    return describe(incident, roster_);
  }

 private:
  Roster roster_;
  std::size_t own_;
};

}  // namespace

Snapshot snapshot_of(const WaiterRecord& record) {
  Snapshot snapshot{.legend = std::make_shared<WaiterLegend>(record), .raised = record.raised};
  for (const Party role : {Role::waiter, Role::customer}) {
    snapshot.agents.push_back({role, record.feelings_of(role), record.feelings_of(role).pad()});
  }
  return snapshot;
}

Snapshot snapshot_of(const Run& run, std::size_t waiter) {
  const WaiterRecord& record = run.record().waiters[waiter];
  Snapshot snapshot = snapshot_of(record);
  if (record.rules.is_social && record.mind.text().built_in_beliefs) {
    snapshot.agents.front().memories = run.memories_of(waiter);
  }
  return snapshot;
}

}  // namespace waiter
