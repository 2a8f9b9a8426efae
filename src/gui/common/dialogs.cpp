#include "gui/common/dialogs.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QPushButton>
#include <QRegularExpression>
#include <QtConcurrentRun>

#include "gui/common/text.h"

namespace ansatz::gui {
namespace {

QFileDialog* new_file_dialog(QWidget* parent, const FileQuestion& question, FileAnswer then) {
  auto* dialog = new QFileDialog(parent, question.title, to_qt(question.start));
  dialog->setObjectName("file_dialog");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setNameFilters(question.filters);
  QObject::connect(dialog, &QDialog::accepted, parent, [dialog, then = std::move(then)] {
    then(to_path(dialog->selectedFiles().value(0)),
         static_cast<int>(dialog->nameFilters().indexOf(dialog->selectedNameFilter())));
  });
  return dialog;
}

}  // namespace

void ask_file_to_open(QWidget* parent, const FileQuestion& question, FileAnswer then) {
  QFileDialog* dialog = new_file_dialog(parent, question, std::move(then));
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->open();
}

void ask_file_to_save(QWidget* parent, const FileQuestion& question, FileAnswer then) {
  QFileDialog* dialog = new_file_dialog(parent, question, std::move(then));
  const auto take_suffix = [dialog](const QString& filter) {
    static const QRegularExpression extension(R"(\*\.(\w+))");
    dialog->setDefaultSuffix(extension.match(filter).captured(1));
  };
  take_suffix(question.filters.value(0));
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog, take_suffix);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->open();
}

void confirm(QWidget* parent, const QString& heading, const QString& text, const QString& button,
             std::function<void()> then) {
  QMessageBox* box =
      show_message(parent, QMessageBox::Question, heading, text, QMessageBox::Cancel);
  QPushButton* yes = box->addButton(button, QMessageBox::AcceptRole);
  yes->setObjectName("confirm");
  box->setDefaultButton(QMessageBox::Cancel);
  box->setEscapeButton(QMessageBox::Cancel);
  QObject::connect(yes, &QPushButton::clicked, parent, std::move(then), Qt::QueuedConnection);
}

void attempt_in_background(QWidget* parent, const QString& heading, std::function<void()> work,
                           std::function<void(bool)> then) {
  auto* watcher = new QFutureWatcher<std::exception_ptr>(parent);
  QObject::connect(watcher, &QFutureWatcherBase::finished, parent, [=, then = std::move(then)] {
    watcher->deleteLater();
    then(attempt(parent, heading, [watcher] {
      if (const std::exception_ptr thrown = watcher->result()) {
        std::rethrow_exception(thrown);
      }
    }));
  });
  watcher->setFuture(QtConcurrent::run([work = std::move(work)]() -> std::exception_ptr {
    try {
      work();
      return nullptr;
    } catch (const std::exception&) {
      return std::current_exception();
    }
  }));
}

}  // namespace ansatz::gui
