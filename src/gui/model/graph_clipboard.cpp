#include "gui/model/graph_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/descriptor.h"
#include "io/json.h"
#include "model/composition.h"

namespace ansatz::gui {

void copy_graph(model::Graph piece, const std::filesystem::path& folder) {
  for (std::string* name : model::file_names(piece)) {
    *name = (folder / *name).lexically_normal().generic_string();
  }
  const std::string text = io::json_text(core::to_value(piece));
  QGuiApplication::clipboard()->setText(QString::fromStdString(text));
}

model::Graph pasted_graph(const std::filesystem::path& folder) {
  // The largest network that is allowed takes about a tenth of this.
  constexpr qsizetype max_characters = 10'000'000;
  const QString text = QGuiApplication::clipboard()->text().trimmed();
  const core::Text no_nodes = core::tr("the clipboard holds no nodes; copy some first");
  if (!text.startsWith('{') || text.size() > max_characters) {
    throw core::InputError(no_nodes);
  }
  const core::Value value = io::parse_json(text.toStdString(), "JSON");
  core::Diagnostics faults;
  core::check_form(core::schema_of<model::Graph>(), value, "", faults);
  if (!faults.empty()) {
    throw core::InputError(std::move(faults));
  }
  auto piece = core::from_value<model::Graph>(value);
  if (piece.nodes.empty()) {
    throw core::InputError(no_nodes);
  }
  for (std::string* name : model::file_names(piece)) {
    *name = std::filesystem::path(*name).lexically_proximate(folder).generic_string();
  }
  return piece;
}

}  // namespace ansatz::gui
