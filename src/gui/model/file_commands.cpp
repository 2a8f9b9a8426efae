#include "gui/model/file_commands.h"

#include <QMenu>
#include <QProgressDialog>

#include "exchange/onnx_import.h"
#include "gui/common/copying.h"
#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_picture.h"
#include "gui/model/graph_scene.h"
#include "gui/model/graph_view.h"
#include "gui/model/import_text.h"
#include "io/file.h"

namespace ansatz::gui {

FileCommands::FileCommands(Document& document, GraphEditor& editor, GraphScene& scene,
                           GraphView& view)
    : QObject(&view),
      choose_model(add(
          "model_choose_trained", tr("Choose a trained model…"),
          [this] { ask_source_file([this](const auto& source) { replace_trained(source); }); })),
      report_weights(
          add("model_report_weights", tr("Show which weights match"), [this] { show_report(); })),
      clear_weights(add("model_clear_weights", tr("Clear the starting weights"),
                        [this] {
                          editor_.edit_network(tr("Clear the starting weights"),
                                               [](model::Graph& graph) { graph.weights.clear(); });
                        })),
      document_(document),
      editor_(editor),
      scene_(scene),
      view_(view) {
  choose_model->setIconText(choose_model->text());
  report_weights->setIconText(tr("What matches"));
  clear_weights->setIconText(tr("Clear weights"));
  connect(&scene, &GraphScene::updated, this, &FileCommands::update_enabled);
}

QAction* FileCommands::add(const char* name, const QString& text,
                           const std::function<void()>& command) {
  auto* action = new QAction(text, this);
  action->setObjectName(name);
  connect(action, &QAction::triggered, this, command);
  return action;
}

QMenu* FileCommands::add_sources(QMenu& menu, const QString& name, const QString& text,
                                 const SourceAnswer& then) {
  QMenu* sources = menu.addMenu(text);
  sources->menuAction()->setObjectName(name);
  sources
      ->addAction(tr("From a project or an exported file…"), this,
                  [this, then] { ask_source_file(then); })
      ->setObjectName(name + "_file");
  sources->addAction(tr("From a run's folder…"), this, [this, then] { ask_run_folder(then); })
      ->setObjectName(name + "_run");
  return sources;
}

void FileCommands::add_to(QMenu& menu) {
  add_sources(menu, "model_add_trained", tr("Add a trained model"),
              [this](const auto& source) { add_trained(source); });
  const QMenu* load = add_sources(menu, "model_load_weights", tr("Load weights by node name"),
                                  [this](const auto& source) { load_weights(source); });
  needing_network_ << load->menuAction();
  menu.addActions({report_weights, clear_weights});
  menu.addSeparator();
  menu.addAction(add("model_import", tr("Import an ONNX model…"), [this] {
    ask_file_to_open(&view_,
                     {.title = tr("Import ONNX Model"),
                      .filters = {tr("ONNX models") + " (*.onnx)", tr("All files") + " (*)"},
                      .start = document_.suggested_stem().parent_path()},
                     [this](const std::filesystem::path& file, int) { import_model(file); });
  }));
  needing_nodes_ << add("model_export", tr("Export the graph as SVG, PNG or DOT…"), [this] {
    ask_file_to_save(&view_,
                     {.title = tr("Export Graph"),
                      .filters = {tr("SVG drawings") + " (*.svg)", tr("PNG pictures") + " (*.png)",
                                  tr("Graphviz graphs") + " (*.dot *.gv)"},
                      .start = document_.suggested_stem() += "_graph.svg"},
                     [this](const std::filesystem::path& file, int) { export_graph(file); });
  });
  menu.addActions(needing_nodes_);
  update_enabled();
}

void FileCommands::take_file(const std::filesystem::path& file) {
  if (to_qt(file.extension()).toLower() == ".onnx") {
    import_model(file);
  } else if (editor_.lowered().network) {
    load_weights(file);
  } else {
    show_message(&view_, QMessageBox::Information, tr("There is no network for these weights."),
                 tr("Draw one, or mend its faults, and drop the file again."));
  }
}

void FileCommands::update_enabled() {
  const model::Positions nodes = scene_.selection().nodes;
  const bool sound = editor_.lowered().network.has_value();
  choose_model->setEnabled(nodes.size() == 1 &&
                           editor_.graph().nodes[*nodes.begin()].as<model::TrainedNode>() !=
                               nullptr);
  report_weights->setEnabled(sound && !editor_.network().weights.empty());
  clear_weights->setEnabled(!editor_.network().weights.empty());
  for (QAction* action : needing_network_) {
    action->setEnabled(sound);
  }
  for (QAction* action : needing_nodes_) {
    action->setEnabled(!scene_.nodes().empty());
  }
}

void FileCommands::ask_source_file(const SourceAnswer& then) {
  ask_file_to_open(&view_,
                   {.title = tr("Choose a Trained Project or Exported Weights"),
                    .filters = {tr("Projects and weights") + " (*.ansatz *.safetensors)",
                                tr("All files") + " (*)"},
                    .start = document_.suggested_stem().parent_path()},
                   [then](const std::filesystem::path& file, int) { then(file); });
}

void FileCommands::ask_run_folder(const SourceAnswer& then) {
  ask_folder(
      &view_,
      {.title = tr("Choose a Run's Folder"), .start = document_.suggested_stem().parent_path()},
      [then](const std::filesystem::path& folder, int) { then(folder); });
}

void FileCommands::bring(const QString& failure, const std::function<BorrowedFile()>& work,
                         const std::function<bool(const std::string&)>& then) {
  constexpr int milliseconds_unnoticed = 400;
  auto* bar = new QProgressDialog(tr("Reading the model…"), tr("Cancel"), 0, 0, &view_);
  bar->setWindowModality(Qt::WindowModal);
  bar->setMinimumDuration(milliseconds_unnoticed);
  bar->setValue(0);
  connect(&document_, &Document::replaced, bar, &QProgressDialog::cancel);
  const auto file = std::make_shared<BorrowedFile>();
  attempt_in_background(
      &view_, failure, [file, work] { *file = work(); },
      [this, bar, file, then](bool brought) {
        const bool wanted = brought && !bar->wasCanceled();
        delete bar;
        if (!wanted || !then(file->path.lexically_proximate(document_.folder()).generic_string())) {
          give_back(*file);
        }
      });
}

void FileCommands::bring_model(const std::filesystem::path& source,
                               const std::function<bool(const std::string&)>& then) {
  const auto work = [source, folder = document_.folder()] {
    return borrow_weights(source, folder, Borrowing::model);
  };
  bring(tr("The model could not be used."), work, then);
}

void FileCommands::add_trained(const std::filesystem::path& source) {
  bring_model(source, [this](const std::string& name) {
    model::Node node("trained");
    node.as<model::TrainedNode>()->file = name;
    const bool added = view_.add_node(node);
    if (added) {
      emit done(tr("Added %1. Connect it, and choose the node that it ends at.").arg(to_qt(name)));
    }
    return added;
  });
}

void FileCommands::replace_trained(const std::filesystem::path& source) {
  if (!choose_model->isEnabled()) {
    return;
  }
  const model::Node chosen = editor_.graph().nodes[*scene_.selection().nodes.begin()];
  bring_model(source, [this, chosen](const std::string& name) {
    return editor_.edit(tr("Choose a trained model"), [&](model::Graph& graph) {
      const auto node = std::ranges::find(graph.nodes, chosen);
      if (node == graph.nodes.end()) {
        throw core::InputError(core::tr("The node has changed meanwhile; choose its model again."));
      }
      node->as<model::TrainedNode>()->file = name;
    });
  });
}

void FileCommands::load_weights(const std::filesystem::path& source) {
  if (!editor_.lowered().network) {
    return;
  }
  const auto report = std::make_shared<model::WeightReport>();
  const auto work = [source, report, folder = document_.folder(),
                     network = *editor_.lowered().network] {
    BorrowedFile file = borrow_weights(source, folder, Borrowing::weights);
    *report = model::match_weights(network, file.path);
    return file;
  };
  bring(tr("The weights could not be loaded."), work, [this, report](const std::string& name) {
    const bool loaded = !report->matched.empty() &&
                        editor_.edit_network(tr("Load weights"), [&name](model::Graph& graph) {
                          graph.weights = name;
                        });
    const QString outcome =
        loaded ? tr("Training will start from %1.").arg(to_qt(name))
               : tr("Nothing was loaded. Give nodes the ids that they have in the file.");
    show_message(&view_, loaded ? QMessageBox::Information : QMessageBox::Warning,
                 weight_report_heading(*report) + ' ' + outcome, weight_report_text(*report));
    return loaded;
  });
}

void FileCommands::show_report() {
  const auto report = std::make_shared<model::WeightReport>();
  const auto work = [report, file = document_.folder() / editor_.network().weights,
                     network = editor_.lowered().network.value()] {
    *report = model::match_weights(network, file);
    return BorrowedFile{file};
  };
  bring(tr("The weights could not be read."), work, [this, report](const std::string& /*name*/) {
    show_message(&view_, QMessageBox::Information, weight_report_heading(*report),
                 weight_report_text(*report));
    return true;
  });
}

void FileCommands::import_model(const std::filesystem::path& file) {
  const auto imported = std::make_shared<exchange::Imported>();
  const auto work = [file, imported, folder = document_.folder()] {
    *imported = exchange::import_onnx(file);
    const io::TensorFile weights = std::exchange(imported->weights, {});
    return weights.tensors.empty() ? BorrowedFile()
                                   : store_weights(weights, file.stem().string(), folder);
  };
  bring(tr("The model could not be imported."), work, [this, imported](const std::string& name) {
    imported->graph.weights = name;
    editor_.replace(tr("Import an ONNX model"), imported->graph);
    show_message(
        &view_, QMessageBox::Information,
        name.empty()
            ? tr("The model is on the canvas.")
            : tr("The model is on the canvas, and its weights are in %1.").arg(to_qt(name)),
        imported_model_text(imported->signature, editor_.signature()));
    return true;
  });
}

// The name's ending decides, since a dialog may keep the one that it suggested.
void FileCommands::export_graph(const std::filesystem::path& file) {
  const QString ending = to_qt(file.extension()).toLower();
  std::function<std::string()> bytes;
  if (ending == ".png") {
    bytes = [image = graph_image(editor_)] { return png_bytes(image); };
  } else if (ending == ".svg") {
    bytes = [text = graph_svg(editor_)] { return text; };
  } else if (ending == ".dot" || ending == ".gv") {
    bytes = [text = graph_dot(editor_)] { return text; };
  } else {
    show_message(&view_, QMessageBox::Warning, tr("The graph could not be exported."),
                 tr("Give the file a name that ends in .svg, .png or .dot."));
    return;
  }
  attempt_in_background(
      &view_, tr("The graph could not be exported."),
      [file, bytes] { io::write_file(file, bytes()); },
      [this, file](bool written) {
        if (written) {
          emit done(tr("Saved %1").arg(to_qt(file)));
        }
      });
}

}  // namespace ansatz::gui
