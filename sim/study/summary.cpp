#include "sim/study/summary.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

namespace waiter {

void RunResult::add(const Measures& order, bool was_cut_off) {
  means.resize(order.size());
  for (std::size_t i = 0; i < means.size(); ++i) {
    means[i].add(order[i]);
  }
  ++orders;
  cut_off += was_cut_off ? 1 : 0;
}

void Summary::add(const RunResult& run) {
  estimates.resize(run.means.size());
  for (std::size_t i = 0; i < estimates.size(); ++i) {
    estimates[i].add(run.means[i].value());
  }
  ++runs;
  orders += run.orders;
  cut_off += run.cut_off;
}

bool Summary::runs_are_alike() const {
  return runs > 1 && std::ranges::all_of(estimates, [](const Estimate& estimate) {
           return estimate.margin().value_or(0) == 0;
         });
}

std::string to_lines(const Summary& summary, const std::string& title,
                     const MeasureList& measures) {
  std::vector<std::string> entries;
  for (std::size_t i = 0; i < measures.items().size(); ++i) {
    const Estimate& estimate = summary.estimates[i];
    const auto margin = estimate.margin();
    if (estimate.mean() != 0 || margin.value_or(0) != 0) {
      entries.push_back(fmt::format("{:<27} {:>9.4f}{}", measures.items()[i].name, estimate.mean(),
                                    margin ? fmt::format(" ± {:.4f}", *margin) : ""));
    }
  }

  std::string lines = fmt::format(
      "\n{}: runs {}, {} {}, cut off by the step limit {}\n", title, summary.runs,
      measures.rules().reports_company ? "orders" : "rounds", summary.orders, summary.cut_off);
  const std::size_t height = (entries.size() + 1) / 2;
  for (std::size_t row = 0; row < height; ++row) {
    lines += row + height < entries.size()
                 ? fmt::format("  {:<49} {}\n", entries[row], entries[row + height])
                 : fmt::format("  {}\n", entries[row]);
  }
  if (summary.runs_are_alike()) {
    lines += "  Every seed gave the same results, so the intervals have no width.\n";
  }
  return lines;
}

}  // namespace waiter
