// The manual in a window of its own. Its pages are those of docs/, which are built into the
// program.
#pragma once

#include <QWidget>

class QTextBrowser;

namespace Ui {
class Manual;
}

namespace ansatz::gui {

// The page on show is "manual_text".
class Manual final : public QWidget {
  Q_OBJECT

 public:
  explicit Manual(QWidget* parent);
  ~Manual() override;

  // As in "results.md".
  void show_page(const QString& file);

 private:
  void follow_link(const QUrl& link);
  void dress_page();
  void search();

  std::unique_ptr<Ui::Manual> ui_;
  QTextBrowser* text_;
};

}  // namespace ansatz::gui
