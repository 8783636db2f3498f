#include "ui/charts/export.hpp"

#include <QBuffer>
#include <QChartView>
#include <QPainter>
#include <QSvgGenerator>

#include "sim/files/output.hpp"
#include "sim/text/names.hpp"

namespace waiter::ui {
namespace {

void render(QWidget& chart, QPaintDevice& device) {
  QPainter painter(&device);
  painter.setRenderHint(QPainter::Antialiasing);
  // The view's own render() keeps lines and text as vectors.
  dynamic_cast<QChartView&>(chart).render(&painter, QRectF(chart.rect()), chart.rect());
}

}  // namespace

void save_png(const QImage& image, const std::filesystem::path& path) {
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  image.save(&bytes, "PNG");
  replace_file(path, bytes.data().toStdString());
}

void save_chart(QWidget& chart, const std::filesystem::path& path) {
  if (!same_name(path.extension().string(), ".svg")) {
    constexpr int sharpness = 2;
    QImage image(chart.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(chart.palette().color(QPalette::Base));
    render(chart, image);
    save_png(image, path);
    return;
  }
  QBuffer bytes;
  QSvgGenerator svg;
  svg.setOutputDevice(&bytes);
  svg.setTitle(chart.accessibleName());
  svg.setDescription("Robot Waiter " WAITER_VERSION);
  svg.setSize(chart.size());
  svg.setViewBox(chart.rect());
  svg.setResolution(chart.logicalDpiX());
  render(chart, svg);
  replace_file(path, bytes.data().toStdString());
}

}  // namespace waiter::ui
