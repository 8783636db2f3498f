#include "appraisal/pairs.hpp"

#include <cmath>

#include "appraisal/face.hpp"
#include "tests/support/errors.hpp"

namespace appraisal {
namespace {

using enum Pair;

double value(Pair pair, const Situation& situation, Formulas formulas = Formulas::detailed) {
  return clamp_pair(derive_pairs(situation, formulas)[pair].raw);
}

TEST(Pairs, ReliefIsTheShareOfTheWaySaved) {
  EXPECT_DOUBLE_EQ(value(relief_disappointment, {.before = 10, .planned = 6}), 0.4);
  EXPECT_DOUBLE_EQ(value(relief_disappointment, {.before = 10, .planned = 13}), -0.3);
  EXPECT_EQ(value(relief_disappointment, {.before = 10, .planned = 10}), 0);
  EXPECT_EQ(value(relief_disappointment, {.before = 2, .planned = 9}), -1);
}

TEST(Pairs, AReopenedWayRelievesEvenIfItIsLong) {
  EXPECT_EQ(value(relief_disappointment, {.before = 4, .planned = 20, .reopened = true}), 0.25);
  EXPECT_EQ(value(relief_disappointment, {.before = 4, .planned = 1, .reopened = true}), 0.75);
}

TEST(Pairs, JoyIsTheShareOfTimeToSpare) {
  EXPECT_DOUBLE_EQ(value(joy_frustration, {.expected = 20, .estimated = 10, .elapsed = 5}), 0.25);
  EXPECT_DOUBLE_EQ(value(joy_frustration, {.expected = 20, .estimated = 10, .elapsed = 22}), -0.6);
}

TEST(Pairs, DetailedHopeArisesOnlyWhileBlocked) {
  Situation situation{.expected = 20, .estimated = 16, .elapsed = 12};
  EXPECT_EQ(value(hope_despair, situation), 0);
  situation.blocked = true;
  EXPECT_EQ(value(hope_despair, situation), 0.5);
  situation.elapsed = 24;
  EXPECT_EQ(value(hope_despair, situation), -0.25);
}

TEST(Pairs, SummaryHopeUsesTheClampedJoy) {
  // (15 - 5) * 0.01 * |0.25 - 1|, then (15 - 50) * 0.01 * |-1 - 1|.
  EXPECT_DOUBLE_EQ(
      value(hope_despair, {.expected = 20, .estimated = 10, .elapsed = 5}, Formulas::summary),
      0.075);
  EXPECT_DOUBLE_EQ(
      value(hope_despair, {.expected = 20, .estimated = 10, .elapsed = 50}, Formulas::summary),
      -0.7);
}

TEST(Pairs, PrideWeighsMoreBeforeADemandingCustomer) {
  Situation early{.expected = 20, .estimated = 0, .elapsed = 14, .friendliness = 0.5};
  EXPECT_EQ(value(pride_embarrassment, early), 0);
  early.delivered = true;
  EXPECT_DOUBLE_EQ(value(pride_embarrassment, early), 0.6);
  EXPECT_DOUBLE_EQ(value(pride_embarrassment, early, Formulas::summary), 0.2);

  const Situation very_late{
      .expected = 20, .elapsed = 200, .friendliness = 1.25, .delivered = true};
  EXPECT_DOUBLE_EQ(value(pride_embarrassment, very_late), -0.8);
}

TEST(Pairs, RoundingNoiseIsNoEmotion) {
  EXPECT_EQ(clamp_pair(-9e-10), 0);
  EXPECT_EQ(clamp_pair(2e-9), 2e-9);
}

TEST(Pairs, AnImpossibleSituationIsRefused) {
  EXPECT_THAT([] { value(joy_frustration, {.expected = 0}); },
              test::throws<std::invalid_argument>("expected is 0", "above 0"));
  EXPECT_THROW(value(joy_frustration, {.elapsed = NAN}), std::invalid_argument);
}

TEST(Face, IsNeutralWhenNothingIsFelt) {
  EXPECT_EQ(FaceChooser().choose({}, true).emotion, std::nullopt);
}

TEST(Face, ANewEmotionKeepsItsClaimUntilShown) {
  FaceChooser faces;
  EXPECT_EQ(faces.choose({{-0.9, 0.3, -0.5, 0}}, false).emotion, Emotion::disappointment);
  EXPECT_EQ(faces.choose({{-0.9, 0.2, -0.4, 0}}, false).emotion, Emotion::frustration);
  EXPECT_EQ(faces.choose({{-0.9, 0.1, -0.4, 0}}, false).emotion, Emotion::hope);

  const Face settled = faces.choose({{-0.8, 0.1, -0.4, 0}}, false);
  EXPECT_EQ(settled.emotion, Emotion::disappointment);
  EXPECT_EQ(settled.reason, FaceReason::strongest);
}

TEST(Face, AChangeOfSignIsANewEmotion) {
  FaceChooser faces;
  EXPECT_EQ(faces.choose({{0, 0, 0.9, 0}}, false).emotion, Emotion::joy);
  EXPECT_DOUBLE_EQ(faces.choose({{0, 0, -0.1, 0}}, false).scores[joy_frustration], 2);
}

TEST(Face, TheFirstPairWinsATie) {
  EXPECT_EQ(FaceChooser().choose({{0, 0.5, -0.5 - 1e-12, 0}}, false).emotion, Emotion::hope);
}

TEST(Face, DeliveryOutranksGrowthUnlessPrideIsZero) {
  EXPECT_EQ(FaceChooser().choose({{1, 0, 0, -0.01}}, true).emotion, Emotion::embarrassment);
  EXPECT_EQ(FaceChooser().choose({{1, 0, 0, 0}}, true).emotion, Emotion::relief);
}

}  // namespace
}  // namespace appraisal
