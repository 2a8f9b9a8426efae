// The open project. Every edit in the application goes through edit(), and so can be undone.
#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QPointer>
#include <QString>
#include <QTimer>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "run/job.h"

class QTemporaryDir;
class QUndoStack;

namespace ansatz::gui {

class Document final : public QObject {
  Q_OBJECT

 public:
  explicit Document(QObject* parent = nullptr);
  ~Document() override;

  [[nodiscard]] const project::Project& project() const;
  // The same, for reading by path. Members that are empty by default may be missing.
  [[nodiscard]] const core::Value& value() const { return value_; }

  // Replaces the project and clears the undo stack. `file` is empty for one not yet saved.
  void reset(project::Project project, const std::filesystem::path& file = {});

  // The same for an unsaved project whose scratch folder is there already, with its runs.
  void reset_in_scratch(project::Project project, const std::filesystem::path& left);

  // Where the project is saved. An unsaved one has a place in a scratch folder, so that it too can
  // name files and keep runs.
  [[nodiscard]] std::filesystem::path file() const;
  [[nodiscard]] std::filesystem::path folder() const;

  // How the project names a file that the user has picked: relative to it, once it is saved.
  [[nodiscard]] std::string name_for(const std::filesystem::path& picked) const;

  // What the window calls it: its file's name, or else its title.
  [[nodiscard]] QString name() const;
  // "FOLDER/NAME", where dialogs start. FOLDER is never the scratch folder.
  [[nodiscard]] std::filesystem::path suggested_stem() const;

  // False while it lives in the scratch folder, which the next reset removes with its runs.
  [[nodiscard]] bool has_file() const { return !file_.empty(); }
  [[nodiscard]] bool modified() const;
  // The time of its file, if another program has written that since it was read or saved.
  [[nodiscard]] std::optional<std::filesystem::file_time_type> changed_on_disk() const;

  // Writes the project. At a new `file`, its relative file names are rebased and its runs come
  // along: moved out of the scratch folder, or else copied. Throws Error, and then nothing is lost.
  void save(const std::filesystem::path& file);

  // Reads its file again, as one undo step. Throws InputError.
  void reload(const QString& text);

  // A run that is being written cannot move. If the project is saved elsewhere meanwhile, the run
  // follows on its release, which throws Error if it cannot.
  void hold_run(const std::filesystem::path& run);
  void release_runs();

  // One undo step, unless nothing changes. Successive edits with the same non-empty `merge_key`
  // (typing, dragging) become one step, and vanish if they cancel out.
  void edit(const QString& text, const std::function<void(project::Project&)>& change,
            const QString& merge_key = {});

  // The same for one value at a dotted path, as in "training.stages.0.epochs".
  void set(const QString& text, const std::string& path, const core::Value& value,
           const QString& merge_key = {});

  [[nodiscard]] QUndoStack* undo_stack() const;

  // The latest result of run::check(), which runs on a worker shortly after each change.
  [[nodiscard]] const run::Checked& checked() const;
  [[nodiscard]] bool check_is_current() const { return checked_generation_ == generation_; }

  // Checks afresh, since a table may have changed on disk, and calls `then` once checked() is
  // current, unless `context` has been destroyed or the project replaced.
  void check_now(QObject* context, std::function<void()> then);

 signals:
  // After every edit, undo, redo and reset.
  void changed();
  // After a reset, before changed(): selections and views start afresh.
  void replaced();
  // checked() now belongs to the present project.
  void check_finished();
  // file() or modified() may have changed.
  void file_state_changed();
  // A run has followed the project to its new file.
  void run_moved(const std::filesystem::path& from, const std::filesystem::path& to);

 private:
  class Step;

  void adopt(project::Project project);
  void start_check();
  void finish_check();
  void bring_run(const std::filesystem::path& run);
  void open_scratch();
  void begin(project::Project project);

  project::Project project_;
  core::Value value_;
  std::filesystem::path file_;
  std::filesystem::file_time_type file_time_;
  std::unique_ptr<QTemporaryDir> scratch_;
  std::filesystem::path scratch_folder_;
  std::vector<std::filesystem::path> held_runs_;
  QUndoStack* undo_stack_;

  // The generation counts changes; a check of an older one is dropped.
  std::uint64_t generation_ = 0;
  std::uint64_t checked_generation_ = 0;
  std::optional<std::uint64_t> checking_generation_;
  run::Checked checked_;
  QTimer check_delay_;
  QFutureWatcher<run::Checked> check_watcher_;
  std::vector<std::pair<QPointer<QObject>, std::function<void()>>> awaiting_check_;
};

}  // namespace ansatz::gui
