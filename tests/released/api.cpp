// NEVER EDIT THIS FILE. It stands for the programs that were written against the first release, and
// uses all of that API. If it stops compiling or passing, so have they: mend the library.
//
// The API may grow: by members with defaults at the end of a struct, by enumerators at the end of
// an enum, and by overloads. Pin such additions in a file of their own.

#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <map>
#include <optional>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <appraisal/definitions.hpp>
#include <appraisal/emotion.hpp>
#include <appraisal/engine.hpp>
#include <appraisal/face.hpp>
#include <appraisal/pad.hpp>
#include <appraisal/pairs.hpp>
#include <appraisal/saving.hpp>
#include <appraisal/temperament.hpp>

#define CHECK(...) check((__VA_ARGS__), #__VA_ARGS__, __LINE__)

namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using Agents = std::vector<AgentId>;
using Goals = std::vector<GoalId>;
using Cause = LoadError::Cause;

void check(bool holds, const char* claim, int line) {
  if (!holds) {
    throw std::runtime_error("line " + std::to_string(line) + " does not hold: " + claim);
  }
}

bool about(double value, double expected) {
  return std::abs(value - expected) < 2e-5;
}

bool about(const Pad& pad, double pleasure, double arousal, double dominance) {
  return about(pad.pleasure, pleasure) && about(pad.arousal, arousal) &&
         about(pad.dominance, dominance);
}

template <typename Error>
bool throws(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error&) {
    return true;
  }
  return false;
}

// Numbers and types.

template <typename Enum>
constexpr bool count_from_zero(std::initializer_list<Enum> enumerators) {
  int number = 0;
  for (const Enum enumerator : enumerators) {
    if (static_cast<int>(enumerator) != number++) {
      return false;
    }
  }
  return std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>;
}

static_assert(count_from_zero({Decay::exponential, Decay::linear}));
static_assert(count_from_zero({Relations::fixed, Relations::additive}));
static_assert(count_from_zero({GoalKind::achievement, GoalKind::maintenance}));
static_assert(count_from_zero({Gain::ignore, Gain::apply}));
static_assert(count_from_zero({Aggregator::paper, Aggregator::balanced}));
static_assert(count_from_zero({Formulas::detailed, Formulas::summary}));
static_assert(count_from_zero({Pair::relief_disappointment, Pair::hope_despair,
                               Pair::joy_frustration, Pair::pride_embarrassment}));
static_assert(count_from_zero({FaceReason::nothing_felt, FaceReason::delivery,
                               FaceReason::grew_most, FaceReason::strongest}));
static_assert(count_from_zero({Cause::not_a_save, Cause::later_version, Cause::truncated,
                               Cause::corrupt, Cause::missing_function}));

/// Whether the values, such as a struct's members, have exactly these types.
template <typename... Types>
constexpr bool are(const auto&... values) {
  return (std::is_same_v<std::remove_cvref_t<decltype(values)>, Types> && ...);
}

static_assert(std::is_same_v<std::underlying_type_t<AgentId>, std::uint64_t>);
static_assert(std::is_same_v<std::underlying_type_t<GoalId>, std::uint32_t>);
static_assert(std::is_same_v<Seconds, std::chrono::duration<double>>);
static_assert(std::is_same_v<RelationFunction, std::function<double(const Deed&)>>);
static_assert(std::is_same_v<DecayFunction, std::function<double(double, Seconds)>>);
static_assert(std::is_same_v<LikelihoodFunction, std::function<double(AgentId)>>);
static_assert(std::is_same_v<Pairs, PerPair<double>>);
static_assert(std::is_convertible_v<LoadError*, std::runtime_error*>);
static_assert(std::is_nothrow_move_constructible_v<Engine>);
static_assert(std::is_nothrow_move_assignable_v<Engine>);

// Structs: each by default, by name and by position.

