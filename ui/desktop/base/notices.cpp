#include "ui/desktop/base/notices.hpp"

#include <QAccessibleWidget>

namespace waiter::ui {
namespace {

constexpr auto notice_property = "is_notice";

class AccessibleNotice : public QAccessibleWidget {
 public:
  explicit AccessibleNotice(QLabel* label) : QAccessibleWidget(label, QAccessible::Notification) {}

  QString text(QAccessible::Text kind) const override {
    return kind == QAccessible::Name ? qobject_cast<QLabel*>(widget())->text()
                                     : QAccessibleWidget::text(kind);
  }
};

QAccessibleInterface* notice_interface_for(const QString&, QObject* object) {
  auto* label = qobject_cast<QLabel*>(object);
  return label != nullptr && label->property(notice_property).toBool() ? new AccessibleNotice(label)
                                                                       : nullptr;
}

}  // namespace

void mark_as_notice(QLabel& label) {
  QAccessible::installFactory(notice_interface_for);  // Qt installs each only once.
  label.setProperty(notice_property, true);
}

// Qt 6.4 passes no Alert on to Linux's screen readers. They do speak a notification as it is shown.
void announce(QLabel& label) {
  QAccessibleEvent shown(&label, QAccessible::ObjectShow);
  QAccessible::updateAccessibility(&shown);
}

}  // namespace waiter::ui
