#include "gui/model/model_page.h"

#include <QAbstractItemView>
#include <QGraphicsItem>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/model/graph_actions.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_inspector.h"
#include "gui/model/graph_scene.h"
#include "gui/model/graph_view.h"
#include "model/activations.h"
#include "ui_model_page.h"

namespace ansatz::gui {

ModelPage::ModelPage(Document& document, QWidget* parent)
    : Page(parent),
      ui_(std::make_unique<Ui::ModelPage>()),
      editor_(new GraphEditor(document, this)),
      scene_(new GraphScene(*editor_, this)),
      view_(new GraphView(*editor_, *scene_, this)),
      inspector_(new GraphInspector(*editor_, *scene_)) {
  ui_->setupUi(this);
  set_up_bar();
  set_up_canvas();
  connect(editor_, &GraphEditor::changed, this, &ModelPage::show_mode);
  connect(&document, &Document::changed, this, [this] { set_refusal({}); });
  show_mode();
}

ModelPage::~ModelPage() {
  delete inspector_;
  delete view_;
}

void ModelPage::set_up_bar() {
  for (const model::ActivationEntry& entry : model::activations()) {
    ui_->model_activation->add_choice(translated(entry.label), to_qt(entry.name),
                                      translated(entry.help));
  }
  for (const model::ArchitectureEntry& entry : model::architectures()) {
    ui_->model_architecture->add_choice(translated(entry.label), {}, translated(entry.help));
  }
  const auto architecture = [this] {
    return model::architectures().at(ui_->model_architecture->currentIndex()).architecture;
  };
  connect(ui_->model_architecture, &QComboBox::currentIndexChanged, this, [this, architecture] {
    ui_->model_activation->setEnabled(architecture() != model::Architecture::siren);
  });
  ui_->model_width->setMaximum(model::max_width);
  const auto build = [this, architecture] {
    editor_->build_plain({.layers = ui_->model_layers->value(),
                          .width = ui_->model_width->value(),
                          .activation = to_std(ui_->model_activation->currentData().toString()),
                          .architecture = architecture()});
  };
  connect(ui_->model_build, &QPushButton::clicked, this, build);
  for (QSpinBox* box : {ui_->model_layers, ui_->model_width}) {
    connect(box->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, build);
  }
  connect(ui_->model_blank, &QPushButton::clicked, editor_, &GraphEditor::start_blank);
  connect(ui_->model_adopt, &QPushButton::clicked, editor_, &GraphEditor::adopt);
  connect(ui_->model_automatic, &QPushButton::clicked, editor_, &GraphEditor::make_automatic);
}

void ModelPage::set_up_canvas() {
  ui_->canvas_frame->setBackgroundRole(QPalette::Base);
  ui_->canvas_column->insertWidget(0, view_, 1);
  setTabOrder(ui_->nodes->findChild<QAbstractItemView*>(), view_);
  auto* commands = new GraphActions(*editor_, *scene_, *view_);
  for (QAction* action : commands->tools()) {
    auto* button = new QToolButton(this);
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    ui_->tools->addWidget(button);
  }
  auto* search = new QShortcut(QKeySequence::Find, this);
  connect(search, &QShortcut::activated, this,
          [this] { ui_->nodes->setFocus(Qt::ShortcutFocusReason); });

  connect(ui_->nodes, &NodePalette::chosen, view_, &GraphView::add_node);
  connect(view_, &GraphView::node_opened, this, [this] {
    if (const model::Positions nodes = scene_->selection().nodes; nodes.size() == 1) {
      inspector_->focus_on(graph_node_path(*nodes.begin()));
    }
  });
  connect(view_, &GraphView::hint_changed, this, &ModelPage::set_refusal);
  connect(editor_, &GraphEditor::refused, this, &ModelPage::set_refusal);
  connect(commands, &GraphActions::refused, this, &ModelPage::set_refusal);
  connect(scene_, &QGraphicsScene::selectionChanged, this, [this] { set_refusal({}); });
}

QWidget* ModelPage::inspector() {
  return inspector_;
}

void ModelPage::reveal(const std::string& path) {
  const std::string owner = graph_owner_path(path);
  GraphSelection selection;
  for (std::size_t node = 0; node < editor_->graph().nodes.size(); ++node) {
    if (owner == graph_node_path(node)) {
      selection.nodes.insert(node);
    }
  }
  for (std::size_t edge = 0; edge < editor_->graph().edges.size(); ++edge) {
    if (owner == graph_edge_path(edge)) {
      selection.edges.insert(edge);
    }
  }
  scene_->select(selection);
  view_->bring_into_view(scene_->selectedItems().isEmpty()
                             ? QRectF()
                             : scene_->selectedItems().front()->sceneBoundingRect());
  view_->setFocus();
  if (path != owner) {
    inspector_->focus_on(path);
  }
}

void ModelPage::show_recording(std::shared_ptr<const run::Recording> recording) {
  recording_ = std::move(recording);
}

void ModelPage::show_mode() {
  const bool automatic = editor_->automatic();
  const QString count = locale().toString(qulonglong{editor_->parameter_count()});
  ui_->model_mode->setText(automatic ? tr("Automatic network") : tr("Your network"));
  ui_->model_mode->set_tone(automatic ? Tone::accent : Tone::text);
  if (!automatic) {
    ui_->model_summary->setText(editor_->lowered().network
                                    ? tr("%1 parameters").arg(count)
                                    : tr("Mend the marked faults before training."));
  } else if (editor_->graph().nodes.empty()) {
    ui_->model_summary->setText(tr("Ansatz chooses it to suit the problem."));
  } else {
    ui_->model_summary->setText(tr("%1 parameters, chosen to suit the problem.").arg(count));
  }
  ui_->model_adopt->setVisible(automatic);
  ui_->model_automatic->setVisible(!automatic);

  if (editor_->blocked()) {
    view_->set_placeholder(
        tr("The automatic network appears here once the project has no faults.\n"
           "To draw your own now, press Build or Blank."));
  } else {
    view_->set_placeholder(automatic ? QString()
                                     : tr("Drag nodes here from the palette, or press Build."));
  }
  show_status();
}

void ModelPage::set_refusal(const QString& reason) {
  refusal_ = reason;
  show_status();
}

void ModelPage::show_status() {
  const core::Diagnostics faults = editor_->faults("model");
  const bool shows_fault = refusal_.isEmpty() && !faults.empty();
  const bool remarks = refusal_.isEmpty() && faults.empty() && editor_->has_exact_conditions();
  const QString text = shows_fault ? translated(faults.front().message)
                       : remarks   ? tr("The exact conditions are built in after the last node.")
                                   : refusal_;
  ui_->model_status->setText(text.left(1).toUpper() + text.mid(1));
  ui_->model_status->setToolTip(text.isEmpty() ? text : plain_tooltip(text));
  ui_->model_status->set_tone(remarks                                    ? Tone::muted
                              : shows_fault && !core::has_errors(faults) ? Tone::warning
                                                                         : Tone::error);
}

}  // namespace ansatz::gui