void settings_struct() {
  const Settings usual;
  CHECK(usual.decay == Decay::exponential && usual.decay_factor == 0.8);
  CHECK(usual.relations == Relations::fixed && usual.pad == Aggregator::paper);
  CHECK(!usual.attribution && usual.mood_half_life == 60s);
  CHECK(!usual.custom_decay && !usual.custom_relations);

  const DecayFunction halve = [](double distance, Seconds) { return distance / 2; };
  const RelationFunction keep = [](const Deed& deed) { return deed.liking; };
  for (const Settings& s : {Settings{.decay = Decay::linear,
                           .decay_factor = 2,
                           .relations = Relations::additive,
                           .pad = Aggregator::balanced,
                           .attribution = true,
                           .mood_half_life = 3s,
                           .custom_decay = halve,
                           .custom_relations = keep},
                            Settings{Decay::linear, 2, Relations::additive, Aggregator::balanced,
                                     true, 3s, halve, keep}}) {
    CHECK(s.decay == Decay::linear && s.decay_factor == 2 && s.relations == Relations::additive);
    CHECK(s.pad == Aggregator::balanced && s.attribution && s.mood_half_life == 3s);
    CHECK(s.custom_decay(1, 1s) == 0.5 && s.custom_relations(Deed{{}, {}, 1, 0}) == 1);
    CHECK(are<double, bool, Seconds>(s.decay_factor, s.attribution, s.mood_half_life));
  }
  for (const Deed& d :
       {Deed{.owner = AgentId{1}, .cause = AgentId{2}, .liking = 0.1, .desirability = 0.2},
        Deed{AgentId{1}, AgentId{2}, 0.1, 0.2}}) {
    CHECK(d.owner == AgentId{1} && d.cause == AgentId{2});
    CHECK(d.liking == 0.1 && d.desirability == 0.2);
  }
}

void goal_struct() {
  const Goal usual;
  CHECK(usual.name.empty() && usual.utility == 0 && usual.kind == GoalKind::achievement);
  CHECK(!usual.prior && usual.likelihood_decay == 0 && !usual.likelihood_half_life);
  CHECK(!usual.custom_likelihood);

  const LikelihoodFunction sure = [](AgentId) { return 1.0; };
  for (const Goal& g : {Goal{.name = "win",
                       .utility = 0.1,
                       .kind = GoalKind::maintenance,
                       .prior = 0.2,
                       .likelihood_decay = 0.3,
                       .likelihood_half_life = 4s,
                       .custom_likelihood = sure},
                        Goal{"win", 0.1, GoalKind::maintenance, 0.2, 0.3, 4s, sure}}) {
    CHECK(g.name == "win" && g.utility == 0.1 && g.kind == GoalKind::maintenance);
    CHECK(g.prior == 0.2 && g.likelihood_decay == 0.3 && g.likelihood_half_life == 4s);
    CHECK(g.custom_likelihood(AgentId{}) == 1);
    CHECK(are<std::string, std::optional<double>, std::optional<Seconds>>(g.name, g.prior,
                                                                          g.likelihood_half_life));
  }
}

void belief_structs() {
  CHECK(Effect{}.goal == GoalId{} && Effect{}.congruence == 0);
  const Belief usual;
  CHECK(usual.likelihood == 1 && !usual.cause && usual.affects.empty() && !usual.incremental);

  const std::array effects{Effect{.goal = GoalId{1}, .congruence = 0.1}, Effect{GoalId{2}, 0.2}};
  for (const Belief& b :
       {Belief{.likelihood = 0.3, .cause = AgentId{4}, .affects = effects, .incremental = true},
        Belief{0.3, AgentId{4}, effects, true}}) {
    CHECK(b.likelihood == 0.3 && b.cause == AgentId{4} && b.incremental);
    CHECK(b.affects[0].congruence == 0.1 && b.affects[1].goal == GoalId{2});
    CHECK(are<std::optional<AgentId>, std::span<const Effect>>(b.cause, b.affects));
  }

  const Appraisal a{.agent = AgentId{1},
                    .emotion = Emotion::pity,
                    .intensity = 0.5F,
                    .goal = GoalId{2},
                    .owner = AgentId{3},
                    .cause = AgentId{4},
                    .toward = AgentId{5},
                    .delta = 0.6};
  CHECK(a == Appraisal{AgentId{1}, Emotion::pity, 0.5F, GoalId{2}, AgentId{3}, AgentId{4},
                       AgentId{5}, 0.6});
  static const Appraisal blank;
  CHECK(blank ==
        Appraisal{AgentId{}, Emotion::joy, 0, GoalId{}, AgentId{}, std::nullopt, std::nullopt, 0});
  CHECK(a != blank && are<float, double>(a.intensity, a.delta));
}

