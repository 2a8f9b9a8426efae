// Diagnostics as a list, each of which leads to its place.
#pragma once

#include <QListWidget>

#include "core/diagnostic.h"

namespace ansatz::gui {

class FaultList final : public QListWidget {
  Q_OBJECT

 public:
  explicit FaultList(QWidget* parent = nullptr);

  void show_faults(const core::Diagnostics& diagnostics);

 signals:
  void chosen(const std::string& path);

 protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace ansatz::gui
