#include "gui/model/node_palette.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>

#include <array>

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/model/graph_style.h"

namespace ansatz::gui {
namespace {

constexpr auto node_type_mime = "application/x-ansatz-node-type";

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

NodeMatch node_match(const core::Type& type, const QString& search) {
  NodeMatch best = translated(type.help).contains(search, Qt::CaseInsensitive) ? NodeMatch::in_help
                                                                               : NodeMatch::none;
  for (const QString& name : {to_qt(type.name), translated(type.label)}) {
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

QString dragged_node_type(const QMimeData& data) {
  const std::string name = data.data(node_type_mime).toStdString();
  return core::find_type(model::NodeKind::family(), name) == nullptr ? QString() : to_qt(name);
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
  list_->setIconSize({16, 16});
  list_->installEventFilter(this);
  setFocusProxy(search_);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(search_);
  column->addWidget(list_);
  setFixedWidth(fontMetrics().horizontalAdvance('n') * 20);

  connect(search_, &QLineEdit::textChanged, this, &NodePalette::fill);
  connect(list_, &QListWidget::itemDoubleClicked, this, &NodePalette::choose);
  fill();
}

void NodePalette::fill() {
  const std::array<std::pair<model::Group, QString>, 4> shelves{
      {{model::Group::ends, tr("Ends")},
       {model::Group::layers, tr("Layers")},
       {model::Group::combinations, tr("Combinations")},
       {model::Group::activations, tr("Activations")}}};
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
  NodeMatch best = NodeMatch::none;
  list_->clear();
  for (const auto& [group, title] : shelves) {
    const int first_row = list_->count();
    for (const core::Type& type : model::NodeKind::family()) {
      const NodeMatch match = node_match(type, search);
      if (match == NodeMatch::none || model::Node(type.name)->group() != group) {
        continue;
      }
      if (list_->count() == first_row) {
        add_heading(title);
      }
      auto* item =
          new QListWidgetItem(node_swatch(group, palette()), translated(type.label), list_);
      item->setData(Qt::UserRole, to_qt(type.name));
      item->setToolTip(plain_tooltip(translated(type.help)));
      if (match > best && !search.isEmpty()) {
        best = match;
        list_->setCurrentItem(item);
      }
    }
  }
  if (list_->count() == 0) {
    add_heading(tr("No such node"));
  }
}

void NodePalette::choose(const QListWidgetItem* item) {
  const QString type = item == nullptr ? QString() : item->data(Qt::UserRole).toString();
  if (!type.isEmpty()) {
    emit chosen(type);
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
