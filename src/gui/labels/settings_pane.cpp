#include "gui/labels/settings_pane.h"

#include <QBoxLayout>

#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/property_form.h"

namespace ansatz::gui {

SettingsPane::SettingsPane(Document& document, QWidget* parent)
    : QScrollArea(parent), document_(document), column_(new QVBoxLayout) {
  setFrameShape(QFrame::NoFrame);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* const content = new QWidget;
  content->setLayout(column_);
  column_->addStretch();
  setWidget(content);
  // Before the forms hear of a change, so that none shows the keys of one kind on another.
  connect(&document, &Document::changed, this, &SettingsPane::follow_kind);
}

void SettingsPane::add_section(const QString& title, const std::string& path,
                               const std::vector<std::string>& keys) {
  auto* const heading = new Note(title, Tone::text);
  heading->make_heading();
  column_->insertSpacing(column_->count() - 1, sections_.empty() ? 0 : 8);
  add_widget(heading);
  add_widget(sections_.emplace_back(Section{path, keys, new PropertyForm(document_)}).form);
  follow_kind();
}

void SettingsPane::add_widget(QWidget* widget) {
  column_->insertWidget(column_->count() - 1, widget);
}

void SettingsPane::focus_on(const std::string& path) {
  for (const Section& section : sections_) {
    const auto holds = [&](const std::string& key) {
      return core::is_within(path, core::child(section.path, key));
    };
    if (section.keys.empty() ? core::is_within(path, section.path)
                             : std::ranges::any_of(section.keys, holds)) {
      section.form->focus_on(path);
    }
  }
}

void SettingsPane::follow_kind() {
  for (const Section& section : sections_) {
    if (document_.project().labels() != nullptr) {
      section.form->bind(section.path, section.keys);
    } else {
      section.form->unbind();
    }
  }
}

}  // namespace ansatz::gui