// Free functions.

void emotions_and_their_points() {
  struct Known {
    Emotion emotion;
    std::string_view name;
    Pad point;
  };
  constexpr std::array<Known, 23> known{{
      {Emotion::joy, "joy", {.76F, .48F, .35F}},
      {Emotion::distress, "distress", {-.61F, .28F, -.36F}},
      {Emotion::hope, "hope", {.51F, .23F, .14F}},
      {Emotion::fear, "fear", {-.64F, .60F, -.43F}},
      {Emotion::satisfaction, "satisfaction", {.87F, .20F, .62F}},
      {Emotion::fear_confirmed, "fear_confirmed", {-.61F, .06F, -.32F}},
      {Emotion::relief, "relief", {.29F, -.19F, -.28F}},
      {Emotion::disappointment, "disappointment", {-.61F, -.15F, -.29F}},
      {Emotion::gratification, "gratification", {.69F, .57F, .63F}},
      {Emotion::remorse, "remorse", {-.57F, .28F, -.34F}},
      {Emotion::happy_for, "happy_for", {.64F, .35F, .25F}},
      {Emotion::resentment, "resentment", {-.35F, .35F, .29F}},
      {Emotion::pity, "pity", {-.52F, .02F, -.21F}},
      {Emotion::gloating, "gloating", {-.45F, .48F, .42F}},
      {Emotion::gratitude, "gratitude", {.64F, .16F, -.21F}},
      {Emotion::anger, "anger", {-.51F, .59F, .25F}},
      {Emotion::admiration, "admiration", {.41F, .30F, -.32F}},
      {Emotion::reproach, "reproach", {-.30F, -.10F, .40F}},
      {Emotion::pride, "pride", {.77F, .38F, .65F}},
      {Emotion::shame, "shame", {-.57F, .01F, -.34F}},
      {Emotion::frustration, "frustration", {-.64F, .52F, -.35F}},
      {Emotion::despair, "despair", {-.72F, -.16F, -.38F}},
      {Emotion::embarrassment, "embarrassment", {-.46F, .54F, -.24F}},
  }};
  static_assert(emotion_count >= known.size());
  const std::span<const Emotion> all = all_emotions();
  CHECK(all.size() == emotion_count);
  for (std::size_t i = 0; i < known.size(); ++i) {
    CHECK(static_cast<std::size_t>(known[i].emotion) == i && all[i] == known[i].emotion);
    CHECK(name(all[i]) == known[i].name && pad_point(all[i]) == known[i].point);
  }
  CHECK(occ_emotions().size() >= 20 && occ_emotions()[19] == Emotion::shame);
  CHECK(gamygdala_emotions().size() == 16 && gamygdala_emotions().back() == Emotion::anger);

  Emotions felt;
  CHECK(!felt.strongest() && aggregate(felt, Aggregator::paper) == Pad{0, 0, 0});
  float& fear = felt[Emotion::fear];
  fear = felt[Emotion::joy] = 0.5F;
  CHECK(std::as_const(felt)[Emotion::fear] == 0.5F && felt != Emotions{});
  CHECK(felt.strongest() == Emotion::joy);
  CHECK(about(aggregate(felt, Aggregator::paper), 0.381123, 0.373097, 0.184354));
  CHECK(about(aggregate(felt, Aggregator::balanced), 0.06, 0.361801, -0.04));

  const Pad pad{.pleasure = 1, .arousal = 2, .dominance = 3};
  CHECK(pad == Pad{1, 2, 3} && pad != Pad{} && Pad{} == Pad{0, 0, 0});
  CHECK(are<float, float, float>(pad.pleasure, pad.arousal, pad.dominance));
}

