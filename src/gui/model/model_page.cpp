#include "gui/model/model_page.h"

#include <QAbstractItemView>
#include <QGraphicsItem>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QTimer>
#include <QToolButton>

#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/model/block_commands.h"
#include "gui/model/file_commands.h"
#include "gui/model/graph_actions.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_inspector.h"
#include "gui/model/graph_scene.h"
#include "gui/model/graph_view.h"
#include "gui/model/summary_dialog.h"
#include "model/activations.h"
#include "ui_model_page.h"

namespace ansatz::gui {

ModelPage::ModelPage(Document& document, QWidget* parent)
    : Page(parent),
      ui_(std::make_unique<Ui::ModelPage>()),
      editor_(new GraphEditor(document, this)),
      scene_(new GraphScene(*editor_, this)),
      view_(new GraphView(*editor_, *scene_, this)),
      commands_(new GraphActions(*editor_, *scene_, *view_)),
      blocks_(new BlockCommands(*editor_, *scene_, *commands_, view_)),
      files_(new FileCommands(document, *editor_, *scene_, *view_)),
      inspector_(new GraphInspector(*editor_, *scene_)) {
  ui_->setupUi(this);
  set_up_bar();
  set_up_canvas();
  set_up_sheets();
  set_up_commands();
  connect(editor_, &GraphEditor::changed, this, &ModelPage::show_mode);
  connect(&document, &Document::changed, this, [this] { set_refusal({}); });
  connect(&document, &Document::replaced, this, [this] { show_recording(nullptr); });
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
  ui_->canvas_column->insertWidget(1, view_, 1);
  setTabOrder(ui_->nodes->findChild<QAbstractItemView*>(), view_);
  for (QAction* action : commands_->tools()) {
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
  connect(view_, &GraphView::node_opened, this, &ModelPage::open_selection);
  connect(ui_->nodes, &NodePalette::refused, this, &ModelPage::set_refusal);
  connect(view_, &GraphView::hint_changed, this, &ModelPage::set_refusal);
  connect(editor_, &GraphEditor::refused, this, &ModelPage::set_refusal);
  connect(commands_, &GraphActions::refused, this, &ModelPage::set_refusal);
  connect(scene_, &QGraphicsScene::selectionChanged, this, [this] { set_refusal({}); });
}

void ModelPage::set_up_sheets() {
  for (const auto& [button, kind] : {std::pair{ui_->model_forward, Sheet::Kind::forward},
                                     std::pair{ui_->model_backward, Sheet::Kind::backward}}) {
    connect(button, &QToolButton::clicked, this, [this, wanted = kind] {
      editor_->open({wanted});
      show_sheet();
    });
  }
  blocks_->leave->setIcon(icon("graph_leave_block"));
  ui_->model_leave->setDefaultAction(blocks_->leave);
  ui_->model_sheet->set_tone(Tone::text);
  connect(ui_->model_loops, &QCheckBox::clicked, editor_, &GraphEditor::allow_loops);
  connect(editor_, &GraphEditor::replaced, this, [this] { set_refusal({}); });
}

void ModelPage::set_up_commands() {
  auto* menu = new QMenu(ui_->model_more);
  files_->add_to(*menu);
  menu->addSeparator();
  // It reaches those blocks too that no node uses.
  QMenu* blocks = menu->addMenu(tr("Open a block"));
  blocks->menuAction()->setObjectName("model_blocks");
  connect(menu, &QMenu::aboutToShow, this, [this, blocks] {
    blocks->clear();
    for (const auto& entry : editor_->network().blocks) {
      blocks->addAction(plain_caption(to_qt(entry.first)), this, [this, name = entry.first] {
        editor_->open({Sheet::Kind::block, name});
      });
    }
    blocks->setEnabled(!blocks->isEmpty());
  });
  ui_->model_more->setMenu(menu);
  connect(ui_->model_table, &QPushButton::clicked, this,
          [this] { (new SummaryDialog(*editor_, this))->open(); });
  connect(files_, &FileCommands::done, this, &ModelPage::set_remark);

  using Scope = GraphInspector::Scope;
  inspector_->offer(Scope::network, files_->report_weights);
  inspector_->offer(Scope::network, files_->clear_weights);
  inspector_->offer(Scope::block, blocks_->rename);
  inspector_->offer(Scope::block, blocks_->remove);
  inspector_->offer(Scope::node, blocks_->open);
  inspector_->offer(Scope::node, blocks_->ungroup);
  inspector_->offer(Scope::node, files_->choose_model);
  inspector_->offer(Scope::selection, blocks_->group);
  inspector_->offer(Scope::selection, blocks_->freeze);
}

void ModelPage::open_selection() {
  const model::Positions nodes = scene_->selection().nodes;
  if (blocks_->open->isEnabled()) {
    // Queued, since the click that asks for it is still on the node.
    QTimer::singleShot(0, blocks_->open, &QAction::trigger);
  } else if (nodes.size() == 1) {
    inspector_->focus_on(editor_->sheet().node_path(*nodes.begin()));
  }
}

QWidget* ModelPage::inspector() {
  return inspector_;
}

void ModelPage::reveal(const std::string& path) {
  editor_->open(sheet_of(editor_->network(), path));
  const Sheet& sheet = editor_->sheet();
  const std::string owner = sheet.owner_of(path);
  GraphSelection selection;
  for (std::size_t node = 0; node < editor_->graph().nodes.size(); ++node) {
    if (owner == sheet.node_path(node)) {
      selection.nodes.insert(node);
    }
  }
  for (std::size_t edge = 0; edge < editor_->graph().edges.size(); ++edge) {
    if (owner == sheet.edge_path(edge)) {
      selection.edges.insert(edge);
    }
  }
  scene_->select(selection);
  view_->bring_into_view(scene_->selectedItems().isEmpty()
                             ? QRectF()
                             : scene_->selectedItems().front()->sceneBoundingRect());
  view_->setFocus();
  if (path == "model.loops") {
    ui_->model_loops->setFocus(Qt::ShortcutFocusReason);
  } else if (path != owner) {
    inspector_->focus_on(path);
  }
}

void ModelPage::take_file(const std::filesystem::path& file) {
  files_->take_file(file);
}

void ModelPage::show_recording(std::shared_ptr<const run::Recording> recording) {
  inspector_->show_recording(std::move(recording));
}

void ModelPage::show_mode() {
  const Sheet::Kind kind = editor_->sheet().kind;
  const bool automatic = editor_->automatic() || editor_->derived();
  ui_->model_mode->set_tone(automatic ? Tone::accent : Tone::text);
  ui_->model_adopt->setVisible(automatic);
  ui_->model_adopt->setEnabled(editor_->derivation_fault().isEmpty());
  ui_->model_automatic->setVisible(!automatic && kind != Sheet::Kind::block);
  ui_->model_table->setEnabled(!editor_->graph().nodes.empty());
  ui_->model_build->setEnabled(kind == Sheet::Kind::forward);
  ui_->model_blank->setEnabled(kind == Sheet::Kind::forward);
  if (kind == Sheet::Kind::backward) {
    show_backward_mode();
  } else {
    show_forward_mode();
  }
  ui_->nodes->show_shelves(node_shelves(*editor_));
  show_sheet();
  show_status();
}

void ModelPage::show_forward_mode() {
  const bool automatic = editor_->automatic();
  const QString count = locale().toString(qulonglong{editor_->parameter_count()});
  const QString missing = editor_->missing_data();
  ui_->model_mode->setText(automatic ? tr("Automatic network") : tr("Your network"));
  if (automatic) {
    ui_->model_summary->setText(editor_->graph().nodes.empty()
                                    ? tr("Ansatz chooses it to suit the problem.")
                                    : tr("%1 parameters, chosen to suit the problem.").arg(count));
  } else if (editor_->lowered().network) {
    ui_->model_summary->setText(tr("%1 parameters").arg(count));
  } else {
    ui_->model_summary->setText(missing.isEmpty() ? tr("Mend the marked faults before training.")
                                                  : QString());
  }
  ui_->model_adopt->setToolTip(
      tr("Copies this network into the project, where it no longer follows the problem. Any edit "
         "does the same."));
  ui_->model_automatic->setToolTip(
      tr("Drops this network and lets Ansatz choose. Undo brings it back."));

  if (!missing.isEmpty()) {
    view_->set_placeholder(missing);
  } else if (editor_->blocked()) {
    view_->set_placeholder(
        tr("The automatic network appears here once the project has no faults.\n"
           "To draw your own now, press Build or Blank."));
  } else {
    view_->set_placeholder(automatic ? QString()
                                     : tr("Drag nodes here from the palette, or press Build."));
  }
}

void ModelPage::show_backward_mode() {
  const bool derived = editor_->derived();
  ui_->model_mode->setText(derived ? tr("Automatic backward pass") : tr("Your backward graph"));
  ui_->model_summary->setText(derived ? tr("It follows the forward graph.")
                                      : tr("It no longer follows the forward graph."));
  ui_->model_adopt->setToolTip(
      tr("Generates this backward graph in the project, where you can change it. Any edit does the "
         "same."));
  ui_->model_automatic->setToolTip(
      tr("Drops this backward graph, and derives the pass from the forward one again. Undo brings "
         "it back."));
  view_->set_placeholder(derived ? editor_->derivation_fault()
                                 : tr("Drag nodes here from the palette."));
}

void ModelPage::show_sheet() {
  const Sheet& sheet = editor_->sheet();
  const bool in_block = sheet.kind == Sheet::Kind::block;
  const bool has_backward = editor_->on_data() || editor_->network().backward;
  ui_->model_forward->setVisible(has_backward && !in_block);
  ui_->model_forward->setChecked(sheet.kind == Sheet::Kind::forward);
  ui_->model_backward->setVisible(has_backward && !in_block);
  ui_->model_backward->setChecked(sheet.kind == Sheet::Kind::backward);
  ui_->model_leave->setVisible(in_block);
  ui_->model_sheet->setText(
      in_block ? tr("Block \"%1\": a change here changes every use of it").arg(to_qt(sheet.block))
               : QString());
  ui_->model_loops->setChecked(editor_->network().loops);
  ui_->model_loops->setEnabled(!editor_->network().nodes.empty());
}

void ModelPage::set_refusal(const QString& reason) {
  refusal_ = reason;
  remark_.clear();
  view_->mark_cycle({});
  show_status();
}

void ModelPage::set_remark(const QString& remark) {
  refusal_.clear();
  remark_ = remark;
  show_status();
}

void ModelPage::show_status() {
  const core::Diagnostics faults = editor_->faults("model");
  QString text = remark_;
  Tone tone = Tone::muted;
  if (!refusal_.isEmpty()) {
    text = refusal_;
    tone = Tone::error;
  } else if (!remark_.isEmpty()) {
    tone = Tone::success;
  } else if (!faults.empty()) {
    text = translated(faults.front().message);
    tone = core::has_errors(faults) ? Tone::error : Tone::warning;
  } else if (!editor_->missing_data().isEmpty() && !editor_->graph().nodes.empty()) {
    text = editor_->missing_data();
    tone = Tone::warning;
  } else if (editor_->has_exact_conditions()) {
    text = tr("The exact conditions are built in after the last node.");
  }
  ui_->model_status->setText(text.left(1).toUpper() + text.mid(1));
  ui_->model_status->setToolTip(plain_tooltip(text));
  ui_->model_status->set_tone(tone);
}

}  // namespace ansatz::gui
