#include "gui/common/document.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QUndoStack>
#include <QtConcurrentRun>

#include "gui/common/relocation.h"
#include "gui/common/text.h"
#include "run/folder.h"

namespace ansatz::gui {

// The project before and after. It remembers its folder, so that its file names stay right after
// a Save As.
class Document::Step final : public QUndoCommand {
 public:
  Step(Document& document, const QString& text, project::Project after, QString merge_key)
      : QUndoCommand(text),
        document_(document),
        folder_(document.folder()),
        before_(document.project()),
        after_(std::move(after)),
        merge_key_(std::move(merge_key)) {}

  void undo() override { document_.adopt(rebased(before_, folder_, document_.folder())); }
  void redo() override { document_.adopt(rebased(after_, folder_, document_.folder())); }
  [[nodiscard]] int id() const override { return merge_key_.isEmpty() ? -1 : 0; }

  bool mergeWith(const QUndoCommand* command) override {
    const auto& next = static_cast<const Step&>(*command);
    if (next.merge_key_ != merge_key_ || next.folder_ != folder_) {
      return false;
    }
    after_ = next.after_;
    setObsolete(after_ == before_);
    return true;
  }

 private:
  Document& document_;
  std::filesystem::path folder_;
  project::Project before_;
  project::Project after_;
  QString merge_key_;
};

Document::Document(QObject* parent) : QObject(parent), undo_stack_(new QUndoStack(this)) {
  constexpr int most_undo_steps = 1000;
  constexpr std::chrono::milliseconds pause_in_typing(30);
  undo_stack_->setUndoLimit(most_undo_steps);
  check_delay_.setSingleShot(true);
  check_delay_.setInterval(pause_in_typing);
  connect(&check_delay_, &QTimer::timeout, this, &Document::start_check);
  connect(&check_watcher_, &QFutureWatcherBase::finished, this, &Document::finish_check);
  connect(undo_stack_, &QUndoStack::cleanChanged, this, &Document::file_state_changed);
  reset({});
}

Document::~Document() {
  undo_stack_->disconnect();
}

const project::Project& Document::project() const {
  return project_;
}

void Document::reset(project::Project project, const std::filesystem::path& file) {
  file_ = file.empty() ? file : std::filesystem::absolute(file).lexically_normal();
  held_runs_.clear();
  scratch_.reset();
  if (!has_file()) {
    open_scratch();
  }
  begin(std::move(project));
}

void Document::reset_in_scratch(project::Project project, const std::filesystem::path& left) {
  file_.clear();
  held_runs_.clear();
  open_scratch();
  std::error_code gone;
  std::filesystem::rename(left, scratch_folder_, gone);
  begin(std::move(project));
}

void Document::begin(project::Project project) {
  std::error_code missing;
  file_time_ = std::filesystem::last_write_time(file_, missing);
  project_ = std::move(project);
  value_ = project::project_value(project_);
  checked_ = {};
  awaiting_check_.clear();
  ++generation_;
  check_delay_.start();
  undo_stack_->clear();
  emit replaced();
  emit changed();
  emit file_state_changed();
}

void Document::open_scratch() {
  const QString parent = to_qt(application_data_folder() / "unsaved");
  QDir().mkpath(parent);
  scratch_ = std::make_unique<QTemporaryDir>(parent + "/XXXXXX");
  // If it cannot be made, the first run will say why.
  scratch_folder_ = to_path(scratch_->isValid() ? scratch_->path() : parent);
}

std::filesystem::path Document::file() const {
  return has_file() ? file_ : scratch_folder_ / "untitled.ansatz";
}

std::filesystem::path Document::folder() const {
  return file().parent_path();
}

std::string Document::name_for(const std::filesystem::path& picked) const {
  return (has_file() ? std::filesystem::proximate(picked, folder()) : picked).generic_string();
}

QString Document::name() const {
  if (has_file()) {
    return to_qt(file_.stem());
  }
  const QString title = to_qt(project_.title).simplified().left(60);
  return title.isEmpty() ? tr("Untitled") : title;
}

std::filesystem::path Document::suggested_stem() const {
  if (has_file()) {
    return folder() / file_.stem();
  }
  static const QRegularExpression unfit("\\W+", QRegularExpression::UseUnicodePropertiesOption);
  return to_path(QDir::homePath()) / to_path(name().toLower().replace(unfit, "_"));
}

bool Document::modified() const {
  return !undo_stack_->isClean();
}

std::optional<std::filesystem::file_time_type> Document::changed_on_disk() const {
  std::error_code missing;
  const auto time = std::filesystem::last_write_time(file_, missing);
  return missing || time == file_time_ ? std::nullopt : std::optional(time);
}

void Document::save(const std::filesystem::path& file) {
  const std::filesystem::path target = std::filesystem::absolute(file).lexically_normal();
  project::Project saved = self_contained(project_, folder(), target.parent_path());
  project::save_project(saved, target);

  std::error_code missing;
  file_time_ = std::filesystem::last_write_time(target, missing);
  const bool same_runs = std::filesystem::equivalent(run::runs_folder(this->file()),
                                                     run::runs_folder(target), missing);
  const std::vector<std::filesystem::path> runs =
      same_runs ? std::vector<std::filesystem::path>() : kept_folders(this->file());
  if (std::exchange(file_, target) != target || saved != project_) {
    adopt(std::move(saved));
  }
  undo_stack_->setClean();
  emit file_state_changed();

  for (const std::filesystem::path& run : runs) {
    if (std::ranges::count(held_runs_, run) == 0) {
      bring_run(run);
    }
  }
  if (held_runs_.empty()) {
    scratch_.reset();
  }
}

void Document::reload(const QString& text) {
  const auto time = std::filesystem::last_write_time(file_);
  edit(text, [this](project::Project& project) { project = project::load_project(file_); });
  file_time_ = time;
  undo_stack_->setClean();
}

void Document::hold_run(const std::filesystem::path& run) {
  // A member is held with its whole sweep.
  held_runs_.push_back(run.parent_path() == run::runs_folder(file()) ? run : run.parent_path());
}

void Document::release_runs() {
  for (const std::filesystem::path& run : std::exchange(held_runs_, {})) {
    std::error_code missing;
    if (std::filesystem::exists(run, missing) &&
        !std::filesystem::equivalent(run.parent_path(), run::runs_folder(file()), missing)) {
      bring_run(run);
    }
  }
  if (has_file()) {
    scratch_.reset();
  }
}

void Document::bring_run(const std::filesystem::path& run) {
  try {
    emit run_moved(run, copy_run(run, file_));
  } catch (const core::Error&) {
    if (scratch_) {
      scratch_->setAutoRemove(false);
    }
    throw;
  }
}

void Document::edit(const QString& text, const std::function<void(project::Project&)>& change,
                    const QString& merge_key) {
  project::Project after = project_;
  change(after);
  if (after != project_) {
    undo_stack_->push(new Step(*this, text, std::move(after), merge_key));
  }
}

void Document::set(const QString& text, const std::string& path, const core::Value& value,
                   const QString& merge_key) {
  core::Value whole = value_;
  whole.set(path, value);
  project::Project after = project::read_project(whole);
  // Compared as values, since a formula such as "1e-3" comes back as "0.001".
  if (project::project_value(after) != value_) {
    undo_stack_->push(new Step(*this, text, std::move(after), merge_key));
  }
}

QUndoStack* Document::undo_stack() const {
  return undo_stack_;
}

void Document::adopt(project::Project project) {
  project_ = std::move(project);
  value_ = project::project_value(project_);
  ++generation_;
  check_delay_.start();
  emit changed();
}

const run::Checked& Document::checked() const {
  return checked_;
}

void Document::check_now(QObject* context, std::function<void()> then) {
  awaiting_check_.emplace_back(context, std::move(then));
  ++generation_;
  start_check();
}

void Document::start_check() {
  // One at a time: finish_check() starts the next.
  if (checking_generation_ || check_is_current()) {
    return;
  }
  checking_generation_ = generation_;
  check_watcher_.setFuture(QtConcurrent::run([draft = project_, base = folder()] {
    run::Checked checked;
    const core::Diagnostics faults = faults_of([&] { checked = run::check(draft, base); });
    return faults.empty() ? checked : run::Checked{.diagnostics = faults};
  }));
}

void Document::finish_check() {
  if (std::exchange(checking_generation_, std::nullopt) != generation_) {
    start_check();
    return;
  }
  checked_ = check_watcher_.result();
  checked_generation_ = generation_;
  emit check_finished();
  for (const auto& [context, then] : std::exchange(awaiting_check_, {})) {
    if (context) {
      then();
    }
  }
}

}  // namespace ansatz::gui