void temperaments() {
  const Personality personality{.openness = 0.1,
                                .conscientiousness = 0.2,
                                .extraversion = 0.3,
                                .agreeableness = 0.4,
                                .stability = 0.5};
  CHECK(personality == Personality{0.1, 0.2, 0.3, 0.4, 0.5});
  CHECK(Personality{} == Personality{0, 0, 0, 0, 0} && personality != Personality{});

  const Temperament temperament = temperament_of(personality);
  CHECK(about(temperament.resting_mood, 0.394, -0.15, 0.111) && temperament.reactivity == 0.75);
  CHECK(Temperament{} == Temperament{Pad{}, 1} && temperament != Temperament{});
  CHECK(about(sensitivity(2, Pad{1, 0, 0}, Emotion::joy), 2.76));
  CHECK(mood_name(Pad{}) == "neutral" && mood_name(Pad{-1, 1, -1}) == "anxious");
}

void pairs() {
  constexpr Pair relief = Pair::relief_disappointment;
  constexpr Pair hope = Pair::hope_despair;
  constexpr Pair joy = Pair::joy_frustration;
  constexpr Pair pride = Pair::pride_embarrassment;
  static_assert(all_pairs[0] == relief && all_pairs[1] == hope && all_pairs[2] == joy &&
                all_pairs[3] == pride);
  CHECK(name(relief) == "relief_disappointment" && name(hope) == "hope_despair");
  CHECK(name(joy) == "joy_frustration" && name(pride) == "pride_embarrassment");
  CHECK(pole(hope, 0) == Emotion::hope && pole(hope, -0.1) == Emotion::despair);
  CHECK(clamp_pair(-3) == -1 && clamp_pair(0.3) == 0.3 && clamp_pair(1e-10) == 0);

  const Situation situation{.before = 10,
                            .planned = 9,
                            .expected = 20,
                            .estimated = 8,
                            .elapsed = 2,
                            .friendliness = 4,
                            .blocked = true,
                            .reopened = true,
                            .delivered = true};
  CHECK(situation == Situation{10, 9, 20, 8, 2, 4, true, true, true} && situation != Situation{});
  CHECK(Situation{} == Situation{1, 1, 1, 1, 0, 1, false, false, false});

  const PerPair<Derivation> detailed = derive_pairs(situation, Formulas::detailed);
  CHECK(detailed[relief].raw == 0.25 && detailed[hope].raw == 2.25 && detailed[joy].raw == 0.5);
  CHECK(detailed[pride].formula == "joy / friendliness" && detailed[pride].raw == 0.125);
  const PerPair<Derivation> summary = derive_pairs(situation, Formulas::summary);
  CHECK(about(summary[hope].raw, 0.065) && about(summary[pride].raw, 0.1) && summary != detailed);
  CHECK(Derivation{.formula = "x", .raw = 1} == Derivation{"x", 1});
  CHECK(Derivation{} == Derivation{"", 0});
  CHECK(throws<std::invalid_argument>(
      [] { (void)derive_pairs(Situation{.before = 0}, Formulas::detailed); }));

  Pairs values{.items = {0.25, 0, 0, 0}};
  values[joy] = -0.5;
  CHECK(values == Pairs{{0.25, 0, -0.5, 0}} && values.items[2] == -0.5 && Pairs{}.items[0] == 0);
  const Emotions felt = emotions_of(values);
  CHECK(felt[Emotion::relief] == 0.25F && felt[Emotion::frustration] == 0.5F);
}

void faces() {
  CHECK(Face{} == Face{std::nullopt, std::nullopt, FaceReason::nothing_felt, Pairs{}, Pairs{}});
  const Face made{.emotion = Emotion::joy,
                  .pair = Pair::joy_frustration,
                  .reason = FaceReason::strongest,
                  .bases = Pairs{{1}},
                  .scores = Pairs{{2}}};
  CHECK(made ==
        Face{Emotion::joy, Pair::joy_frustration, FaceReason::strongest, Pairs{{1}}, Pairs{{2}}});

  FaceChooser chooser;
  CHECK(chooser.choose(Pairs{}, false).reason == FaceReason::nothing_felt);
  const Pairs late{{0, 0, -0.5, 0}};
  const Face first = chooser.choose(late, false);
  CHECK(first.emotion == Emotion::frustration && first.pair == Pair::joy_frustration);
  CHECK(first.reason == FaceReason::grew_most && about(first.scores[*first.pair], 10));
  const Face second = chooser.choose(late, false);
  CHECK(second.reason == FaceReason::strongest && second.bases[*second.pair] == 0.5);
  const Face last = chooser.choose(Pairs{{1, 0, 0, -0.1}}, true);
  CHECK(last.reason == FaceReason::delivery && last.emotion == Emotion::embarrassment);
}

