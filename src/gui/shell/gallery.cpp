#include "gui/shell/gallery.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

#include <algorithm>

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/shell/examples.h"
#include "ui_gallery.h"

namespace ansatz::gui {
namespace {

constexpr int card_key_role = Qt::UserRole;
constexpr int card_topic_role = Qt::UserRole + 1;  // the index of its tab
constexpr int card_description_role = Qt::UserRole + 2;
// The name of a file: only the pictures in view are read, and Qt caches them.
constexpr int card_picture_role = Qt::UserRole + 3;
constexpr int card_detail_role = Qt::AccessibleDescriptionRole;

// An example has a picture above its title and a wrapped detail; a recent file has neither.
class CardDelegate final : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                               const QModelIndex& index) const override {
    const int line = option.fontMetrics.lineSpacing();
    if (index.data(card_picture_role).isNull()) {
      return {picture_size.width(), 2 * line + 2 * padding + gap};
    }
    return picture_size + QSize(0, 4 * line + 2 * padding + gap);
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const QPixmap picture(index.data(card_picture_role).toString());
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

// Letters and digits only, without case or accents, so that a keyboard's "navier-stokes" and
// "schrodinger" match their typeset forms.
QString searchable(const QString& text) {
  QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
  return plain.removeIf([](QChar letter) { return !letter.isLetterOrNumber() && letter != ' '; });
}

}  // namespace

Gallery::Gallery(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::Gallery>()) {
  ui_->setupUi(this);
  ui_->gallery_new->setIcon(icon("new"));
  ui_->gallery_new_data->setIcon(icon("data"));
  ui_->gallery_open->setIcon(icon("open"));
  add_examples();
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

void Gallery::set_data_menu(QMenu* menu) {
  ui_->gallery_new_data->setMenu(menu);
}

void Gallery::add_examples() {
  QListWidget& list = *ui_->gallery_examples;
  QTabBar& tabs = *ui_->gallery_topics;
  tabs.setExpanding(false);
  tabs.setDocumentMode(true);
  tabs.addTab(tr("All"));
  for (const ExampleTopic& topic : example_topics()) {
    const int tab = tabs.addTab(plain_caption(topic.title));
    for (const Example& example : topic.examples) {
      QListWidgetItem* card =
          add_card(list, example.name, example.title,
                   example.lacks_package() ? tr("Needs the package %1.").arg(example.package)
                                           : example.summary);
      card->setData(card_picture_role, example.picture());
      card->setData(card_topic_role, tab);
      card->setData(card_description_role, example.description());
    }
  }
  // Room for two lines, so that the cards stay in place as explanations come and go.
  ui_->gallery_explanation->setMinimumHeight(2 * fontMetrics().lineSpacing() + 8);
  list.setMouseTracking(true);
  connect(&list, &QListWidget::itemEntered, this, &Gallery::explain);
  connect(&list, &QListWidget::currentItemChanged, this, &Gallery::explain);
  connect(&tabs, &QTabBar::currentChanged, this, &Gallery::filter_examples);
  connect(ui_->gallery_search, &QLineEdit::textChanged, this, &Gallery::filter_examples);
  filter_examples();
}

void Gallery::filter_examples() {
  QListWidget& list = *ui_->gallery_examples;
  const int tab = ui_->gallery_topics->currentIndex();
  const QStringList words = ui_->gallery_search->text().split(' ', Qt::SkipEmptyParts);
  bool any = false;
  for (int row = 0; row < list.count(); ++row) {
    QListWidgetItem& card = *list.item(row);
    const int topic = card.data(card_topic_role).toInt();
    const QString text = searchable(QStringList{card.text(), card.data(card_detail_role).toString(),
                                                card.data(card_description_role).toString(),
                                                ui_->gallery_topics->tabText(topic)}
                                        .join(' '));
    const bool shown =
        (tab == 0 || tab == topic) && std::ranges::all_of(words, [&](const QString& word) {
          return text.contains(searchable(word));
        });
    card.setHidden(!shown);
    any = any || shown;
  }
  list.scrollToTop();
  ui_->gallery_no_match->setVisible(!any);
  explain(nullptr);
}

void Gallery::explain(const QListWidgetItem* card) {
  ui_->gallery_explanation->set_tone(card == nullptr ? Tone::muted : Tone::text);
  ui_->gallery_explanation->setText(
      card == nullptr
          ? tr("Point at an example to read about it. Each opens as a new project, ready to train.")
          : card->data(card_description_role).toString());
}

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
