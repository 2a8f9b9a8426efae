#include "gui/model/node_palette.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>

#include "core/descriptor.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/model/graph_style.h"
#include "io/json.h"

namespace ansatz::gui {
namespace {

constexpr auto node_type_mime = "application/x-ansatz-node";
// Qt::UserRole has the node as JSON, and this one why it cannot be used.
constexpr int node_obstacle_role = Qt::UserRole + 1;

std::optional<model::Node> node_of_json(const std::string& text) {
  try {
    const core::Value value = io::parse_json(text, "JSON");
    core::Diagnostics faults;
    core::check_form(core::schema_of<model::Node>(), value, "", faults);
    return faults.empty() ? std::optional(core::from_value<model::Node>(value)) : std::nullopt;
  } catch (const core::InputError&) {
    return std::nullopt;
  }
}

// With its id, which is left out of a file while it is empty.
QString json_of_node(const model::Node& node) {
  core::Value value = core::to_value(node);
  value.set("id", node->id);
  return to_qt(io::json_text(value));
}

class NodeTypeList final : public QListWidget {
 public:
  using QListWidget::QListWidget;

 protected:
  [[nodiscard]] QStringList mimeTypes() const override { return {node_type_mime}; }
  [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& dragged) const override {
    auto* carried = new QMimeData;
    carried->setData(node_type_mime, dragged.front()->data(Qt::UserRole).toString().toUtf8());
    return carried;
  }
};

// How well a type answers a search; better answers compare greater.
enum class NodeMatch { none, in_help, in_name, start, whole };

NodeMatch node_match(const NodeOffer& offer, const QString& search) {
  NodeMatch best =
      offer.help.contains(search, Qt::CaseInsensitive) ? NodeMatch::in_help : NodeMatch::none;
  for (const QString& name : {offer.name, offer.label}) {
    if (name.startsWith(search, Qt::CaseInsensitive)) {
      best = std::max(best, name.size() == search.size() ? NodeMatch::whole : NodeMatch::start);
    } else if (name.contains(search, Qt::CaseInsensitive)) {
      best = std::max(best, NodeMatch::in_name);
    }
  }
  return best;
}

QIcon node_swatch(model::Group group, const QPalette& palette) {
  QPixmap picture(32, 32);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  const QColor colour = graph_style::group_colour(group, palette);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(colour, 2.5));
  painter.setBrush(graph_style::tint(colour, 0.3, palette));
  painter.drawRoundedRect(4, 8, 24, 16, 4, 4);
  painter.end();
  return {picture};
}

}  // namespace

std::optional<model::Node> dragged_node(const QMimeData& data) {
  return node_of_json(data.data(node_type_mime).toStdString());
}

NodePalette::NodePalette(QWidget* parent)
    : QWidget(parent), search_(new QLineEdit(this)), list_(new NodeTypeList(this)) {
  search_->setObjectName("model_search");
  search_->setAccessibleName(tr("Search the nodes"));
  search_->setPlaceholderText(tr("Search nodes"));
  search_->setToolTip(tr("Type a name, and press Enter to add that node."));
  search_->setClearButtonEnabled(true);
  search_->installEventFilter(this);
  list_->setObjectName("model_palette");
  list_->setAccessibleName(tr("Types of node"));
  list_->setDragDropMode(QAbstractItemView::DragOnly);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setTextElideMode(Qt::ElideMiddle);
  list_->setIconSize({16, 16});
  list_->installEventFilter(this);
  setFocusProxy(search_);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(search_);
  column->addWidget(list_);
  setMinimumWidth(fontMetrics().horizontalAdvance('n') * 20);
  setMaximumWidth(fontMetrics().horizontalAdvance('n') * 23);

  connect(search_, &QLineEdit::textChanged, this, &NodePalette::fill);
  connect(list_, &QListWidget::itemDoubleClicked, this, &NodePalette::choose);
  fill();
}

void NodePalette::show_shelves(std::vector<NodeShelf> shelves) {
  if (shelves != shelves_) {
    shelves_ = std::move(shelves);
    fill();
  }
}

void NodePalette::fill() {
  const auto add_heading = [this](const QString& text) {
    auto* heading = new QListWidgetItem(text, list_);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setFlags(Qt::NoItemFlags);
    heading->setForeground(color(Tone::muted));
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    heading->setSizeHint({0, fontMetrics().height() + 7});
  };

  const QString search = search_->text().trimmed();
  std::pair best{NodeMatch::none, false};
  list_->clear();
  for (const NodeShelf& shelf : shelves_) {
    const int first_row = list_->count();
    for (const NodeOffer& offer : shelf.offers) {
      const NodeMatch match = node_match(offer, search);
      const bool usable = offer.obstacle.isEmpty();
      if (match == NodeMatch::none || (!usable && search.isEmpty())) {
        continue;
      }
      if (list_->count() == first_row) {
        add_heading(shelf.title);
      }
      auto* item =
          new QListWidgetItem(node_swatch(offer.node->group(), palette()), offer.label, list_);
      item->setData(Qt::UserRole, json_of_node(offer.node));
      item->setData(node_obstacle_role, offer.obstacle);
      item->setToolTip(plain_tooltip(offer.label + '\n' + (usable ? offer.help : offer.obstacle)));
      if (!usable) {
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setForeground(palette().color(QPalette::Disabled, QPalette::Text));
      }
      if (std::pair(match, usable) > best && !search.isEmpty()) {
        best = {match, usable};
        list_->setCurrentItem(item);
      }
    }
  }
  if (list_->count() == 0) {
    add_heading(tr("No such node"));
  }
}

void NodePalette::choose(const QListWidgetItem* item) {
  if (item == nullptr) {
    return;
  }
  if (const QString obstacle = item->data(node_obstacle_role).toString(); !obstacle.isEmpty()) {
    emit refused(tr("%1: %2").arg(item->text(), obstacle));
  } else if (const auto node = node_of_json(to_std(item->data(Qt::UserRole).toString()))) {
    emit chosen(*node);
  }
}

bool NodePalette::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::KeyPress) {
    return false;
  }
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    choose(list_->currentItem());
    search_->clear();
  } else if (watched == search_ && (key == Qt::Key_Up || key == Qt::Key_Down)) {
    QApplication::sendEvent(list_, event);
  } else if (key == Qt::Key_Escape) {
    search_->clear();
  } else {
    return false;
  }
  return true;
}

void NodePalette::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) {
    fill();
  }
  QWidget::changeEvent(event);
}

}  // namespace ansatz::gui
