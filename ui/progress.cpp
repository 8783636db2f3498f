#include "ui/progress.hpp"

#include <atomic>
#include <future>

#include <QEventLoop>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

namespace waiter::ui {
namespace {

using namespace std::chrono_literals;

struct Cancelled : std::exception {};

struct Job {
  std::atomic<double> share = 0;
  std::atomic<bool> cancelled = false;
  std::future<void> result;  // Last, so that the thread ends before the rest goes.

  bool ends_within(std::chrono::milliseconds time) const {
    return result.wait_for(time) == std::future_status::ready;
  }
};

void watch(Job& job, QWidget* parent, const QString& label) {
  constexpr int notches = 1000;
  QProgressDialog dialog(label, "Cancel", 0, notches, parent);
  auto* bar = dialog.findChild<QProgressBar*>();
  dialog.setWindowTitle("Robot Waiter");
  dialog.setWindowModality(Qt::ApplicationModal);
  dialog.setMinimumWidth(360);
  const auto cancel = [&] { job.cancelled = true; };
  QObject::connect(&dialog, &QProgressDialog::canceled, cancel);
  QObject::connect(&dialog, &QProgressDialog::rejected, cancel);

  // The dialog's own setValue() would handle events again from within this loop.
  QEventLoop loop;
  QTimer poll;
  QObject::connect(&poll, &QTimer::timeout, [&] {
    bar->setValue(static_cast<int>(job.share * notches));
    if (job.cancelled || job.ends_within(0ms)) {
      loop.quit();
    }
  });
  poll.start(20ms);
  dialog.show();
  loop.exec();
}

}  // namespace

bool run_with_progress(QWidget* parent, const QString& label,
                       const std::function<void(const OnProgress&)>& work) {
  Job job;
  job.result = std::async(std::launch::async, work, [&job](double share) {
    job.share.store(share, std::memory_order_relaxed);
    if (job.cancelled) {
      throw Cancelled();
    }
  });
  if (!job.ends_within(200ms)) {
    watch(job, parent, label);
  }
  try {
    job.result.get();
    return true;
  } catch (const Cancelled&) {
    return false;
  }
}

}  // namespace waiter::ui
