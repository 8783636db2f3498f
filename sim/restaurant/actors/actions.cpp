#include "sim/restaurant/actors/actions.hpp"

#include <algorithm>
#include <cmath>

#include "sim/restaurant/actors/reframing.hpp"
#include "sim/restaurant/actors/traffic.hpp"
#include "sim/restaurant/actors/waiter.hpp"

namespace waiter {
namespace {

using Record = const WaiterRecord&;
using Words = std::string_view;

using Chance = std::optional<double>;

constexpr Words no_obstacle;
constexpr Words no_order = "it has no order";

Waiter& waiter_of(const Turn& turn) {
  return turn.waiters[turn.index];
}

Chance if_so(bool applies, double chance) {
  return applies ? Chance(chance) : std::nullopt;
}

double chance_of_no_spill(Record r, double risky_steps) {
  return r.table ? std::pow(1 - r.odds.spill_chance, risky_steps) : 1;
}

std::optional<Favour> favour_asked(const Turn& turn) {
  const std::size_t other = *turn.colleagues.asked_by;
  return waiter_of(turn).find_favour(turn.floor, other, turn.waiters[other].request()->crate);
}

constexpr ActionFacts go{.action = Action::go, .gait = Gait::walks, .doing = [](Record r) -> Words {
                           return r.blocked() ? "waits for a way" : "goes on";
                         }};

constexpr ActionFacts stay{
    .action = Action::wait,
    .gait = Gait::stands,
    .remedy = [](Record r) { return if_so(r.blocked(), 0); },
    .doing = [](Record) -> Words { return "waits"; },
    .caption = [](Record) -> Words { return "A better way may open. I will wait."; }};

constexpr ActionFacts hurry{
    .action = Action::hurry,
    .gait = Gait::runs,
    .obstacle = [](const Turn& turn) -> Words {
      if (turn.colleagues.held_up_by) {
        return "it is held up";
      }
      return waiter_of(turn).situation().blocked ? "no way is open" : no_obstacle;
    },
    .remedy = [](Record r) { return if_so(!r.blocked(), chance_of_no_spill(r, 1)); },
    .doing = [](Record) -> Words { return "hurries"; },
    .caption = [](Record) -> Words { return "No time to lose!"; }};

constexpr ActionFacts push{
    .action = Action::push,
    .gait = Gait::special,
    .obstacle = [](const Turn& turn) -> Words {
      const Waiter& waiter = waiter_of(turn);
      return waiter.situation().blocked || waiter.plan().find_push(turn.floor)
                 ? no_obstacle
                 : "pushing is no quicker than the open way";
    },
    .begin = [](const Turn& turn) { waiter_of(turn).begin_push(turn.floor); },
    .remedy =
        [](Record r) {
          const double done =
              r.does(Action::push) && r.activity->pushed < 1 ? r.activity->pushed : 0;
          return if_so(r.blocked() || r.does(Action::push) || r.knowledge.could_push_through,
                       chance_of_no_spill(r, (1 - done) * r.odds.push_time));
        },
    .doing = [](Record r) -> Words {
      return r.activity->pushed > 0 ? "pushes a block" : "heads for a block, to push it";
    },
    .caption = [](Record r) -> Words {
      if (r.activity->after_waiting && !r.activity->goes_on) {
        return "I have waited long enough.";
      }
      return r.blocked() ? "That crate has to go." : "Through is quicker than round.";
    }};

constexpr ActionFacts ask{
    .action = Action::ask,
    .gait = Gait::stands,
    .obstacle = [](const Turn& turn) -> Words {
      const Waiter& waiter = waiter_of(turn);
      if (waiter.knowledge().may_ask_in > 0) {
        return "it asked only a moment ago";
      }
      return waiter.situation().blocked || waiter.plan().crate_in_the_way(turn.floor)
                 ? no_obstacle
                 : "no block is in its way";
    },
    .begin = [](const Turn& turn) { waiter_of(turn).begin_request(turn.floor); },
    .remedy =
        [](Record r) {
          return if_so((r.blocked() || r.knowledge.detour > 0) &&
                           (r.knowledge.may_ask_in == 0 || r.does(Action::ask)),
                       1 - std::pow(1 - r.odds.help_chance, time_to_answer));
        },
    .doing = [](Record) -> Words { return "asks for a block to be moved"; },
    .caption = [](Record) -> Words { return "I must call for help."; },
    .remark = "Move that, please!",
    .tone = Tone::calling};

constexpr ActionFacts reframe{
    .action = Action::reframe,
    .gait = Gait::walks,
    .obstacle = [](const Turn& turn) -> Words {
      if (!waiter_of(turn).order()) {
        return no_order;
      }
      return waiter_of(turn).knowledge().reframings < most_reframings
                 ? no_obstacle
                 : "it has done that twice for this order";
    },
    .begin =
        [](const Turn& turn) { waiter_of(turn).stretch_expected_time(stretch_of_a_reframing); },
    .remedy =
        [](Record r) {
          return if_so(
              r.table && (r.knowledge.reframings < most_reframings || r.does(Action::reframe)), 0);
        },
    .doing = [](Record) -> Words { return "allows itself more time"; },
    .caption = [](Record) -> Words { return "It was always going to take longer."; },
    .remark = "Deep breath…"};

constexpr ActionFacts give_up{
    .action = Action::give_up,
    .gait = Gait::stands,
    .obstacle = [](const Turn& turn) { return waiter_of(turn).order() ? no_obstacle : no_order; },
    .begin = [](const Turn& turn) { waiter_of(turn).end_order(Outcome::gave_up); },
    .remedy = [](Record r) { return if_so(r.table && r.blocked(), 0); },
    .doing = [](Record) -> Words { return "gives up"; },
    .caption = [](Record) -> Words { return "It is no use. I give up."; },
    .remark = "I give up."};

constexpr ActionFacts barge{
    .action = Action::barge,
    .gait = Gait::special,
    .toward = &Colleagues::held_up_by,
    .obstacle = [](const Turn& turn) -> Words {
      if (!turn.colleagues.held_up_by) {
        return "no one holds it up";
      }
      return turn.traffic.is_on_a_table(turn.index) ? "it stands at a table" : no_obstacle;
    },
    .remedy = [](Record r) { return if_so(r.colleagues.held_up_by && !r.blocked(), 1); },
    .doing = [](Record) -> Words { return "barges {}"; },
    .caption = [](Record) -> Words { return "I will not wait for {}."; },
    .remark = "Out of my way!",
    .tone = Tone::angry};

constexpr ActionFacts give_way{
    .action = Action::give_way,
    .gait = Gait::special,
    .toward = &Colleagues::in_the_way_of,
    .obstacle = [](const Turn& turn) -> Words {
      const auto other = turn.colleagues.in_the_way_of;
      if (!other) {
        return "it is in no one's way";
      }
      return turn.traffic.can_give_way(turn.index, *other) ? no_obstacle : "there is no room";
    },
    .doing = [](Record) -> Words { return "gives way to {}"; },
    .caption = [](Record) -> Words { return "{} may go first."; },
    .remark = "After you.",
    .tone = Tone::fond};

constexpr ActionFacts give_help{
    .action = Action::help,
    .gait = Gait::special,
    .toward = &Colleagues::asked_by,
    .obstacle = [](const Turn& turn) -> Words {
      if (!turn.colleagues.asked_by) {
        return "no one is asking";
      }
      return favour_asked(turn) ? no_obstacle : "it cannot reach the block";
    },
    .begin = [](const Turn& turn) { waiter_of(turn).begin_favour(*favour_asked(turn)); },
    .doing = [](Record r) -> Words {
      return r.activity->pushed > 0 ? "pushes a block for {}" : "goes to help {}";
    },
    .caption = [](Record) -> Words { return "{} needs a hand."; },
    .remark = "Coming!",
    .tone = Tone::calling};

constexpr std::array<ActionFacts, action_names.size()> action_rows{
    go, stay, hurry, push, ask, reframe, give_up, barge, give_way, give_help};

static_assert(
    [] {
      std::size_t position = 0;
      return std::ranges::all_of(action_rows, [&](const ActionFacts& facts) {
        return static_cast<std::size_t>(facts.action) == position++;
      });
    }(),
    "each action needs a row, in the order of the enum");

}  // namespace

constinit const std::array<ActionFacts, action_names.size()> action_table = action_rows;

std::string_view Turn::obstacle_to(Action action) const {
  const auto obstacle = facts_of(action).obstacle;
  return obstacle != nullptr ? obstacle(*this) : no_obstacle;
}

Route Turn::way_by(Cell move) const {
  const Waiter& waiter = waiter_of(*this);
  return waiter.plan().way_by(waiter.cell() + move, floor);
}

std::vector<Action> Turn::possible_actions() const {
  std::vector<Action> actions;
  for (const ActionFacts& facts : action_table) {
    if (obstacle_to(facts.action).empty()) {
      actions.push_back(facts.action);
    }
  }
  return actions;
}

std::optional<std::size_t> other_for(Action action, const Colleagues& colleagues) {
  if (const auto toward = facts_of(action).toward) {
    return colleagues.*toward;
  }
  if (colleagues.held_up_by) {
    return colleagues.held_up_by;
  }
  return colleagues.in_the_way_of ? colleagues.in_the_way_of : colleagues.asked_by;
}

}  // namespace waiter
