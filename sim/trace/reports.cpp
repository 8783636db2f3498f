#include "sim/trace/reports.hpp"

namespace waiter {
namespace {

RelationReport relation_to(Role role, const Regard& regard) {
  return {std::string(name(role)), regard.liking, regard.emotions};
}

AgentReport report_of(Role role, const appraisal::Emotions& emotions, const Feelings& feelings) {
  AgentReport report{.name = std::string(name(role)),
                     .emotions = emotions,
                     .pad = aggregate(emotions, feelings.aggregator)};
  for (std::size_t i = 0; i < all_wishes.size(); ++i) {
    if (owner_of(all_wishes[i]) == role) {
      report.goals.push_back({std::string(name(all_wishes[i])), feelings.likelihoods[i]});
    }
  }
  return report;
}

}  // namespace

std::array<AgentReport, 2> reports_of(const Feelings& feelings) {
  AgentReport waiter = report_of(Role::waiter, feelings.waiter, feelings);
  waiter.relations = {relation_to(Role::customer, feelings.waiter_for_customer),
                      relation_to(Role::user, feelings.waiter_for_user)};
  waiter.mood = feelings.mood;

  AgentReport customer = report_of(Role::customer, feelings.customer, feelings);
  if (feelings.customer_for_waiter) {
    customer.relations = {relation_to(Role::waiter, *feelings.customer_for_waiter)};
  }
  return {std::move(waiter), std::move(customer)};
}

}  // namespace waiter
