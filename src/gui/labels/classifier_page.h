// The Model page of a multi-label project: what each label's classifier minimises.
#pragma once

#include "gui/common/page.h"

namespace ansatz::gui {

class Document;
class Note;
class SettingsPane;

class ClassifierPage final : public Page {
  Q_OBJECT

 public:
  explicit ClassifierPage(Document& document, QWidget* parent = nullptr);

  void reveal(const std::string& path) override;

 private:
  void refresh();

  Document& document_;
  Note* size_;
  Note* formula_;
  Note* terms_;
  SettingsPane* settings_;
};

}  // namespace ansatz::gui