// The engine.

void agents() {
  Engine engine;
  const Engine& view = engine;
  const AgentId ada = engine.create_agent("ada");
  const AgentId ben = engine.create_agent(std::string("ben"));
  CHECK(engine.create_agent(std::string_view("ada")) == ada && ada < ben);
  CHECK(view.find_agent("ben") == ben && !view.find_agent("cy") && view.name(ada) == "ada");
  CHECK(view.agents() == Agents{ada, ben} && view.contains(ben) && !view.contains(AgentId{}));

  CHECK(view.gain(ada) == 1 && view.baselines(ada) == Emotions{});
  engine.set_gain(ada, 2);
  engine.set_baseline(ada, Emotion::hope, 0.25);
  CHECK(view.gain(ada) == 2 && view.baselines(ada)[Emotion::hope] == 0.25F);
  CHECK(view.emotions(ada)[Emotion::hope] == 0.25F);

  CHECK(!view.liking(ada, ben));
  engine.set_liking(ada, ben, 0.5);
  engine.add_liking(ada, ben, 0.25);
  CHECK(view.liking(ada, ben) == 0.75F && !view.liking(ben, ada));
  CHECK(view.relations(ada) == Agents{ben} && view.onlookers(ben) == Agents{ada});
  CHECK(are<std::string, double, std::optional<float>>(view.name(ada), view.gain(ada),
                                                       view.liking(ada, ben)));
  engine.remove_relation(ada, ben);
  CHECK(view.relations(ada).empty());

  engine.remove_agent(ben);
  CHECK(engine.create_agent("ben") != ben && !view.contains(ben));
  CHECK(throws<std::invalid_argument>([&] { engine.calm(ben); }));
  CHECK(throws<std::invalid_argument>([&] { engine.set_gain(ada, 0); }));
}

void goals() {
  Engine engine;
  const Engine& view = engine;
  const AgentId ada = engine.create_agent("ada");
  const GoalId win = engine.create_goal({.name = "win", .utility = 0.5, .prior = 0.25});
  const GoalId eat = engine.create_goal({.name = "eat", .prior = 1, .likelihood_decay = 0.25});
  const GoalId nap = engine.create_goal({.name = "nap", .prior = 0, .likelihood_half_life = 2s});
  CHECK(view.find_goal("win") == win && !view.find_goal("lose") && view.goal(win).prior == 0.25);
  CHECK(view.goals() == Goals{win, eat, nap} && engine.create_goal(view.goal(win)) == win);

  for (const GoalId goal : view.goals()) {
    engine.add_goal(ada, goal);
  }
  CHECK(view.owns(ada, win) && view.owners(win) == Agents{ada});
  CHECK(view.likelihood(ada, win) == 0.25 && view.utility(ada, win) == 0.5F);
  CHECK(are<std::optional<double>, float>(view.likelihood(ada, win), view.utility(ada, win)));
  engine.set_utility(ada, win, -1);
  engine.set_likelihood(ada, win, 0.75);
  CHECK(view.likelihood(ada, win) == 0.75 && view.utility(ada, win) == -1);
  engine.set_likelihood(ada, win, std::nullopt);
  CHECK(!view.likelihood(ada, win));

  engine.decay(2s);
  CHECK(about(*view.likelihood(ada, eat), 0.875) && about(*view.likelihood(ada, nap), 0.25));
  engine.remove_goal(ada, win);
  CHECK(!view.owns(ada, win) && view.goals(ada) == Goals{eat, nap});
}

