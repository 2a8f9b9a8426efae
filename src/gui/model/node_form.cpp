#include "gui/model/node_form.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

#include "core/descriptor.h"
#include "gui/common/note.h"
#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/model/graph_editor.h"

namespace ansatz::gui {
namespace {

// Of every type, so that they still hold when the node's type is changed.
std::vector<std::string> node_option_keys() {
  std::vector<std::string> keys{"type"};
  for (const core::Type& type : model::NodeKind::family()) {
    for (const core::Property& property : type.properties) {
      if (property.key != "id" && property.key != "position") {
        keys.push_back(property.key);
      }
    }
  }
  return keys;
}

}  // namespace

NodeForm::NodeForm(GraphEditor& editor, std::size_t node, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      node_(node),
      inputs_box_(new QWidget(this)),
      inputs_(new QListWidget(inputs_box_)),
      sources_(new FormComboBox(inputs_box_)) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  add_editors();
  add_inputs();
}

void NodeForm::add_editors() {
  const core::Properties& properties = editor_.graph().nodes[node_].type().properties;
  id_ = new TypedValueEditor(EditedField::of(*core::find_property(properties, "id")), this);
  id_->set_check([this](const core::Value& id) {
    const core::Text fault = model::rename_fault(editor_.graph(), node_, id.as<std::string>());
    if (!fault.empty()) {
      throw core::InputError(fault);
    }
  });
  connect(id_, &ValueEditor::edited, &editor_, [this](const ValueEdit& edit) {
    editor_.rename(node_, edit.value.as<std::string>(), edit.merge_key);
  });

  options_ = make_value_editor({.schema = &core::schema_of<model::Node>(),
                                .label = tr("Type"),
                                .outermost = true,
                                .keys = node_option_keys()},
                               this);
  connect(options_, &ValueEditor::edited, &editor_, [this](const ValueEdit& edit) {
    editor_.configure(edit.text, node_, core::from_value<model::Node>(edit.value), edit.merge_key);
  });
  layout()->addWidget(id_);
  layout()->addWidget(options_);
}

void NodeForm::add_inputs() {
  auto* heading = new Note(tr("Inputs"), Tone::text, inputs_box_);
  QFont bold = font();
  bold.setBold(true);
  heading->setFont(bold);
  auto* row = new QHBoxLayout;
  row->setSpacing(0);
  row->addWidget(heading, 1);
  const auto add_button = [&](const QString& picture, const QString& text) {
    auto* button = new QToolButton(inputs_box_);
    button->setObjectName("model_input_" + picture);
    button->setIcon(icon(picture));
    button->setIconSize({14, 14});
    button->setText(text);
    button->setToolTip(text);
    button->setAutoRaise(true);
    row->addWidget(button);
    return button;
  };
  up_ = add_button("up", tr("Read this input earlier"));
  down_ = add_button("down", tr("Read this input later"));
  remove_ = add_button("remove", tr("Disconnect this input"));
  inputs_->setObjectName("model_inputs");
  inputs_->setAccessibleName(tr("Inputs"));
  inputs_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  inputs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  sources_->setObjectName("model_sources");
  sources_->setAccessibleName(tr("Connect from"));
  sources_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  auto* column = new QVBoxLayout(inputs_box_);
  column->setContentsMargins(0, 6, 0, 0);
  column->setSpacing(4);
  column->addLayout(row);
  column->addWidget(inputs_);
  column->addWidget(sources_);
  layout()->addWidget(inputs_box_);

  connect(inputs_, &QListWidget::currentRowChanged, this, &NodeForm::update_buttons);
  connect(up_, &QToolButton::clicked, this, [this] { move_input(-1); });
  connect(down_, &QToolButton::clicked, this, [this] { move_input(1); });
  connect(remove_, &QToolButton::clicked, this, [this] {
    editor_.remove(tr("Disconnect nodes"), {}, {edges_.at(inputs_->currentRow())});
  });
  connect(sources_, &QComboBox::activated, this, [this] {
    const QStringList source = sources_->currentData().toStringList();
    sources_->setCurrentIndex(0);
    if (!source.isEmpty()) {
      editor_.link({to_std(source[0]), to_std(source[1]), editor_.graph().nodes[node_]->id});
    }
  });
}

void NodeForm::refresh() {
  const std::string path = graph_node_path(node_);
  const model::Node& node = editor_.graph().nodes[node_];
  id_->show_value(core::child(path, "id"), node->id);
  options_->show_value(path, core::to_value(node));
  id_->show_faults(editor_.faults(path));
  options_->show_faults(editor_.faults(path));
  refresh_inputs();

  // The options' editors are made last, and anew with each type.
  QList<QWidget*> stops{id_->focusProxy()};
  for (QWidget* widget : options_->findChildren<QWidget*>()) {
    if (widget->focusPolicy() == Qt::StrongFocus && widget->window() == window()) {
      stops << widget;
    }
  }
  stops << inputs_ << up_ << down_ << remove_ << sources_;
  for (qsizetype stop = 1; stop < stops.size(); ++stop) {
    setTabOrder(stops[stop - 1], stops[stop]);
  }
}

void NodeForm::refresh_inputs() {
  constexpr int most_rows_shown = 6;
  const model::Graph& graph = editor_.graph();
  const model::NodeKind& node = *graph.nodes[node_];
  const int row = inputs_->currentRow();
  edges_.clear();
  inputs_->clear();
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    if (graph.edges[edge].to == node.id) {
      edges_.push_back(edge);
      inputs_->addItem(graph_source_text(graph.edges[edge]));
    }
  }
  inputs_->setCurrentRow(std::min(std::max(row, 0), inputs_->count() - 1));
  inputs_->setVisible(!edges_.empty());
  inputs_->setFixedHeight(std::min(inputs_->count(), most_rows_shown) * inputs_->sizeHintForRow(0) +
                          2 * inputs_->frameWidth());
  inputs_box_->setVisible(node.inputs() != model::Inputs::none || !edges_.empty());
  update_buttons();

