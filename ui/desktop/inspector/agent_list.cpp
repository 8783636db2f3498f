#include "ui/desktop/inspector/agent_list.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include <QAbstractTableModel>
#include <QGridLayout>
#include <QHeaderView>

#include "sim/text/names.hpp"
#include "ui/desktop/base/text.hpp"

namespace waiter::ui {

class AgentModel : public QAbstractTableModel {
 public:
  enum Column : std::uint8_t { name_column, face_column, morale_column, column_count };

  using QAbstractTableModel::QAbstractTableModel;

  const std::vector<AgentRow>& rows() const { return rows_; }

  void set_rows(std::vector<AgentRow> rows) {
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
  }

  int rowCount(const QModelIndex&) const override { return static_cast<int>(rows_.size()); }
  int columnCount(const QModelIndex&) const override { return column_count; }

  QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
    constexpr std::array titles{"Name", "Face", "Morale"};
    return role == Qt::DisplayRole && orientation == Qt::Horizontal
               ? titles.at(static_cast<std::size_t>(column))
               : QVariant();
  }

  QVariant data(const QModelIndex& index, int role) const override {
    if (role == Qt::TextAlignmentRole && index.column() == morale_column) {
      return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (role != Qt::DisplayRole) {
      return {};
    }
    const AgentRow& row = rows_.at(static_cast<std::size_t>(index.row()));
    switch (index.column()) {
      case name_column: return abridged(row.name, 100);
      case face_column:
        return row.retired ? "retired" : qt(row.face ? spaced(name(*row.face)) : "");
      default: return row.retired ? "" : signed_text(row.morale);
    }
  }

 private:
  std::vector<AgentRow> rows_;
};

AgentList::AgentList(const Inspector& inspector)
    : inspector_(inspector),
      count_(give_role(plain_label(), "Agents found")),
      model_(new AgentModel(this)) {
  search_->setAccessibleName("Find");
  search_->setPlaceholderText("Find by name (Ctrl+F)");
  search_->setClearButtonEnabled(true);
  order_->setAccessibleName("Order");
  order_->addItems({"As created", "By name", "Lowest morale first"});  // As in AgentOrder.
  set_up_table();

  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(search_, 0, 0, 1, 3);
  layout->addWidget(buddy_label("Order", order_), 1, 0);
  layout->addWidget(order_, 1, 1);
  layout->addWidget(count_, 1, 2, Qt::AlignRight);
  layout->addWidget(table_, 2, 0, 1, 3);
  layout->setColumnStretch(2, 1);

  connect(search_, &QLineEdit::textChanged, this, &AgentList::show_matches);
  connect(search_, &QLineEdit::returnPressed, table_, [this] { table_->setFocus(); });
  connect(order_, &QComboBox::currentIndexChanged, this, &AgentList::show_matches);
}

void AgentList::set_up_table() {
  table_->setAccessibleName("Agents");
  table_->setModel(model_);
  table_->setSelectionBehavior(QAbstractItemView::SelectRows);
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  table_->setShowGrid(false);
  table_->setWordWrap(false);
  table_->setTabKeyNavigation(false);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

  // Fitting a column to its contents would measure a thousand rows at each refresh.
  QHeaderView* header = table_->horizontalHeader();
  header->setHighlightSections(false);
  header->setSectionResizeMode(AgentModel::name_column, QHeaderView::Stretch);
  header->resizeSection(AgentModel::face_column,
                        fontMetrics().horizontalAdvance("disappointment   "));
  header->resizeSection(AgentModel::morale_column, fontMetrics().horizontalAdvance("Morale      "));
  connect(header, &QHeaderView::sectionClicked, this, [this](int column) {
    if (column != AgentModel::face_column) {
      const auto order = column == AgentModel::name_column ? AgentOrder::name : AgentOrder::morale;
      order_->setCurrentIndex(static_cast<int>(order));
    }
  });

  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& index) {
            if (index.isValid()) {
              Q_EMIT picked({model_->rows().at(static_cast<std::size_t>(index.row())).who});
            }
          });
}

void AgentList::refresh() {
  const QSignalBlocker no_pick(this);
  model_->set_rows(inspector_.agents(search_->text().toStdString(),
                                     static_cast<AgentOrder>(order_->currentIndex())));
  const std::vector<AgentRow>& rows = model_->rows();
  count_->setText(QString(rows.size() == 1 ? "%L1 agent" : "%L1 agents").arg(rows.size()));

  const auto selected = inspector_.selected();
  const auto row =
      std::ranges::find_if(rows, [&](const AgentRow& one) { return one.who == selected; });
  if (row != rows.end()) {
    table_->selectRow(static_cast<int>(row - rows.begin()));
  }
}

// One who searches or sorts wants to see who comes first.
void AgentList::show_matches() {
  refresh();
  table_->selectRow(0);
  table_->scrollToTop();
}

std::optional<Party> AgentList::first() const {
  return model_->rows().empty() ? std::nullopt : std::optional(model_->rows().front().who);
}

void AgentList::end_search() {
  const QSignalBlocker no_matches(search_);
  search_->clear();
  refresh();
}

void AgentList::begin_search() {
  search_->setFocus();
  search_->selectAll();
}

}  // namespace waiter::ui
