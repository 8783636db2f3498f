// The waiter's laws, 14 to 19 in docs/model.md.

#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <string>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "sim/formats/mind_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/inspect/words.hpp"
#include "sim/restaurant/actors/reframing.hpp"
#include "sim/restaurant/explain/brief.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/restaurant/explain/remark.hpp"
#include "sim/text/names.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;
using appraisal::Pair;

/// The colleague who barged the waiter in this step, and may so have made it spill.
std::optional<Party> barger_of(const StepRecord& step, std::size_t waiter) {
  for (const auto& [who, incident, teller, change] : step.impressions) {
    const bool is_barge =
        incident.kind == IncidentKinds::barged || incident.kind == IncidentKinds::spill;
    if (is_barge && incident.moment == step.moment && subject_of(incident) == waiter &&
        incident.cause) {
      return incident.cause;
    }
  }
  return std::nullopt;
}

bool shows_anger_at_a_colleague(const WaiterRecord& record) {
  return record.shown.emotion == Emotion::anger && Role::number_of(*record.shown.toward());
}

/// What the Now tab lists for the emotion on the face.
double listed_intensity(const WaiterRecord& record) {
  const ShownFace& shown = record.shown;
  if (shown.toward()) {
    return record.feelings.toward(*shown.toward()).emotions[*shown.emotion];
  }
  return shown.reaction ? record.feelings.emotions[*shown.emotion]
                        : emotions_of(record.pairs)[*shown.emotion];
}

/// Plays runs, and notes for each rule how often it applied, and where it was broken.
class Audit {
 public:
  /// A user adds or removes a block every few steps, mostly on a waiter's way.
  void play_with_a_meddler(const Scenario& scenario, std::uint32_t seed, int steps) {
    std::mt19937 random(seed);
    Run run(scenario, {.seed = seed, .max_steps = 80});
    std::vector<Cell> dropped;
    begin(run);
    for (int step = 0; step < steps; ++step) {
      std::vector<Click> clicks;
      const Moment next = run.record().next_click_moment();
      if (const auto roll = random() % 12; roll < 2 && !dropped.empty()) {
        clicks.push_back({next, {Operation::remove, dropped.front()}});
        dropped.erase(dropped.begin());
      } else if (roll == 2 && dropped.size() < 4) {
        const Cell table = run.board().tables[random() % run.board().tables.size()];
        for (const Cell cell : {Cell{table.row, table.column - 1}, {table.row + 1, table.column}}) {
          clicks.push_back({next, {Operation::add, cell}});
          dropped.push_back(cell);
        }
      }
      check(run.step(clicks));
    }
  }

  void play(const Recording& recording, std::size_t steps) {
    Run run(recording.scenario, recording.options);
    begin(run);
    for (std::size_t step = 0; step < steps; ++step) {
      check(run.step(recording.clicks));
    }
  }

  const std::vector<std::string>& breaches() const { return breaches_; }

  void expect_each_rule_applied(int least_times) const {
    for (const auto& [rule, times] : occasions_) {
      testing::Test::RecordProperty(rule, times);
      EXPECT_GE(times, least_times) << rule;
    }
  }

 private:
  /// Of one waiter. Ages are in steps.
  struct Past {
    int loss_age = 99;
    int users_deed_age = 99;
    bool was_cut_off = false;
  };

  void begin(const Run& run) { pasts_.assign(run.waiters().size(), {}); }

  template <typename Condition>
  void when(bool applies, const char* rule, const Condition& holds) {
    occasions_[rule] += applies ? 1 : 0;
    if (applies && !holds() && breaches_.size() < 10) {
      breaches_.push_back(fmt::format("{}: round {}, step {}: {}", rule, step_->moment.round,
                                      step_->moment.step, why_in_brief(*record_)));
    }
  }

  void check(const StepRecord& step) {
    step_ = &step;
    for (const WaiterRecord& record : step.waiters) {
      record_ = &record;
      Past& past = pasts_[record.index];
      const bool user_did_something = std::ranges::any_of(record.raised, [](const auto& raised) {
        return raised.toward == Role::user && raised.who == Role::waiter;
      });
      past.loss_age =
          record.failed() ? 0 : past.loss_age + (record.activity || !record.table ? 1 : 0);
      past.users_deed_age = user_did_something ? 0 : past.users_deed_age + 1;

      if (record.mind.text().built_in_beliefs) {
        check_way(record, past);
        check_deeds(record, past);
        check_story(record, past);
      } else if (record.table && !record.just_started() &&
                 (record.situation.closed || record.failed())) {
        // The learner has no pairs, but bad news must still look bad.
        EXPECT_THAT(record.shown.emotion,
                    testing::AnyOf(Emotion::distress, Emotion::fear, Emotion::fear_confirmed))
            << why_in_brief(record);
      }
      past.was_cut_off = record.blocked();
    }
  }

