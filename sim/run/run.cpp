#include "sim/run/run.hpp"

#include <algorithm>
#include <utility>

#include "sim/run/luck.hpp"

namespace waiter {
namespace {

using appraisal::Pair;

constexpr double default_pace = 9.0 / 7.0;

appraisal::Emotions stronger_of(appraisal::Emotions a, const appraisal::Emotions& b) {
  for (const appraisal::Emotion emotion : appraisal::all_emotions()) {
    a[emotion] = std::max(a[emotion], b[emotion]);
  }
  return a;
}

}  // namespace

Run::Run(std::shared_ptr<const Scenario> scenario, RunOptions options)
    : scenario_(std::move(scenario)),
      options_(options),
      board_(scenario_->board),
      company_(scenario_->settings) {
  Knowledge& knowledge = record_.knowledge;
  knowledge.clear = clear_distance(board_).value();
  const auto expected_time = scenario_->settings.expected_time;
  knowledge.pace = expected_time ? *expected_time / knowledge.clear : default_pace;
  begin_round(1);
}

const StepRecord& Run::step(std::span<const Click> clicks) {
  if (record_.ends_round()) {
    learn_pace();
    prepare_next_round(*scenario_, board_);
    begin_round(record_.moment.round + 1);
    return record_;
  }

  ++record_.moment.step;
  record_.changes.clear();
  apply_clicks(clicks);
  apply_events(Source::user);
  const std::optional<int> way_after_clicks = revised_route().length();

  apply_events(Source::script);
  apply_chance(Action::add, scenario_->settings.chance_add);
  apply_chance(Action::remove, scenario_->settings.chance_remove);
  Route route = revised_route();

  const News news{.way_before = route_.length(),
                  .way_after_clicks = way_after_clicks,
                  .way_after_all = route.length()};
  follow(std::move(route));
  update_knowledge();
  appraise(news);
  record_.cut_off = !record_.delivered() && record_.moment.step >= options_.max_steps;
  return record_;
}

Run Run::checkpoint() const {
  Run copy = *this;
  copy.record_.changes = std::vector<Change>();
  return copy;
}

void Run::learn_pace() {
  if (record_.delivered()) {
    Knowledge& knowledge = record_.knowledge;
    const double this_round = record_.situation.elapsed / knowledge.clear;
    knowledge.pace += scenario_->settings.learning_rate * (this_round - knowledge.pace);
  }
}

void Run::begin_round(int round) {
  const Settings& settings = scenario_->settings;
  StepRecord start;
  start.moment = {round, 0};
  start.position = board_.start();
  start.formulas = settings.formulas;
  route_ = find_route(board_, start.position);
  start.knowledge = {.clear = record_.knowledge.clear, .pace = record_.knowledge.pace};

  const auto length = route_.length();
  start.knowledge.remaining = length ? *length : settings.blocked_guess * start.knowledge.clear;
  start.situation.before = start.situation.planned = start.knowledge.remaining;
  start.situation.blocked = !length;
  start.situation.friendliness = settings.customer_friendliness.value_or(
      0.5 + Luck(options_.seed, start.moment, Purpose::friendliness).fraction());

  record_ = std::move(start);
  faces_ = {};
  company_.begin_round(record_.situation.friendliness);
  company_.describe(record_.feelings);
  update_knowledge();
}

void Run::apply(Change change) {
  if (board_.apply(change.edit, record_.position)) {
    record_.changes.push_back(change);
  }
}

void Run::apply_clicks(std::span<const Click> clicks) {
  for (auto click = std::ranges::lower_bound(clicks, record_.moment, {}, &Click::moment);
       click != clicks.end() && click->moment == record_.moment; ++click) {
    apply({click->edit, Source::user});
  }
}

void Run::apply_events(Source source) {
  const std::vector<Event>& events = scenario_->events;
  for (auto event = std::ranges::lower_bound(events, record_.moment.step, {}, &Event::step);
       event != events.end() && event->step == record_.moment.step; ++event) {
    if (event->change.by == source) {
      apply(event->change);
    }
  }
}

void Run::apply_chance(Action action, double probability) {
  const bool adding = action == Action::add;
  constexpr int waiter_and_table = 2;
  const int candidates =
      adding ? board_.count(Tile::floor) - waiter_and_table : board_.count(Tile::block);
  Luck luck(options_.seed, record_.moment, adding ? Purpose::add_block : Purpose::remove_block);
  if (candidates == 0 || luck.fraction() >= probability) {
    return;
  }
  // Drawing from the whole board, and not from a list of candidates, keeps the choice the same
  // when some other cell has changed.
  const auto draw = [&] {
    return Edit{action, board_.cell_at(luck.below(static_cast<std::uint32_t>(board_.size())))};
  };
  Edit edit = draw();
  while (!board_.allows(edit, record_.position)) {
    edit = draw();
  }
  apply({edit, Source::chance});
}

Route Run::revised_route() const {
  if (record_.changes.empty()) {
    return route_;
  }
  const bool block_removed = std::ranges::any_of(
      record_.changes, [](const Change& change) { return change.edit.action == Action::remove; });
  return revise_route(board_, record_.position, route_, block_removed);
}

void Run::follow(Route route) {
  appraisal::Situation& situation = record_.situation;
  Knowledge& knowledge = record_.knowledge;
  const auto length = route.length();

  record_.newly_blocked = !length && !situation.blocked;
  situation.reopened = length && situation.blocked;
  situation.blocked = !length;
  situation.before = knowledge.remaining;
  if (length) {
    situation.planned = *length;
    knowledge.remaining = *length - 1;
    record_.position = route.advance();
    ++knowledge.walked;
  } else {
    const double guess = record_.newly_blocked ? scenario_->settings.blocked_guess : 1;
    knowledge.remaining = situation.planned = guess * situation.before;
  }
  situation.delivered = record_.position == board_.table();
  route_ = std::move(route);
}

void Run::update_knowledge() {
  appraisal::Situation& situation = record_.situation;
  Knowledge& knowledge = record_.knowledge;
  situation.expected = knowledge.pace * knowledge.clear;
  situation.estimated = knowledge.pace * knowledge.remaining;
  situation.elapsed = record_.moment.step;
  knowledge.progress = knowledge.walked / (knowledge.walked + knowledge.remaining);
  knowledge.customer_satisfaction =
      std::min(1.0, situation.friendliness * situation.expected /
                        (situation.estimated + situation.elapsed) / 2);
}

void Run::appraise(News news) {
  const Settings& settings = scenario_->settings;
  record_.derivations = derive_pairs(record_.situation, settings.formulas);
  news.joy = record_.time_to_spare();
  news.delivered = record_.delivered();
  company_.hear(news);
  company_.describe(record_.feelings);

  for (const Pair pair : appraisal::all_pairs) {
    const double raw = record_.derivations[pair].raw;
    if (const Feelings& feelings = record_.feelings; feelings.mood) {
      record_.sensitivities[pair] =
          sensitivity(feelings.temperament->reactivity, *feelings.mood, pole(pair, raw));
    }
    record_.pairs[pair] = appraisal::clamp_pair(raw * record_.sensitivities[pair]);
  }
  record_.face = faces_.choose(record_.pairs, record_.delivered());
  record_.pad =
      aggregate(stronger_of(emotions_of(record_.pairs), record_.feelings.waiter), settings.pad);
}

}  // namespace waiter
