#include "sim/restaurant/actors/occ_agents.hpp"

#include <algorithm>

namespace waiter {
namespace {

using appraisal::AgentId;
using namespace std::chrono_literals;

// A step is a second.
appraisal::Settings engine_settings(const Scenario& scenario) {
  const bool is_social = rules_for(scenario.board).is_social;
  return {.decay_factor = scenario.settings.decay_factor,
          .relations = appraisal::Relations::diminishing,
          .pad = scenario.settings.pad,
          .attribution = is_social,
          .mood_half_life = 60s,  // About three rounds in a small room.
          .memory = is_social ? 8 : 0,
          .memory_half_life = 60s};
}

std::string numbered(char letter, std::size_t number) {
  return {letter, static_cast<char>('A' + number)};
}

}  // namespace

OccAgents::OccAgents(const Scenario& scenario)
    : engine_(engine_settings(scenario)),
      user_(engine_.create_agent(Role::name(Role::user))),
      staff_(engine_.create_agent(Role::name(Role::staff))) {
  // The user and the staff cause events, but feel nothing.
  engine_.retire(user_);
  engine_.retire(staff_);
  std::ranges::transform(goal_table, goals_.begin(), [&](const GoalFacts& goal) {
    return engine_.create_goal({.name = std::string(goal.key),
                                .utility = goal.utility,
                                .kind = appraisal::GoalKind::maintenance});
  });
  while (members_.size() < scenario.board.starts.size()) {
    members_.push_back({engine_.create_agent(numbered('w', members_.size()))});
  }
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const WaiterProfile& profile = scenario.profile_of(i);
    engine_.set_liking(members_[i].id, user_, profile.likes_user.value_or(0));
    for (const auto& [other, liking] : profile.likes) {
      engine_.set_liking(members_[i].id, members_[other].id, liking);
    }
    // A mood is moved by the built-in beliefs, so there is none without them.
    if (const ScenarioSettings own = scenario.settings_of(i);
        own.personality && own.mind.text().built_in_beliefs) {
      engine_.set_temperament(members_[i].id, temperament_of(*own.personality));
    }
  }
}

std::optional<std::size_t> OccAgents::waiter_with(AgentId agent) const {
  for (std::size_t i = 0; i < members_.size(); ++i) {
    if (members_[i].id == agent || members_[i].customer == agent) {
      return i;
    }
  }
  return std::nullopt;
}

Party OccAgents::party_of(AgentId agent, std::size_t waiter) const {
  if (const Member& own = members_[waiter]; agent == own.id || agent == own.customer) {
    return agent == own.id ? Role::waiter : Role::customer;
  }
  if (agent == user_ || agent == staff_) {
    return agent == user_ ? Role::user : Role::staff;
  }
  return Role::colleague(*waiter_with(agent));
}

void OccAgents::begin_round() {
  for (const AgentId customer : customers_) {
    engine_.remove_agent(customer);
  }
  customers_.clear();
  for (Member& member : members_) {
    member.customer.reset();
    member.raised.clear();
    engine_.calm(member.id);
  }
}

void OccAgents::begin_step() {
  for (Member& member : members_) {
    member.raised.clear();
  }
  engine_.decay(1s);
}

AgentId OccAgents::seat_customer() {
  return customers_.emplace_back(engine_.create_agent(numbered('c', customers_.size())));
}

void OccAgents::file_records(std::size_t waiter, GoalKey goal) {
  for (const appraisal::Appraisal& one : records_) {
    RaisedEmotion& raised = file(one, waiter);
    raised.about = goal;
    raised.owner = facts_of(goal).owner;
  }
  records_.clear();
}

void OccAgents::file_records(const Incident& incident, std::optional<Party> teller,
                             double credibility) {
  for (const appraisal::Appraisal& one : records_) {
    if (const auto waiter = waiter_with(one.agent)) {
      RaisedEmotion& raised = file(one, *waiter);
      raised.about = incident;
      const bool is_its_own =
          raised.who == Role::waiter && takes_part(Role::colleague(*waiter), incident);
      raised.owner = is_its_own ? raised.who : incident.subject;
      raised.is_hearsay = teller.has_value();
      raised.teller = teller;
      raised.credibility = credibility;
    }
  }
  records_.clear();
}

RaisedEmotion& OccAgents::file(const appraisal::Appraisal& appraisal, std::size_t waiter) {
  RaisedEmotion& raised = members_[waiter].raised.emplace_back();
  raised.who = appraisal.agent == members_[waiter].id ? Role::waiter : Role::customer;
  raised.emotion = appraisal.emotion;
  raised.intensity = appraisal.intensity;
  raised.delta = static_cast<float>(appraisal.delta);  // As precise as the intensity.
  raised.habituation = appraisal.habituation;
  if (appraisal.cause) {
    raised.cause = party_of(*appraisal.cause, waiter);
  }
  if (appraisal.toward) {
    raised.toward = party_of(*appraisal.toward, waiter);
  }
  return raised;
}

void OccAgents::add_relation(AgentId from, Party to, std::size_t waiter, Feelings& feelings) const {
  const AgentId other = id(to, waiter);
  if (const auto liking = engine_.liking(from, other)) {
    feelings.relations.push_back({to, *liking, engine_.emotions_toward(from, other)});
  }
}

void OccAgents::report_waiter(std::size_t waiter, Feelings& feelings) const {
  const Member& member = members_[waiter];
  const auto add_goal = [&](GoalKey goal) {
    feelings.goals.push_back({goal, member.likelihoods[static_cast<std::size_t>(goal)]});
  };
  feelings.emotions = engine_.emotions(member.id);
  feelings.relations.clear();
  feelings.goals.clear();
  if (member.customer) {
    add_relation(member.id, Role::customer, waiter, feelings);
    add_goal(Goals::clear_way);
    add_goal(Goals::timely_delivery);
  }
  add_relation(member.id, Role::user, waiter, feelings);
  if (member.has_asked) {
    add_relation(member.id, Role::staff, waiter, feelings);
    if (engine_.owns(member.id, id(Goals::be_helped))) {
      add_goal(Goals::be_helped);
    }
  }
  for (std::size_t other = 0; other < members_.size(); ++other) {
    if (other != waiter) {
      add_relation(member.id, Role::colleague(other), waiter, feelings);
    }
  }
  feelings.temperament = engine_.temperament(member.id);
  feelings.mood = feelings.temperament ? engine_.mood(member.id) : std::nullopt;
  feelings.aggregator = engine_.settings().pad;
}

void OccAgents::report_customer(std::size_t waiter, Feelings& feelings) const {
  const Member& member = members_[waiter];
  feelings.emotions = member.customer ? engine_.emotions(*member.customer) : appraisal::Emotions{};
  feelings.relations.clear();
  feelings.goals.clear();
  feelings.aggregator = engine_.settings().pad;
  if (member.customer) {
    constexpr GoalKey served = Goals::served_in_time;
    add_relation(*member.customer, Role::waiter, waiter, feelings);
    feelings.goals.push_back({served, member.likelihoods[static_cast<std::size_t>(served)]});
  }
}

Feelings OccAgents::feelings_at(std::size_t table, std::size_t waiter) const {
  Feelings feelings;
  feelings.emotions = engine_.emotions(customers_[table]);
  add_relation(customers_[table], Role::waiter, waiter, feelings);
  return feelings;
}

}  // namespace waiter