  void check_way(const WaiterRecord& record, const Past& past) {
    const bool has_order = record.table && !record.outcome && !record.just_started();
    const auto shows = [&](Emotion emotion) {
      return record.shown.emotion == emotion || shows_anger_at_a_colleague(record);
    };
    when(has_order && record.blocked() && !past.was_cut_off, "14, a way closes", [&] {
      return record.pairs[Pair::relief_disappointment] < 0 && shows(Emotion::disappointment);
    });
    when(has_order && record.knowledge.cleared_own_way, "15, its push opens the way", [&] {
      return record.pairs[Pair::relief_disappointment] > 0 &&
             (past.loss_age <= 3 || shows(Emotion::relief));
    });
    when(has_order && record.knowledge.push_goes_well && record.blocked(), "15, a push goes well",
         [&] {
           const double hope = appraisal::clamp_pair(record.derivations[Pair::hope_despair].raw);
           return hope >= std::min(record.previous[Pair::hope_despair], 0.0);
         });
  }

  void check_deeds(const WaiterRecord& record, const Past& past) {
    const auto does_not_smile = [&] { return !record.shown.smiles(); };
    when(record.does(Action::barge), "16, it barges", does_not_smile);
    when(past.loss_age <= 3, "16, it has just lost an order", does_not_smile);
    when(record.delivered() && record.situation.elapsed > promised_time(record) + 1e-6,
         "16, it serves late",
         [&] { return does_not_smile() && record.pairs[Pair::pride_embarrassment] <= 0; });
    const bool is_glad_of_its_kindness =
        std::ranges::any_of(record.raised, [&](const auto& raised) {
          return raised.who == Role::waiter && raised.cause == Role::waiter &&
                 raised.emotion == Emotion::happy_for && raised.toward != Role::customer &&
                 record.feelings.toward(*raised.toward).emotions[Emotion::happy_for] > 0;
        });
    when(is_glad_of_its_kindness && !record.outcome && past.loss_age > 3 &&
             !record.situation.closed && !record.knowledge.cleared_own_way,
         "16, it does a kindness",
         [&] { return record.shown.smiles() || shows_anger_at_a_colleague(record); });
    const auto barger = barger_of(*step_, record.index);
    when(barger.has_value(), "16, it is barged",
         [&] { return shows_anger_at_a_colleague(record) && record.shown.toward() == barger; });
  }

  void check_story(const WaiterRecord& record, const Past& past) {
    const ShownFace& shown = record.shown;
    when(shown.emotion.has_value(), "17, the face shows a feeling that it has",
         [&] { return listed_intensity(record) > 0; });
    when(shown.toward() && !record.does(Action::barge), "17, the caption is about the same one",
         [&] {
           const RaisedEmotion& raised = shown.reaction->raised;
           const std::string caption = capitalized(headline(record));
           const std::string other = call(*raised.toward, record.roster);
           return caption.find(other) != std::string::npos ||
                  caption.starts_with(capitalized(other));
         });

    const auto remark = remark_of(*step_, record.index);
    const auto says = [&](Tone tone) { return remark && remark->tone == tone; };
    when(says(Tone::angry), "17, it shouts", [&] { return !shown.smiles(); });
    when(says(Tone::fond), "17, it says a kind word", [&] {
      return !shown.emotion || shown.smiles() ||
             (!is_hostile(*shown.emotion) && shown.intensity < 0.4);
    });

    when(remark && remark->text == "After you.", "17, it speaks to a colleague",
         [&] { return step_->waiters[*record.activity->other].on_floor; });

    const bool speaks_to_user =
        remark && (remark->text == "Hey! That was my way!" || remark->text == "You again?!" ||
                   remark->text == "Thank you!");
    when(speaks_to_user, "17, it speaks to the user",
         [&] { return past.users_deed_age <= (record.outcome ? 0 : 2); });
  }

  std::map<std::string, int> occasions_;
  std::vector<std::string> breaches_;
  std::vector<Past> pasts_;
  const StepRecord* step_ = nullptr;
  const WaiterRecord* record_ = nullptr;
};

