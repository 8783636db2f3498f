#include "sim/session/samples.hpp"

#include <algorithm>

namespace waiter {

Samples::Samples(std::size_t waiters, const Field* further) {
  for (const Group group : {Group::pairs, Group::pad}) {
    for (const Field* field : fields_in(group)) {
      series_.push_back({field, {}});
    }
  }
  for (const Field* field : feelings_about_others()) {
    series_.push_back({field, {}});
  }
  series_.push_back({&liking_for(Role::user), {}});
  for (std::size_t waiter = 0; waiters > 1 && waiter < waiters; ++waiter) {
    series_.push_back({&liking_for(Role::colleague(waiter)), {}});
  }
  if (further != nullptr && !has(*further)) {
    series_.push_back({further, {}});
  }
}

bool Samples::has(const Field& field) const {
  return std::ranges::find(series_, &field, &Series::field) != series_.end();
}

std::span<const float> Samples::of(const Field& field) const {
  return std::ranges::find(series_, &field, &Series::field)->values;
}

void Samples::add(const WaiterRecord& record) {
  for (auto& [field, values] : series_) {
    values.push_back(static_cast<float>(field->reading(record)));
  }
}

void Samples::truncate(std::size_t size) {
  for (Series& series : series_) {
    series.values.resize(size);
  }
}

}  // namespace waiter
