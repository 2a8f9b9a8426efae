// Questions and jobs that leave the window running: each returns at once and calls back later.
#pragma once

#include <QStringList>

#include <filesystem>
#include <functional>

class QObject;
class QWidget;

namespace ansatz::gui {

struct FileQuestion {
  QString title;
  QStringList filters;  // such as "Tables (*.csv *.txt)"
  std::filesystem::path start;
};

// Window-modal dialogs named "file_dialog". A name typed without an extension gets the first of
// the chosen filter. `then` is not called after Cancel.
using FileAnswer = std::function<void(const std::filesystem::path& file, int filter)>;
void ask_file_to_open(QWidget* parent, const FileQuestion& question, FileAnswer then);
void ask_file_to_save(QWidget* parent, const FileQuestion& question, FileAnswer then);
void ask_folder(QWidget* parent, const FileQuestion& question, FileAnswer then);

// A message with Cancel and a button named "confirm", which alone leads to `then`.
void confirm(QWidget* parent, const QString& heading, const QString& text, const QString& button,
             std::function<void()> then);

// `then` hears why `work` threw on a worker, if it did, unless `context` has been destroyed by
// then.
void work_in_background(QObject* context, std::function<void()> work,
                        std::function<void(const QString&)> then);

// attempt(), with `work` on a worker. `then` hears whether it succeeded.
void attempt_in_background(QWidget* parent, const QString& heading, std::function<void()> work,
                           std::function<void(bool)> then);

// The same for work that the user waits for. If it takes long, a dialog shows `activity` with a
// bar and Cancel. `then` follows only a success that was not cancelled.
void attempt_with_bar(QWidget* parent, const QString& activity, const QString& heading,
                      std::function<void()> work, std::function<void()> then);

}  // namespace ansatz::gui