/// A smith who dreads a robbery, his sister, and a bandit.
struct Smithy {
  explicit Smithy(Settings settings) : engine(std::move(settings)) {
    engine.add_goal(smith, robbed);
    engine.set_liking(sister, smith, 0.5);
  }

  float felt(AgentId agent, Emotion emotion) const { return engine.emotions(agent)[emotion]; }

  Engine engine;
  AgentId smith = engine.create_agent("smith");
  AgentId sister = engine.create_agent("sister");
  AgentId bandit = engine.create_agent("bandit");
  GoalId robbed = engine.create_goal({.name = "be robbed", .utility = -1, .prior = 0.2});
  std::array<Effect, 1> robbery{{{robbed, 1}}};
};

void beliefs() {
  Smithy s({.relations = Relations::additive, .attribution = true});
  std::vector<Appraisal> why;
  s.engine.appraise({.cause = s.bandit, .affects = s.robbery}, &why);
  CHECK(why.size() == 4 && why[0].emotion == Emotion::distress && !why[0].toward);
  CHECK(why[1].emotion == Emotion::anger && why[1].toward == s.bandit);
  CHECK(why[2].agent == s.sister && why[2].emotion == Emotion::pity && why[2].goal == s.robbed);
  CHECK(why[2].owner == s.smith && why[2].cause == s.bandit && why[2].toward == s.smith);
  CHECK(about(why[2].intensity, 0.4) && about(why[2].delta, 0.8));
  CHECK(why[3].emotion == Emotion::reproach && about(*s.engine.liking(s.smith, s.bandit), -0.8));

  s.engine.decay(2000ms);
  CHECK(about(std::as_const(s.engine).emotions_toward(s.smith, s.bandit)[Emotion::anger], 0.512));
  s.engine.decay(s.sister, Seconds(1));
  CHECK(about(s.felt(s.sister, Emotion::pity), 0.2048));
  CHECK(about(s.felt(s.smith, Emotion::anger), 0.512));
  s.engine.calm(s.smith);
  CHECK(s.engine.emotions(s.smith) == Emotions{});

  Smithy t({.decay = Decay::linear, .decay_factor = 0.1});
  t.engine.appraise(t.bandit, {.affects = t.robbery});
  t.engine.appraise({.likelihood = 0.2, .affects = t.robbery});
  CHECK(about(t.felt(t.smith, Emotion::fear), 0.4));
  t.engine.appraise(t.smith, {.likelihood = 0.1, .affects = t.robbery, .incremental = true}, &why);
  t.engine.decay(2s);
  CHECK(why.size() == 6 && about(t.felt(t.smith, Emotion::fear), 0.3));
}

void readings() {
  Smithy s({.pad = Aggregator::balanced});
  const Engine& view = s.engine;
  s.engine.set_gain(s.smith, 2);
  s.engine.appraise(s.smith, {.likelihood = 0.4, .affects = s.robbery});
  CHECK(about(view.emotions(s.smith)[Emotion::fear], 0.5));
  CHECK(view.emotions(s.smith, Gain::ignore) == view.emotions(s.smith));
  CHECK(about(view.emotions(s.sister, Gain::apply)[Emotion::pity], 0.2));
  CHECK(about(view.pad(s.smith), -0.32, 0.3, -0.215));
  CHECK(about(view.pad(s.smith, Gain::apply), -0.64 / 1.64, 0.6 / 1.6, -0.43 / 1.43));

  const std::array crowd{s.bandit, s.smith};
  std::vector<Pad> pads(crowd.size());
  view.read_pad(crowd, pads);
  CHECK(about(pads[0], 0, 0, 0) && about(pads[1], -0.32, 0.3, -0.215));
  view.read_pad(crowd, pads, Gain::apply);
  CHECK(about(pads[1], -0.64 / 1.64, 0.6 / 1.6, -0.43 / 1.43));
}