  sources_->clear();
  sources_->addItem(tr("Connect from…"));
  for (const model::Node& source : graph.nodes) {
    for (const std::string& output : source->outputs()) {
      if (source->id != node.id) {
        sources_->addItem(graph_source_text({.from = source->id, .output = output}),
                          QStringList{to_qt(source->id), to_qt(output)});
      }
    }
  }
}

void NodeForm::update_buttons() {
  const int row = inputs_->currentRow();
  up_->setVisible(inputs_->count() > 1);
  down_->setVisible(inputs_->count() > 1);
  up_->setEnabled(row > 0);
  down_->setEnabled(row >= 0 && row + 1 < inputs_->count());
  remove_->setEnabled(row >= 0);
}

void NodeForm::move_input(int step) {
  const int row = inputs_->currentRow();
  editor_.swap_edges(edges_.at(row), edges_.at(row + step));
  inputs_->setCurrentRow(row + step);
}

void NodeForm::focus_on(const std::string& path) {
  const std::string own = graph_node_path(node_);
  // The id comes first and the position last, so this is the first option if there is one.
  const core::Properties& properties = editor_.graph().nodes[node_].type().properties;
  const std::string first = core::child(own, properties[properties.size() > 2 ? 1 : 0].key);
  const std::string& target = path == own ? first : path;
  QWidget* control = id_->control_for(target);
  (control != nullptr ? control : options_->control_for(target))->setFocus(Qt::ShortcutFocusReason);
}

void NodeForm::retire() {
  id_->retire();
  options_->retire();
  hide();
  for (QWidget* widget : inputs_box_->findChildren<QWidget*>()) {
    widget->setObjectName("");
  }
  deleteLater();
}

}  // namespace ansatz::gui
