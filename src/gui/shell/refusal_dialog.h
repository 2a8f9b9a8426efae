// Why a project cannot be trained: its errors, and each domain as sampled or not.
#pragma once

#include <QDialog>

#include "core/diagnostic.h"
#include "problem/equations.h"

namespace ansatz::gui {

// It deletes itself on closing, and closes when a line is chosen.
class RefusalDialog final : public QDialog {
  Q_OBJECT

 public:
  RefusalDialog(const problem::Equations& equations, core::Diagnostics faults, QWidget* parent);

 signals:
  void chosen(const std::string& path);
};

}  // namespace ansatz::gui
