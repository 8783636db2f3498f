#include "sim/study/order_result.hpp"

#include <cmath>
#include <utility>

namespace waiter {

std::optional<std::vector<OrderResult>> play_round(
    Run& run, const MeasureList& list, const std::function<bool(const StepRecord&)>& go_on) {
  if (run.record().ends_round) {
    run.step();
  }
  std::vector<OrderResult> orders;
  while (orders.size() < run.board().tables.size()) {
    orders.push_back({Measures(list.items().size()), orders.size()});
  }
  while (!run.record().ends_round) {
    if (!go_on(run.step())) {
      return std::nullopt;
    }
    for (const WaiterRecord& waiter : run.record().waiters) {
      if (!waiter.table || waiter.just_started()) {
        continue;
      }
      OrderResult& order = orders[*waiter.table];
      list.add_step(order.measures, waiter);
      if (waiter.outcome) {
        const auto& mood = waiter.feelings.mood;
        order = {list.of_order(std::move(order.measures), waiter), order.table, *waiter.outcome,
                 waiter.index, mood ? mood_name(*mood) : ""};
      }
    }
  }
  for (OrderResult& untaken : std::span(orders).subspan(run.sittings().size())) {
    untaken.measures = list.of_untaken_order();
  }
  return orders;
}

void add_order_cells(TableRow& row, const MeasureList& list, const StepRecord& ending,
                     const OrderResult& order) {
  row.whole(static_cast<std::uint64_t>(ending.moment.round), "round");
  if (list.rules().reports_company) {
    row.whole(order.table + 1, "table");
    row.number(order.waiter ? std::optional(static_cast<double>(*order.waiter + 1)) : std::nullopt,
               "waiter");
  }
  if (!ending.regime.empty()) {
    row.users_text(ending.regime, "regime");
  }
  row.text(name(order.outcome), "outcome");
  for (std::size_t i = 0; const Measure& measure : list.items()) {
    const double value = order.measures[i++];
    row.number(std::isnan(value) ? std::nullopt : std::optional(value), measure.name);
  }
  row.text(order.mood, "mood");
  row.text(WAITER_VERSION, "version");
}

}  // namespace waiter
