#include "ui/art/faces.hpp"

#include "tests/ui/driver.hpp"
#include "ui/desktop/paint/qt_canvas.hpp"

namespace test {
namespace {

using namespace waiter;
using enum appraisal::Emotion;

QImage picture_of(art::FaceLook face) {
  QImage picture(100, 100, QImage::Format_RGB32);
  picture.fill(Qt::white);
  QPainter painter(&picture);
  ui::QtCanvas canvas(painter);
  const art::Placement placement(canvas, {50, 50}, 100);
  canvas.draw(art::robot_head(face));
  return picture;
}

int distance_between(const QImage& a, const QImage& b) {
  int sum = 0;
  for (int y = 0; y < a.height(); ++y) {
    for (int x = 0; x < a.width(); ++x) {
      const QRgb one = a.pixel(x, y);
      const QRgb other = b.pixel(x, y);
      sum += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
             std::abs(qBlue(one) - qBlue(other));
    }
  }
  return sum;
}

TEST(Faces, EachMovesFurtherFromNeutralAsItsEmotionGrows) {
  const QImage neutral = picture_of({});
  for (const auto emotion :
       {joy, hope, relief, pride, disappointment, frustration, despair, embarrassment}) {
    int before = 0;
    for (const double intensity : {0.03, 0.25, 1.0}) {
      const int distance = distance_between(picture_of(art::face_of(emotion, intensity)), neutral);
      EXPECT_GT(distance, before) << name(emotion) << ' ' << intensity;
      before = distance;
    }
  }
}

TEST(Faces, ThePleasantOnesDifferMoreThanEachDoesFromAMilderSelf) {
  for (const auto one : {joy, hope, relief, pride}) {
    const QImage face = picture_of(art::face_of(one, 0.25));
    const int from_milder = distance_between(face, picture_of(art::face_of(one, 0.15)));
    for (const auto other : {joy, hope, relief, pride}) {
      EXPECT_EQ(distance_between(face, picture_of(art::face_of(other, 0.25))) > from_milder,
                one != other)
          << name(one) << " and " << name(other);
    }
  }
}

TEST(Faces, OnlyDeepDespairWeeps) {
  const auto has_tears = [](double intensity) {
    return art::robot_head(art::face_of(despair, intensity)).shapes.size() >
           art::robot_head(art::face_of(despair, 0.01)).shapes.size();
  };
  EXPECT_FALSE(has_tears(0.11));
  EXPECT_FALSE(has_tears(0.4));
  EXPECT_TRUE(has_tears(0.6));
}

}  // namespace
}  // namespace test