void moods() {
  Smithy s({.mood_half_life = 10s});
  const Engine& view = s.engine;
  CHECK(!view.temperament(s.smith) && !view.mood(s.smith));
  const Temperament touchy{.resting_mood = {0, 0, 0}, .reactivity = 2};
  s.engine.set_temperament(s.smith, touchy);
  s.engine.appraise({.likelihood = 0.4, .affects = s.robbery});
  CHECK(view.temperament(s.smith) == touchy && about(s.felt(s.smith, Emotion::fear), 1));
  s.engine.decay(10s);
  CHECK(about(*view.mood(s.smith), -0.032, 0.03, -0.0215));
  s.engine.set_temperament(s.smith, std::nullopt);
  CHECK(!view.mood(s.smith));
}

void copies() {
  Engine original({.decay_factor = 0.5});
  const AgentId ada = original.create_agent("ada");
  Engine copy(original);
  Engine assigned;
  assigned = original;
  original.remove_agent(ada);
  const Engine moved(std::move(copy));
  original = std::move(assigned);
  const Settings& settings = moved.settings();
  CHECK(moved.contains(ada) && original.contains(ada) && settings.decay_factor == 0.5);
}

std::optional<Cause> refusal_of(const std::string& bytes) {
  std::istringstream file(bytes);
  try {
    Engine().load(file);
  } catch (const LoadError& error) {
    return error.cause();
  }
  return std::nullopt;
}

std::string save_of(const Engine& engine) {
  std::ostringstream file;
  engine.save(file);
  return file.str();
}

void custom_functions_and_saves() {
  const DecayFunction decay = [](double distance, Seconds time) { return distance / time.count(); };
  const RelationFunction relations = [](const Deed& deed) { return deed.desirability / 2; };
  const std::map<std::string, LikelihoodFunction, std::less<>> likelihoods{
      {"live", [](AgentId) { return 0.25; }}};
  const CustomFunctions none;
  CHECK(!none.decay && !none.relations && none.likelihoods.empty());

  Smithy s({.custom_decay = decay, .custom_relations = relations});
  const GoalId live = s.engine.create_goal(
      {.name = "live", .utility = 1, .prior = 0.75, .custom_likelihood = likelihoods.at("live")});
  s.engine.add_goal(s.smith, live);
  const std::array wound{Effect{live, -1}};
  for (const CustomFunctions& functions :
       {CustomFunctions{.decay = decay, .relations = relations, .likelihoods = likelihoods},
        CustomFunctions{decay, relations, likelihoods}}) {
    std::istringstream file(save_of(s.engine));
    Engine later;
    later.load(file, functions);
    later.appraise({.cause = s.bandit, .affects = wound});
    later.decay(5s);
    CHECK(about(later.emotions(s.smith)[Emotion::fear], 0.1));
    CHECK(later.liking(s.smith, s.bandit) == -0.25F);
  }
  CHECK(refusal_of(save_of(s.engine)) == Cause::missing_function);
}

void refused_saves() {
  const std::string good = save_of(Engine());
  const auto flipped = [&](std::size_t byte) {
    std::string bytes = good;
    bytes[byte] = static_cast<char>(~bytes[byte]);
    return bytes;
  };
  CHECK(!refusal_of(good));
  CHECK(refusal_of(flipped(0)) == Cause::not_a_save);
  CHECK(refusal_of(flipped(11)) == Cause::later_version);
  CHECK(refusal_of(good.substr(0, good.size() - 1)) == Cause::truncated);
  CHECK(refusal_of(flipped(good.size() - 1)) == Cause::corrupt);

  const LoadError error(Cause::corrupt, "why");
  CHECK(error.cause() == Cause::corrupt && std::string_view(error.what()) == "why");
  std::ostream nowhere(nullptr);
  CHECK(throws<std::ios_base::failure>([&] { Engine().save(nowhere); }));
}

}  // namespace

int main() {
  int failures = 0;
  for (const auto test : {settings_struct, goal_struct, belief_structs, emotions_and_their_points,
                          temperaments, pairs, faces, agents, goals, beliefs, readings, moods,
                          copies, custom_functions_and_saves, refused_saves}) {
    try {
      test();
    } catch (const std::exception& error) {
      std::cerr << "The released API has changed: " << error.what() << '\n';
      ++failures;
    }
  }
  return failures == 0 ? 0 : 1;
}
