#include "gui/shell/recovery.h"

#include <QDir>
#include <QPushButton>

#include "gui/common/document.h"
#include "gui/common/relocation.h"
#include "gui/common/text.h"
#include "gui/shell/log_buffer.h"
#include "io/file.h"
#include "io/json.h"
#include "run/folder.h"

namespace ansatz::gui {
namespace {

constexpr const char* autosave_name = "autosave.json";

std::filesystem::path autosaves_folder() {
  return application_data_folder() / "autosaves";
}

struct Autosave {
  std::filesystem::path file;  // in a scratch folder, unless it was `saved`
  bool saved = false;
  project::Project project;
};

Autosave read_autosave(const std::filesystem::path& folder) {
  const core::Value value = io::read_json(folder / autosave_name);
  project::Project project = project::read_project(value.at("project"));
  return {value.at("file").as<std::string>(), value.at("saved") == true, std::move(project)};
}

}  // namespace

Recovery::Recovery(Document& document, QWidget& window) : document_(document), window_(window) {
  delay_.setSingleShot(true);
  delay_.setInterval(std::chrono::seconds(2));
  connect(&delay_, &QTimer::timeout, this, &Recovery::keep_copy);
  connect(&document, &Document::changed, this, [this] {
    if (!delay_.isActive()) {
      delay_.start();
    }
  });
  connect(&document, &Document::file_state_changed, this, &Recovery::keep_copy);
}

void Recovery::keep_copy() {
  // An example that was never edited still has its runs to lose.
  const bool at_stake =
      document_.has_file() ? document_.modified() : document_.project() != project::Project();
  if (!at_stake) {
    lock_.reset();
    folder_.reset();
    return;
  }
  const core::Diagnostics faults = faults_of([this] {
    if (!folder_) {
      std::filesystem::create_directories(autosaves_folder());
      folder_.emplace(to_qt(autosaves_folder() / "XXXXXX"));
      if (!folder_->isValid()) {
        const QString reason = folder_->errorString();
        folder_.reset();
        throw core::Error(core::Text::plain(to_std(reason)));
      }
      lock_.emplace(to_path(folder_->path()));
    }
    io::write_file(to_path(folder_->path()) / autosave_name,
                   io::json_text(core::Value::Object{{"file", document_.file().string()},
                                                     {"saved", document_.has_file()},
                                                     {"project", document_.value()}}));
  });
  if (!faults.empty()) {
    write_log(LogLevel::warning, tr("Autosave failed: %1").arg(translated(faults)));
  }
}

bool Recovery::offer() {
  for (const std::filesystem::path& left : run::folders_with(autosaves_folder(), autosave_name)) {
    Autosave found;
    // One that cannot be read may be of a newer Ansatz, and stays.
    if (io::is_locked(left) || !faults_of([&] { found = read_autosave(left); }).empty()) {
      continue;
    }
    const QString name = found.saved                   ? to_qt(found.file)
                         : found.project.title.empty() ? tr("Untitled")
                                                       : to_qt(found.project.title);
    QMessageBox* box = show_message(&window_, QMessageBox::Question, tr("Recover unsaved work?"),
                                    tr("Ansatz ended before \"%1\" was saved.").arg(name),
                                    QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(tr("Recover"));
    box->button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
    box->setDefaultButton(QMessageBox::Yes);
    const auto on = [&](QMessageBox::StandardButton button, const std::function<void()>& action) {
      connect(box->button(button), &QPushButton::clicked, this, action, Qt::QueuedConnection);
    };
    on(QMessageBox::Yes, [this, left] {
      attempt(&window_, tr("The work could not be recovered."), [&] { recover(left); });
    });
    on(QMessageBox::Discard, [this, left, found] {
      const std::filesystem::path scratch = found.file.parent_path();
      if (!found.saved && scratch.parent_path() == application_data_folder() / "unsaved") {
        QDir(to_qt(scratch)).removeRecursively();
      }
      if (QDir(to_qt(left)).removeRecursively()) {
        offer();
      }
    });
    return true;
  }
  return false;
}

// The recovered work is one edit of what is on disk, so Undo shows that.
void Recovery::recover(const std::filesystem::path& left) {
  const Autosave found = read_autosave(left);
  project::Project stored;
  if (found.saved) {
    faults_of([&] { stored = project::load_project(found.file); });
    document_.reset(stored, found.file);
  } else {
    document_.reset_in_scratch(stored, found.file.parent_path());
  }
  document_.edit(tr("Recover"), [&](project::Project& project) { project = found.project; });
  keep_copy();
  std::filesystem::remove_all(left);
}

}  // namespace ansatz::gui
