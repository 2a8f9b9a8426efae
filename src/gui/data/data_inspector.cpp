#include "gui/data/data_inspector.h"

#include <QBoxLayout>

#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/property_form.h"

namespace ansatz::gui {
namespace {

std::vector<std::string> source_keys(const data::Source& source, bool of_files) {
  constexpr std::array file_keys{"file",    "test_file", "folder", "test_folder",
                                 "targets", "inputs",    "ignore", "categories"};
  std::vector<std::string> keys;
  for (const core::Property& property : source.type().properties) {
    if ((std::ranges::count(file_keys, property.key) > 0) == of_files) {
      keys.push_back(property.key);
    }
  }
  return keys;
}

}  // namespace

DataInspector::DataInspector(Document& document, QWidget* parent)
    : QScrollArea(parent), document_(document) {
  setObjectName("data_inspector");
  setAccessibleName(tr("Settings of the data"));
  setFrameShape(QFrame::NoFrame);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  // Before the forms hear of a change, so that none shows the keys of one kind on another.
  connect(&document, &Document::changed, this, &DataInspector::follow_kind);

  auto* const content = new QWidget;
  auto* const column = new QVBoxLayout(content);
  const auto add_section = [&](const QString& title) {
    auto* heading = new Note(title, Tone::text);
    auto* form = new PropertyForm(document);
    heading->make_heading();
    column->addWidget(heading);
    column->addWidget(form);
    column->addSpacing(8);
    return form;
  };
  handling_ = add_section(tr("Samples"));
  split_ = add_section(tr("Split"));
  files_ = add_section(tr("Files and variables"));
  about_ = add_section(tr("Project"));
  column->addStretch();
  setWidget(content);
  follow_kind();
}

void DataInspector::follow_kind() {
  const data::Source* source = document_.project().source();
  if (source == nullptr) {
    for (PropertyForm* form : {handling_, split_, files_, about_}) {
      form->unbind();
    }
    return;
  }
  handling_->bind("problem", source_keys(*source, false));
  split_->bind("training.split");
  files_->bind("problem", source_keys(*source, true));
  about_->bind("", {"title", "description"});
}

void DataInspector::focus_on(const std::string& path) {
  const data::Source* source = document_.project().source();
  if (source == nullptr || !core::is_within(path, "problem")) {
    about_->focus_on(path);
    return;
  }
  const bool handled = std::ranges::any_of(source_keys(*source, false), [&](const auto& key) {
    return core::is_within(path, core::child("problem", key));
  });
  (handled ? handling_ : files_)->focus_on(path);
}

}  // namespace ansatz::gui
