#include "gui/shell/project_files.h"

#include <QApplication>
#include <QFileInfo>
#include <QPushButton>
#include <QSettings>

#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/relocation.h"
#include "gui/common/text.h"
#include "gui/data/source_files.h"
#include "gui/runs/run_queue.h"
#include "gui/shell/assistant.h"
#include "gui/shell/examples.h"
#include "gui/training/session.h"

namespace ansatz::gui {
namespace {

constexpr const char* recent_projects_key = "recent_projects";

QString project_filter() {
  return ProjectFiles::tr("Ansatz projects") + " (*.ansatz)";
}

}  // namespace

ProjectFiles::ProjectFiles(Document& document, Session& session, RunQueue& queue, QWidget& window)
    : document_(document), session_(session), queue_(queue), window_(window) {
  connect(&session, &Session::finished, this, [this] {
    if (const Next then = std::exchange(after_stop_, {})) {
      settle(then);
    }
  });
  // The window stays, so that the reason can be read.
  connect(&session, &Session::failed, this, [this] { after_stop_ = {}; });
  connect(&watch_timer_, &QTimer::timeout, this, &ProjectFiles::notice_change);
  watch_timer_.start(std::chrono::seconds(2));
}

void ProjectFiles::notice_change() {
  const auto time = document_.changed_on_disk();
  if (!time || QApplication::activeWindow() != &window_ || std::exchange(noticed_, *time) == time) {
    return;
  }
  confirm(&window_, tr("%1 has changed on disk.").arg(to_qt(document_.file().filename())),
          tr("Load it? Undo brings back what is here now."), tr("Load"), [this] {
            attempt(&window_, tr("%1 could not be opened.").arg(to_qt(document_.file().filename())),
                    [this] { document_.reload(tr("Load")); });
          });
}

void ProjectFiles::offer_to_locate() {
  project::Project project = document_.project();
  for (const std::string* name : project::file_names(project)) {
    if (QFileInfo::exists(to_qt(document_.folder() / *name))) {
      continue;
    }
    const data::Source* source = project.source();
    const bool folder = source != nullptr && source->as<data::ImageSource>() != nullptr &&
                        !std::filesystem::path(*name).has_extension();
    confirm(
        &window_, tr("%1 is missing.").arg(to_qt(*name)),
        tr("If it has moved, show where it is now."), tr("Locate…"), [this, lost = *name, folder] {
          (folder ? ask_folder : ask_file_to_open)(
              &window_, {.title = tr("Locate %1").arg(to_qt(lost)), .start = document_.folder()},
              [this, lost](const std::filesystem::path& found, int) { locate(lost, found); });
        });
    return;
  }
}

// Other missing files are looked for beside the one that was found.
void ProjectFiles::locate(const std::string& lost, const std::filesystem::path& found) {
  document_.edit(tr("Locate %1").arg(to_qt(lost)), [&](project::Project& project) {
    for (std::string* name : project::file_names(project)) {
      const std::filesystem::path beside =
          *name == lost ? found : found.parent_path() / std::filesystem::path(*name).filename();
      if (!QFileInfo::exists(to_qt(document_.folder() / *name)) &&
          QFileInfo::exists(to_qt(beside))) {
        *name = document_.name_for(beside);
      }
    }
  });
  offer_to_locate();
}

void ProjectFiles::create() {
  auto* assistant = new Assistant(&window_);
  connect(assistant, &Assistant::project_chosen, this, [this](const project::Project& project) {
    settle([this, project] { document_.reset(project); });
  });
  connect(assistant, &Assistant::data_chosen, this, &ProjectFiles::create_from_data);
  assistant->open();
}

void ProjectFiles::create_from_data(const std::string& type) {
  ask_for_samples(&window_, type, tr("New from Data"), document_.suggested_stem().parent_path(),
                  [this, type](const std::filesystem::path& picked) {
                    create_on(picked, type == "multilabel");
                  });
}

void ProjectFiles::create_on(const std::filesystem::path& picked, bool sparse) {
  const auto start = [this, picked](const project::Problem& problem) {
    settle([this, project = project::Project{.title = picked.stem().string(), .problem = problem}] {
      document_.reset(project);
    });
  };
  if (sparse) {
    start(multilabel::Problem{.train = picked.generic_string()});
  } else {
    find_source(&window_, {}, picked.generic_string(), {}, start);
  }
}

void ProjectFiles::open_example(const QString& name) {
  settle([this, name] {
    if (!attempt(&window_, tr("The example could not be opened."),
                 [&] { document_.reset(load_example(name)); })) {
      return;
    }
    for (const Example& example : examples()) {
      if (example.name == name && example.lacks_package()) {
        show_message(&window_, QMessageBox::Information,
                     tr("The samples of this example are not installed."),
                     tr("To train it, first install Debian's package with\n\nsudo apt install %1")
                         .arg(example.package));
      }
    }
  });
}

void ProjectFiles::open(const std::filesystem::path& file) {
  const auto load = [this, file](const std::function<void(project::Project)>& use) {
    const bool loaded = attempt(&window_, tr("%1 could not be opened.").arg(to_qt(file.filename())),
                                [&] { use(project::load_project(file)); });
    if (!QFileInfo::exists(to_qt(file))) {
      set_recent(file, false);
    }
    return loaded;
  };
  // Read twice: a bad file must not cost a run in progress, and settling may save this very file.
  if (work_at_stake() && !load([](const project::Project&) {})) {
    return;
  }
  settle([this, file, load] {
    if (load([&](project::Project project) { document_.reset(std::move(project), file); })) {
      set_recent(file, true);
      offer_to_locate();
    }
  });
}

void ProjectFiles::ask_and_open() {
  ask_file_to_open(&window_,
                   {.title = tr("Open Project"),
                    .filters = {project_filter(), tr("All files") + " (*)"},
                    .start = document_.suggested_stem().parent_path()},
                   [this](const std::filesystem::path& file, int) { open(file); });
}

void ProjectFiles::save(const Next& then) {
  if (document_.changed_on_disk()) {
    confirm(&window_, tr("%1 has changed on disk.").arg(to_qt(document_.file().filename())),
            tr("Saving replaces those changes. Save As keeps both."), tr("Replace"),
            [this, then] { write(document_.file(), then); });
  } else if (document_.has_file()) {
    write(document_.file(), then);
  } else {
    save_as(then);
  }
}

void ProjectFiles::save_as(const Next& then) {
  ask_file_to_save(&window_,
                   {.title = tr("Save Project"),
                    .filters = {project_filter()},
                    .start = document_.suggested_stem() += ".ansatz"},
                   [this, then](const std::filesystem::path& file, int) { write(file, then); });
}

void ProjectFiles::write(const std::filesystem::path& file, const Next& then) {
  if (!attempt(&window_, tr("Saving %1 failed.").arg(to_qt(file.filename())),
               [&] { document_.save(file); })) {
    return;
  }
  emit written(file);
  set_recent(file, true);
  if (then) {
    then();
  }
}

bool ProjectFiles::unsaved_runs() const {
  return !document_.has_file() && !kept_folders(document_.file()).empty();
}

bool ProjectFiles::work_at_stake() const {
  return session_.training() || !queue_.entries().empty() || document_.modified() || unsaved_runs();
}

void ProjectFiles::settle(const Next& then) {
  if (!queue_.entries().empty()) {
    confirm(&window_, tr("Runs are waiting in the queue."), tr("They are not kept. Drop them?"),
            tr("Drop the Queue"), [this, then] {
              queue_.clear();
              settle(then);
            });
    return;
  }
  if (!session_.training()) {
    settle_changes(then);
    return;
  }
  confirm(&window_, tr("Training is in progress."),
          tr("Stop it? The run keeps its checkpoint, and can be resumed later."),
          tr("Stop Training"), [this, then] {
            if (session_.training()) {
              after_stop_ = then;
              session_.stop();
            } else {
              settle_changes(then);
            }
          });
}

void ProjectFiles::settle_changes(const Next& then) {
  if (!work_at_stake()) {
    then();
    return;
  }
  QMessageBox* box = show_message(
      &window_, QMessageBox::Question, tr("Save \"%1\"?").arg(document_.name()),
      unsaved_runs() ? tr("It has never been saved. If you discard it, its runs go too.")
                     : tr("If you do not, your changes are lost."),
      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  box->setDefaultButton(QMessageBox::Save);
  connect(
      box->button(QMessageBox::Save), &QPushButton::clicked, this, [this, then] { save(then); },
      Qt::QueuedConnection);
  connect(box->button(QMessageBox::Discard), &QPushButton::clicked, this, then,
          Qt::QueuedConnection);
}

QStringList ProjectFiles::recent() {
  return QSettings().value(recent_projects_key).toStringList();
}

void ProjectFiles::clear_recent() {
  QSettings().remove(recent_projects_key);
  emit recent_changed();
}

void ProjectFiles::set_recent(const std::filesystem::path& file, bool listed) {
  constexpr int most_recent = 10;
  const QString name = QFileInfo(to_qt(file)).absoluteFilePath();
  QStringList files = recent();
  files.removeAll(name);
  if (listed) {
    files.prepend(name);
  }
  QSettings().setValue(recent_projects_key, files.mid(0, most_recent));
  emit recent_changed();
}

}  // namespace ansatz::gui