TEST(WaitersLaws, HoldInEveryBuiltInScenarioWithEveryBuiltInMind) {
  Audit audit;
  for (const std::string_view name : built_in_scenario_names()) {
    audit.play({built_in_scenario(name)}, 1000);
    std::uint32_t seed = 0;
    for (const std::string_view mind : built_in_mind_names()) {
      for (const double guess : {1, 2}) {
        audit.play_with_a_meddler(test::scenario(name, {fmt::format("mind={}", mind),
                                                        fmt::format("blocked_guess={}", guess)}),
                                  ++seed, 200);
      }
    }
  }
  EXPECT_THAT(audit.breaches(), testing::IsEmpty());
  audit.expect_each_rule_applied(50);
}

TEST(WaitersLaws, HoldInRandomRooms) {
  Audit audit;
  test::check([&] {
    Recording recording = test::any_restaurant_recording();
    Scenario& scenario = recording.scenario;
    scenario.settings.mind = built_in_mind("coper");
    for (auto [waiter, profile] : std::map(scenario.waiters)) {
      // Formulas of its own may give a waiter any feeling at all.
      if (profile.mind && std::ranges::any_of(profile.mind->text().formulas.items,
                                              [](const auto& one) { return one.has_value(); })) {
        profile.mind.reset();
        scenario.set_profile(waiter, profile);
      }
    }
    audit.play(recording, 80);
  });
  EXPECT_THAT(audit.breaches(), testing::IsEmpty());
  audit.expect_each_rule_applied(10);
}

TEST(WaitersLaws, TheCoperDoesNotGiveUpJustAsItsWayOpens) {
  const Scenario room = test::room({"Wo....T"}, {"mind=coper", "parameter.hopeless=0",
                                                 "parameter.tolerance=9", "help_chance=0"});
  const test::Step last = test::play(room).back();
  ASSERT_EQ(last.outcome, Outcome::gave_up);
  EXPECT_EQ(test::play(room, 1, {}, {test::remove_at(last.moment.step, {0, 1})}).back().outcome,
            Outcome::delivered);
}

TEST(WaitersLaws, ABlockThatLandsBetweenTwoPushesIsASetback) {
  const Scenario room = test::room(
      {"Woo...T"}, {"mind=coper", "spill_chance=0", "help_chance=0", "parameter.hopeless=9"});
  const test::Records plain = test::play(room);
  const auto first_gone = std::ranges::find_if(
      plain, [](const test::Step& step) { return step.activity && step.activity->pushed == 1; });
  const int next = first_gone->moment.step + 1;
  const auto relief_in = [&](const test::Records& steps) {
    return steps.at(static_cast<std::size_t>(next)).pairs[Pair::relief_disappointment];
  };
  EXPECT_EQ(relief_in(plain), 0);
  // Six cells and one push were left, and now there is a second push.
  EXPECT_DOUBLE_EQ(relief_in(test::play(room, 1, {}, {test::add_at(next, {0, 4})})), -4.0 / 10);
}

/// The mood at the end of each round.
std::vector<std::string> moods_in(const test::Records& steps) {
  std::vector<std::string> moods;
  for (const test::Step& step : steps) {
    if (step.outcome) {
      moods.push_back(mood_in_words(step.feelings));
    }
  }
  return moods;
}

TEST(Mood, BadRoundsSourItAndGoodOnesMendIt) {
  for (const std::string character : {"optimist", "worrier", "hothead"}) {
    SCOPED_TRACE(character);
    std::vector<Click> clicks;
    for (int round = 1; round <= 3; ++round) {
      clicks.push_back(test::add_at(2, {0, 4}, round));
      clicks.push_back(test::remove_at(20, {0, 4}, round));
    }
    const test::Records steps =
        test::play(test::room({"W......T"},
                              {"personality=" + character, "expected_time=14", "learning_rate=0"}),
                   20, {}, clicks);

    EXPECT_EQ(mood_in_words(steps.front().feelings), "as usual");
    EXPECT_THAT(moods_in(steps).at(2), testing::HasSubstr("worse than usual"));
    EXPECT_THAT(moods_in(steps).back(), testing::HasSubstr("better than usual"));
  }
}

TEST(Mood, IsNewsForEveryoneInFullHouse) {
  std::map<std::size_t, std::set<std::string>> moods;
  for (const StepRecord& step : test::play_all(test::scenario("full-house"), 8)) {
    for (const WaiterRecord& record : step.waiters) {
      moods[record.index].insert(mood_in_words(record.feelings));
    }
  }
  EXPECT_THAT(moods, testing::Each(testing::Pair(testing::_, testing::SizeIs(testing::Ge(2)))));
}

}  // namespace
}  // namespace waiter
