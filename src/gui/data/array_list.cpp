#include "gui/data/array_list.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include "gui/common/cells.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/data/column_model.h"
#include "gui/data/samples.h"
#include "gui/data/source_files.h"

namespace ansatz::gui {
namespace {

template <class Project>
auto* arrays_of(Project& project) {
  return project.source() != nullptr ? project.source()->template as<data::ArraySource>() : nullptr;
}

QString array_origin(const std::string& file, const std::string& key) {
  const QString name = to_qt(std::filesystem::path(file).filename());
  return key.empty() ? name : ArrayList::tr("%1 in %2").arg(to_qt(key), name);
}

// `variable` is null until it has been read.
QStringList array_cells(const data::Array& array, bool target, const data::Variable* variable) {
  const bool has_test = !array.test_file.empty() || !array.test_key.empty();
  const std::string& test_file = array.test_file.empty() ? array.file : array.test_file;
  const bool has_classes = variable != nullptr && !variable->classes.empty();
  return {to_qt(variable != nullptr ? variable->name : array.name),
          ColumnModel::role_label(target ? ColumnRole::target : ColumnRole::input),
          variable != nullptr ? shape_text(*variable) : "–",
          has_classes ? QString::number(variable->classes.size()) : "–",
          array_origin(array.file, array.key),
          has_test ? array_origin(test_file, array.test_key) : "–"};
}

}  // namespace

ArrayList::ArrayList(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), list_(new QTreeWidget) {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  list_->setObjectName("data_arrays");
  list_->setAccessibleName(tr("Arrays"));
  list_->setRootIsDecorated(false);
  list_->setAllColumnsShowFocus(true);
  list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  list_->setHeaderLabels(
      {tr("Array"), tr("Role"), tr("Sample’s shape"), tr("Classes"), tr("File"), tr("Test file")});
  list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  auto* buttons = new QVBoxLayout;
  const auto add_button = [buttons](const char* name, const char* picture, const QString& text) {
    auto* button = new QPushButton(icon(picture), text);
    button->setObjectName(name);
    buttons->addWidget(button);
    return button;
  };
  connect(add_button("data_add_input", "add", tr("Add Input…")), &QPushButton::clicked, this,
          [this] { add(false); });
  connect(add_button("data_add_target", "add", tr("Add Target…")), &QPushButton::clicked, this,
          [this] { add(true); });
  remove_ = add_button("data_remove_array", "remove", tr("Remove"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(list_, 1);
  row->addLayout(buttons);
  connect(remove_, &QPushButton::clicked, this, &ArrayList::remove_selection);
  connect(list_, &QTreeWidget::currentItemChanged, this, &ArrayList::selection_changed);
  connect(&document, &Document::changed, this, &ArrayList::refresh);
}

void ArrayList::show_encoding(std::optional<data::Encoding> encoding) {
  encoding_ = std::move(encoding);
  refresh();
}

std::string ArrayList::selection() const {
  const QTreeWidgetItem* item = list_->currentItem();
  return item == nullptr ? "" : to_std(item->data(0, Qt::UserRole).toString());
}

void ArrayList::select(const std::string& path) {
  for (int row = 0; row < list_->topLevelItemCount(); ++row) {
    QTreeWidgetItem* item = list_->topLevelItem(row);
    if (core::is_within(path, to_std(item->data(0, Qt::UserRole).toString()))) {
      list_->setCurrentItem(item);
    }
  }
}

void ArrayList::refresh() {
  const std::string selected = selection();
  QSignalBlocker quiet(list_);
  list_->clear();
  if (const data::ArraySource* source = arrays_of(document_.project())) {
    const bool read = encoding_ && encoding_->inputs.size() == source->inputs.size() &&
                      encoding_->targets.size() == source->targets.size();
    for (const bool target : {false, true}) {
      const std::vector<data::Array>& arrays = target ? source->targets : source->inputs;
      for (std::size_t index = 0; index < arrays.size(); ++index) {
        const data::Variable* variable =
            read ? &(target ? encoding_->targets : encoding_->inputs)[index] : nullptr;
        auto* item = new QTreeWidgetItem(list_, array_cells(arrays[index], target, variable));
        for (int column = 0; column < item->columnCount(); ++column) {
          item->setSizeHint(column, roomy_cell(fontMetrics(), item->text(column)));
        }
        item->setData(0, Qt::UserRole,
                      to_qt(core::child(target ? "problem.targets" : "problem.inputs", index)));
      }
    }
  }
  list_->setCurrentItem(list_->topLevelItem(0));
  select(selected);
  remove_->setEnabled(list_->currentItem() != nullptr);
  quiet.unblock();
  emit selection_changed();
}

void ArrayList::add(bool target) {
  const auto take = [this, target](const std::filesystem::path& file) {
    std::string path;
    document_.edit(tr("Add an array"), [&](project::Project& project) {
      if (data::ArraySource* source = arrays_of(project)) {
        std::vector<data::Array>& arrays = target ? source->targets : source->inputs;
        path = core::child(target ? "problem.targets" : "problem.inputs", arrays.size());
        arrays.push_back({.file = document_.name_for(file)});
      }
    });
    select(path);
  };
  ask_for_samples(this, "arrays", target ? tr("Add a Target") : tr("Add an Input"),
                  samples_folder(document_), take);
}

void ArrayList::remove_selection() {
  const int row = list_->indexOfTopLevelItem(list_->currentItem());
  document_.edit(tr("Remove an array"), [row](project::Project& project) {
    data::ArraySource& source = *arrays_of(project);
    if (row < std::ssize(source.inputs)) {
      source.inputs.erase(source.inputs.begin() + row);
    } else {
      source.targets.erase(source.targets.begin() + (row - std::ssize(source.inputs)));
    }
  });
}

}  // namespace ansatz::gui
