// The open project. Every edit in the application goes through edit(), and so can be undone.
#pragma once

#include <QObject>
#include <QString>

#include <filesystem>
#include <functional>

#include "run/job.h"

class QUndoStack;

namespace ansatz::gui {

class Document final : public QObject {
  Q_OBJECT

 public:
  explicit Document(QObject* parent = nullptr);
  ~Document() override;

  [[nodiscard]] const project::Project& project() const;

  // Replaces the project and clears the undo stack. `file` is empty for one not yet saved.
  void reset(project::Project project, const std::filesystem::path& file = {});

  // Where the project is saved. An unsaved one has a place in a scratch folder, so that it too can
  // name files and keep runs.
  [[nodiscard]] std::filesystem::path file() const;
  [[nodiscard]] std::filesystem::path folder() const;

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

 signals:
  // After every edit, undo, redo and reset.
  void changed();
  // After a reset, before changed(): selections and views start afresh.
  void replaced();
  // checked() now belongs to the present project.
  void check_finished();
};

}  // namespace ansatz::gui
