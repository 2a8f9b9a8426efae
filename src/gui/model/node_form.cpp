#include "gui/model/node_form.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

#include <set>

#include "core/descriptor.h"
#include "gui/common/note.h"
#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/model/graph_editor.h"
#include "gui/model/reference_editor.h"
#include "model/layer.h"

namespace ansatz::gui {
namespace {

// Those without an editor of their own. They are of every type, so that they still hold when the
// node's type is changed.
std::vector<std::string> node_option_keys() {
  std::set<std::string> keys;
  for (const core::Type& type : model::NodeKind::family()) {
    for (const core::Property& property : type.properties) {
      keys.insert(property.key);
    }
  }
  for (const char* key :
       {"id", "position", "l1", "l2", "weight_transforms", "gradient", "gradient_formula"}) {
    keys.erase(key);
  }
  for (const std::string& key : reference_keys()) {
    keys.erase(key);
  }
  return {keys.begin(), keys.end()};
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

  layout()->addWidget(id_);
  type_ = add_options({"type"});
  reference_column_ = new QVBoxLayout;
  static_cast<QBoxLayout*>(layout())->addLayout(reference_column_);
  options_ = add_options(node_option_keys());
  transforms_ = add_options({"l1", "l2", "weight_transforms"});
  rule_ = add_options({"gradient"});
  formula_ = add_options({"gradient_formula"});
}

ValueEditor* NodeForm::add_options(const std::vector<std::string>& keys) {
  ValueEditor* options = make_value_editor({.schema = &core::schema_of<model::Node>(),
                                            .label = tr("Type"),
                                            .outermost = true,
                                            .keys = keys},
                                           this);
  connect(options, &ValueEditor::edited, &editor_, [this](const ValueEdit& edit) {
    editor_.configure(edit.text, node_, core::from_value<model::Node>(edit.value), edit.merge_key);
  });
  layout()->addWidget(options);
  return options;
}

void NodeForm::add_reference(const std::string& key) {
  const core::Properties& properties = editor_.graph().nodes[node_].type().properties;
  auto* reference =
      new ReferenceEditor(EditedField::of(*core::find_property(properties, key)), this);
  connect(reference, &ValueEditor::edited, &editor_, [this, key](const ValueEdit& edit) {
    core::Value node = core::to_value(editor_.graph().nodes[node_]);
    node.set(key, edit.value);
    editor_.configure(edit.text, node_, core::from_value<model::Node>(node), {});
  });
  reference_column_->addWidget(reference);
  reference->show();
  references_[key] = reference;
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

std::vector<ValueEditor*> NodeForm::editors() const {
  std::vector<ValueEditor*> all{id_, type_};
  for (const auto& [key, reference] : references_) {
    all.push_back(reference);
  }
  all.insert(all.end(), {options_, transforms_, rule_, formula_});
  return all;
}

void NodeForm::refresh() {
  const std::string path = editor_.sheet().node_path(node_);
  const model::Node& node = editor_.graph().nodes[node_];
  const core::Value value = core::to_value(node);
  id_->show_value(core::child(path, "id"), node->id);
  for (ValueEditor* options : {type_, options_, transforms_, rule_, formula_}) {
    options->show_value(path, value);
  }
  refresh_references();
  const core::Diagnostics faults = editor_.faults(path);
  for (ValueEditor* each : editors()) {
    each->show_faults(faults);
  }
  show_optional_editors();
  refresh_inputs();
  set_tab_order();
}

void NodeForm::refresh_references() {
  const model::Node& node = editor_.graph().nodes[node_];
  for (const std::string& key : reference_keys()) {
    if (core::find_property(node.type().properties, key) == nullptr) {
      if (const auto unwanted = references_.extract(key)) {
        unwanted.mapped()->retire();
      }
      continue;
    }
    if (!references_.contains(key)) {
      add_reference(key);
    }
    references_[key]->set_choices(reference_choices(editor_, node_, key));
    references_[key]->show_value(core::child(editor_.sheet().node_path(node_), key),
                                 core::to_value(node).at(key));
  }
}

// What is set where it has no place stays in sight, so that it can be taken back.
void NodeForm::show_optional_editors() {
  const model::Node& node = editor_.graph().nodes[node_];
  const bool has_rule = editor_.on_data() && editor_.sheet().kind != Sheet::Kind::backward &&
                        node->group() != model::Group::ends;
  const std::string formula_path =
      core::child(editor_.sheet().node_path(node_), "gradient_formula");
  const bool formula_is_faulty =
      std::ranges::any_of(editor_.faults(editor_.sheet().node_path(node_)),
                          [&](const auto& fault) { return fault.place.path == formula_path; });
  options_->setVisible(options_->findChild<ValueEditor*>() != nullptr);
  const auto* layer = dynamic_cast<const model::Layer*>(&*node);
  transforms_->setVisible(
      layer != nullptr &&
      (editor_.on_data() || layer->l1 != 0 || layer->l2 != 0 || !layer->weight_transforms.empty()));
  rule_->setVisible(has_rule || node->gradient.has_value());
  formula_->setVisible(node->gradient == model::Rule::formula || formula_is_faulty);
}

// The options' editors are made anew with each type, so their age is not their order.
void NodeForm::set_tab_order() {
  QList<QWidget*> stops;
  for (const ValueEditor* each : editors()) {
    for (QWidget* widget : each->findChildren<QWidget*>()) {
      if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
          widget->window() == window()) {
        stops << widget;
      }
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
  inputs_box_->setVisible(editor_.inputs(node_) != model::Inputs::none || !edges_.empty());
  update_buttons();

  sources_->clear();
  sources_->addItem(tr("Connect from…"));
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    const model::Node& source = graph.nodes[index];
    for (const std::string& output : editor_.outputs(index)) {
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
  const std::string own = editor_.sheet().node_path(node_);
  // The id comes first, so this is the first option if there is one.
  const std::string first = core::child(own, editor_.graph().nodes[node_].type().properties[1].key);
  const std::string& target = path == own ? first : path;
  const std::string option = target.substr(0, target.find('.', own.size() + 1));
  QWidget* control = id_->focusProxy();
  for (ValueEditor* each : editors()) {
    // An editor with parts answers with its first for a path that none of them has.
    QWidget* found = each->isHidden() ? nullptr : each->control_for(target);
    if (found != nullptr && core::is_within(to_std(found->objectName()), option)) {
      control = found;
    }
  }
  control->setFocus(Qt::ShortcutFocusReason);
}

void NodeForm::retire() {
  for (ValueEditor* each : editors()) {
    each->retire();
  }
  hide();
  for (QWidget* widget : inputs_box_->findChildren<QWidget*>()) {
    widget->setObjectName("");
  }
  deleteLater();
}

}  // namespace ansatz::gui
