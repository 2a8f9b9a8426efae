#include "gui/common/dialogs.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QtConcurrentRun>

#include "gui/common/note.h"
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

void ask_folder(QWidget* parent, const FileQuestion& question, FileAnswer then) {
  QFileDialog* dialog = new_file_dialog(parent, question, std::move(then));
  dialog->setFileMode(QFileDialog::Directory);
  dialog->setOption(QFileDialog::ShowDirsOnly);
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

void work_in_background(QObject* context, std::function<void()> work,
                        std::function<void(const QString&)> then) {
  auto* watcher = new QFutureWatcher<QString>(context);
  QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                   [watcher, then = std::move(then)] {
                     watcher->deleteLater();
                     then(watcher->result());
                   });
  watcher->setFuture(QtConcurrent::run([work = std::move(work)] { return fault_of(work); }));
}

void attempt_in_background(QWidget* parent, const QString& heading, std::function<void()> work,
                           std::function<void(bool)> then) {
  work_in_background(parent, std::move(work), [=, then = std::move(then)](const QString& fault) {
    if (!fault.isEmpty()) {
      show_message(parent, QMessageBox::Warning, heading, fault);
    }
    then(fault.isEmpty());
  });
}

void attempt_with_bar(QWidget* parent, const QString& activity, const QString& heading,
                      std::function<void()> work, std::function<void()> then) {
  constexpr int unnoticed_milliseconds = 300;
  auto* dialog = new QProgressDialog(parent);
  dialog->setObjectName("waiting_dialog");
  dialog->setWindowModality(Qt::WindowModal);
  dialog->setLabel(new Note(activity, Tone::text));
  dialog->setRange(0, 0);
  dialog->setMinimumDuration(unnoticed_milliseconds);
  dialog->setValue(0);
  const auto ended = std::make_shared<bool>(false);
  const auto end = [dialog, ended] {
    dialog->reset();
    dialog->deleteLater();
    return !std::exchange(*ended, true);
  };
  QObject::connect(dialog, &QProgressDialog::canceled, dialog, end);
  QObject::connect(dialog, &QDialog::rejected, dialog, end);
  work_in_background(dialog, std::move(work), [=, then = std::move(then)](const QString& fault) {
    if (!end()) {
      return;
    }
    if (fault.isEmpty()) {
      then();
    } else {
      show_message(parent, QMessageBox::Warning, heading, fault);
    }
  });
}

}  // namespace ansatz::gui
