#include "sim/session/samples.hpp"

#include <algorithm>
#include <utility>

namespace waiter {

namespace {

bool is_same(const Field& a, const Field& b) {
  return &a == &b || (!a.key.empty() && a.key == b.key);
}

}  // namespace

bool Samples::Series::operator==(const Series& other) const {
  return is_same(*field, *other.field) && values == other.values;
}

Samples::Samples(std::size_t waiters, const Field* further, Mind mind) : mind_(std::move(mind)) {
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
  for (const Field& own : mind_.own_fields()) {
    series_.push_back({&own, {}});
  }
  if (further != nullptr && !has(*further)) {
    series_.push_back({further, {}});
  }
}

const Samples::Series* Samples::find(const Field& field) const {
  const auto found = std::ranges::find_if(
      series_, [&](const Series& series) { return is_same(*series.field, field); });
  return found == series_.end() ? nullptr : &*found;
}

std::span<const float> Samples::of(const Field& field) const {
  return find(field)->values;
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
