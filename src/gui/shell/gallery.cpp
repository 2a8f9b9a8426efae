#include "gui/shell/gallery.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/shell/examples.h"
#include "ui_gallery.h"

namespace ansatz::gui {
namespace {

constexpr int card_key_role = Qt::UserRole;
constexpr int card_detail_role = Qt::AccessibleDescriptionRole;

// An example has a picture above its title and a wrapped detail; a recent file has neither.
class CardDelegate final : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                               const QModelIndex& index) const override {
    const int line = option.fontMetrics.lineSpacing();
    if (index.data(Qt::DecorationRole).isNull()) {
      return {picture_size.width(), 2 * line + 2 * padding + gap};
    }
    return picture_size + QSize(0, 4 * line + 2 * padding + gap);
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const auto picture = index.data(Qt::DecorationRole).value<QPixmap>();
    const bool lit = (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) != 0;
    QPainterPath outline;
    outline.addRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->fillPath(outline, option.palette.base());
    QRect words = option.rect.adjusted(padding, padding, -padding, -padding);
    if (!picture.isNull()) {
      painter->setClipPath(outline);
      painter->drawPixmap(QRect(option.rect.topLeft(), picture_size), picture);
      painter->setClipping(false);
      words.adjust(0, picture_size.height(), 0, 0);
    }
    painter->strokePath(outline, lit ? color(Tone::accent) : option.palette.mid().color());

    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    painter->setPen(color(Tone::text));
    painter->drawText(
        words, 0,
        QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, words.width()));
    QString detail = index.data(card_detail_role).toString();
    if (picture.isNull()) {
      detail = option.fontMetrics.elidedText(detail, Qt::ElideLeft, words.width());
    }
    painter->setFont(option.font);
    painter->setPen(color(Tone::muted));
    painter->drawText(words.adjusted(0, option.fontMetrics.lineSpacing() + gap, 0, 0),
                      picture.isNull() ? Qt::TextSingleLine : Qt::TextWordWrap, detail);
    painter->restore();
  }

 private:
  static constexpr QSize picture_size{200, 140};
  static constexpr int padding = 9;
  static constexpr int gap = 3;
};

QListWidgetItem* add_card(QListWidget& list, const QString& key, const QString& title,
                          const QString& detail) {
  auto* item = new QListWidgetItem(title, &list);
  item->setData(card_key_role, key);
  item->setData(card_detail_role, detail);
  return item;
}

}  // namespace

Gallery::Gallery(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::Gallery>()) {
  ui_->setupUi(this);
  ui_->gallery_new->setIcon(icon("new"));
  ui_->gallery_open->setIcon(icon("open"));
  for (const Example& example : examples()) {
    add_card(*ui_->gallery_examples, example.name, example.title, example.summary)
        ->setData(Qt::DecorationRole, QPixmap(example.picture()));
  }
  for (QListWidget* list : {ui_->gallery_examples, ui_->gallery_recent}) {
    list->setItemDelegate(new CardDelegate(list));
    list->viewport()->setAutoFillBackground(false);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this, list](const QModelIndex& index) {
      // Where the desktop activates by a single click, the second signal finds the page gone or a
      // question open.
      if (!isVisible() || QApplication::activeModalWidget() != nullptr) {
        return;
      }
      const QString key = index.data(card_key_role).toString();
      if (list == ui_->gallery_examples) {
        emit example_chosen(key);
      } else {
        emit file_chosen(to_path(key));
      }
    };
    connect(list, &QListWidget::clicked, this, choose);
    connect(list, &QListWidget::activated, this, choose);
  }
  connect(ui_->gallery_new, &QPushButton::clicked, this, &Gallery::new_chosen);
  connect(ui_->gallery_open, &QPushButton::clicked, this, &Gallery::open_chosen);
}

Gallery::~Gallery() = default;

void Gallery::show_recent(const QStringList& files) {
  ui_->gallery_recent->clear();
  for (const QString& file : files) {
    const QFileInfo info(file);
    add_card(*ui_->gallery_recent, file, info.completeBaseName(), info.path())
        ->setToolTip(plain_tooltip(file));
  }
  ui_->gallery_no_recent->setVisible(files.isEmpty());
}

}  // namespace ansatz::gui
