// Works a Problem page with mouse and keyboard. A control that is missing, hidden or disabled
// throws, which fails the test.
#pragma once

#include <QWidget>

#include <stdexcept>

#include "gui/problem/problem_page.h"

namespace ansatz::gui {

struct ProblemUser {
  ProblemPage& page;

  // By object name, in the page or its inspector.
  template <class Control = QWidget>
  [[nodiscard]] Control* find(const QString& name) const {
    auto* control = page.findChild<Control*>(name);
    control = control != nullptr ? control : page.inspector()->findChild<Control*>(name);
    if (control == nullptr) {
      throw std::runtime_error("there is no control named " + name.toStdString());
    }
    return control;
  }

  void click(const QString& name) const;
  // Replaces the text.
  void type(const QString& name, const QString& text) const;
  // From a box, by the text of the entry.
  void choose(const QString& name, const QString& entry) const;
  // A row of the tree, by its path.
  void select(const std::string& row) const;

  // Until the shape and the points on the canvas are those of the document.
  void await_preview() const;
  [[nodiscard]] ProblemCanvas* canvas() const { return find<ProblemCanvas>("problem_canvas"); }
  [[nodiscard]] QPoint pixel_of(const geometry::Vector& point) const;
  void click_at(const geometry::Vector& point) const;
  void drag(const geometry::Vector& from, const geometry::Vector& to, bool release = true) const;

 private:
  [[nodiscard]] QWidget* usable(const QString& name) const;
};

}  // namespace ansatz::gui
