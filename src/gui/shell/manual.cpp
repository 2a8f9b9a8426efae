#include "gui/shell/manual.h"

#include <QDesktopServices>
#include <QImageReader>
#include <QRegularExpression>
#include <QResource>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>

#include "gui/common/theme.h"
#include "ui_manual.h"

namespace ansatz::gui {
namespace {

constexpr int manual_file_role = Qt::UserRole;
constexpr int manual_picture_width = 720;

QString manual_source(const QString& file) {
  return QString::fromUtf8(QResource(":/" + file).uncompressedData());
}

// As the web's renderers name a heading.
QString heading_anchor(const QString& heading) {
  static const QRegularExpression marks("[^\\w\\- ]",
                                        QRegularExpression::UseUnicodePropertiesOption);
  return heading.toLower().remove(marks).replace(' ', '-');
}

void dress_tables(const QTextDocument& document, const QPalette& palette) {
  for (QTextFrame* frame : document.rootFrame()->childFrames()) {
    if (auto* table = qobject_cast<QTextTable*>(frame)) {
      QTextTableFormat format = table->format();
      format.setBorderCollapse(true);
      format.setBorder(1);
      format.setBorderBrush(palette.mid());
      format.setCellPadding(4);
      format.setTopMargin(8);
      format.setBottomMargin(8);
      table->setFormat(format);
    }
  }
}

// Fits pictures and colours links, and makes a heading an anchor.
void dress_block(const QTextBlock& block) {
  std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
  for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
    QTextCharFormat format = piece.fragment().charFormat();
    if (format.isImageFormat()) {
      const QSize size = QImageReader(":/docs/" + format.toImageFormat().name()).size();
      format.setProperty(QTextFormat::ImageWidth,
                         1.0 * std::min(size.width(), manual_picture_width));
    } else if (format.isAnchor()) {
      format.setForeground(color(Tone::accent));
    } else if (block.blockFormat().headingLevel() > 0) {
      format.setAnchor(true);
      format.setAnchorNames({heading_anchor(block.text())});
    } else {
      continue;
    }
    QTextCursor cursor(block);
    cursor.setPosition(piece.fragment().position());
    cursor.setPosition(cursor.position() + piece.fragment().length(), QTextCursor::KeepAnchor);
    changes.emplace_back(cursor, format);
  }
  for (auto& [cursor, format] : changes) {
    cursor.setCharFormat(format);
  }
  if (block.blockFormat().headingLevel() > 0) {
    QTextBlockFormat room;
    room.setTopMargin(18);
    room.setBottomMargin(6);
    QTextCursor(block).mergeBlockFormat(room);
  }
}

}  // namespace

Manual::Manual(QWidget* parent)
    : QWidget(parent, Qt::Window), ui_(std::make_unique<Ui::Manual>()), text_(new QTextBrowser) {
  ui_->setupUi(this);
  ui_->row->addWidget(text_, 1);
  text_->setObjectName("manual_text");
  text_->setAccessibleName(tr("Page of the manual"));
  text_->setOpenLinks(false);
  text_->document()->setDocumentMargin(16);

  // The README's table of pages is the list of contents.
  static const QRegularExpression entry(R"(^\| \[([^\]]+)\]\(docs/([\w-]+\.md)\))",
                                        QRegularExpression::MultilineOption);
  for (const QRegularExpressionMatch& match : entry.globalMatch(manual_source("README.md"))) {
    auto* item = new QListWidgetItem(match.captured(1), ui_->manual_pages);
    item->setData(manual_file_role, match.captured(2));
  }
  connect(ui_->manual_pages, &QListWidget::currentItemChanged, this,
          [this](const QListWidgetItem* item) {
            if (item != nullptr) {
              show_page(item->data(manual_file_role).toString());
              text_->find(ui_->manual_search->text());
            }
          });
  connect(text_, &QTextBrowser::anchorClicked, this, &Manual::follow_link);
  connect(text_, &QTextBrowser::sourceChanged, this, &Manual::dress_page);
  connect(text_, &QTextBrowser::backwardAvailable, ui_->manual_back, &QWidget::setEnabled);
  connect(ui_->manual_back, &QToolButton::clicked, text_, &QTextBrowser::backward);
  connect(ui_->manual_search, &QLineEdit::textChanged, this, &Manual::search);
  connect(ui_->manual_search, &QLineEdit::returnPressed, this, [this] {
    if (!text_->find(ui_->manual_search->text())) {
      search();
    }
  });
  const auto on_key = [this](QKeySequence::StandardKey key, const std::function<void()>& action) {
    connect(new QShortcut(key, this), &QShortcut::activated, this, action);
  };
  on_key(QKeySequence::Find, [this] { ui_->manual_search->setFocus(); });
  on_key(QKeySequence::Close, [this] { close(); });
  on_key(QKeySequence::Cancel, [this] { close(); });
}

Manual::~Manual() = default;

void Manual::show_page(const QString& file) {
  text_->setSource(QUrl("qrc:/docs/" + file), QTextDocument::MarkdownResource);
}

void Manual::follow_link(const QUrl& link) {
  const QUrl whole = text_->source().resolved(link);
  if (whole.scheme() != "qrc") {
    QDesktopServices::openUrl(whole);
  } else if (whole.path().endsWith(".md")) {
    text_->setSource(whole, QTextDocument::MarkdownResource);
  }
}

void Manual::dress_page() {
  QTextCursor edit(text_->document());
  edit.beginEditBlock();
  for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
    dress_block(block);
  }
  dress_tables(*text_->document(), palette());
  edit.endEditBlock();
  // The browser scrolls to the top after this, since it knew no anchors.
  QTimer::singleShot(0, text_, [this] { text_->scrollToAnchor(text_->source().fragment()); });
  const QSignalBlocker quiet(ui_->manual_pages);
  for (int row = 0; row < ui_->manual_pages->count(); ++row) {
    if (ui_->manual_pages->item(row)->data(manual_file_role) == text_->source().fileName()) {
      ui_->manual_pages->setCurrentRow(row);
    }
  }
}

// Lists the pages that hold the words, and marks their first place in the one on show.
void Manual::search() {
  const QString words = ui_->manual_search->text();
  for (int row = 0; row < ui_->manual_pages->count(); ++row) {
    QListWidgetItem& item = *ui_->manual_pages->item(row);
    item.setHidden(!manual_source("docs/" + item.data(manual_file_role).toString())
                        .simplified()
                        .contains(words, Qt::CaseInsensitive));
  }
  text_->moveCursor(QTextCursor::Start);
  text_->find(words);
}

}  // namespace ansatz::gui
