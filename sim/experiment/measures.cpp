#include "sim/experiment/measures.hpp"

#include <limits>

namespace waiter {

using namespace appraisal;

namespace {

std::size_t index(Emotion emotion) {
  return static_cast<std::size_t>(emotion);
}

}  // namespace

void RoundTally::add(const StepRecord& record) {
  for (const Pair pair : all_pairs) {
    pairs_[pair] += record.pairs[pair];
  }
  const auto axes = named_axes(record.pad);
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    pad_[axis] += axes[axis].value;
  }
  for (std::size_t i = 0; i < emotion_count; ++i) {
    emotions_[i] += record.feelings.waiter[static_cast<Emotion>(i)];
  }
  ++(record.face.emotion ? faces_[index(*record.face.emotion)] : neutral_faces_);
}

template <typename Take>
void RoundTally::list(const StepRecord& last, Take take) const {
  const double steps = last.moment.step;
  take(last.delivered() ? 1 : 0, "delivered");
  take(steps, "steps");
  take(last.pairs[Pair::pride_embarrassment] > 0 ? 1 : 0, "proud");
  take(last.pairs[Pair::pride_embarrassment] < 0 ? 1 : 0, "embarrassed");
  for (const Pair pair : all_pairs) {
    take(last.pairs[pair], "final_", name(pair));
    take(pairs_[pair] / steps, "mean_", name(pair));
  }
  for (std::size_t axis = 0; axis < pad_.size(); ++axis) {
    take(pad_[axis] / steps, "mean_", named_axes({})[axis].name);
  }
  for (const Emotion emotion : gamygdala_emotions()) {
    take(emotions_[index(emotion)] / steps, "mean_", name(emotion));
  }
  const auto& mood = last.feelings.mood;
  for (const auto& [axis, value] : named_axes(mood.value_or(Pad{}))) {
    take(mood ? value : std::numeric_limits<double>::quiet_NaN(), "mood_", axis);
  }
  for (const Pair pair : all_pairs) {
    for (const Emotion emotion : {pole(pair, 1), pole(pair, -1)}) {
      take(faces_[index(emotion)] / steps, "face_", name(emotion));
    }
  }
  take(neutral_faces_ / steps, "face_neutral");
}

Measures RoundTally::measures(const StepRecord& last) const {
  Measures values{};
  std::size_t next = 0;
  list(last, [&](double value, const auto&...) { values.at(next++) = value; });
  return values;
}

const std::array<std::string, measure_count>& measure_names() {
  static const auto names = [] {
    std::array<std::string, measure_count> list;
    std::size_t next = 0;
    StepRecord any;
    any.moment.step = 1;
    RoundTally().list(any, [&](double, const auto&... parts) {
      std::string& name = list.at(next++);
      ((name += parts), ...);
    });
    return list;
  }();
  return names;
}

bool may_be_missing(std::size_t measure) {
  return measure_names().at(measure).starts_with("mood_");
}

}  // namespace waiter
