#include "gui/model/import_text.h"

#include "gui/common/text.h"
#include "gui/model/file_commands.h"
#include "gui/model/graph_node_item.h"

namespace ansatz::gui {

QString weight_report_heading(const model::WeightReport& report) {
  const std::size_t all = report.matched.size() + report.other_shape.size() + report.missing.size();
  return FileCommands::tr("The file matches %1 of the network's %2 tensors by name and shape.")
      .arg(report.matched.size())
      .arg(all);
}

QString weight_report_text(const model::WeightReport& report) {
  QStringList paragraphs;
  const auto add = [&paragraphs](const QString& title, const std::vector<std::string>& names) {
    if (!names.empty()) {
      paragraphs << title + '\n' + to_qt(core::join(names));
    }
  };
  add(FileCommands::tr("Of another shape in the file, so they start afresh:"), report.other_shape);
  add(FileCommands::tr("Not in the file, so they start afresh:"), report.missing);
  add(FileCommands::tr("In the file, but at no node of that name:"), report.unused);
  add(FileCommands::tr("Matched:"), report.matched);
  return paragraphs.join("\n\n");
}

QString ports_text(const std::vector<std::string>& names, const std::vector<model::Port>& ports) {
  constexpr std::size_t most_named = 12;
  QStringList parts;
  for (std::size_t index = 0; index < std::min(names.size(), most_named); ++index) {
    const bool wide = index < ports.size() && ports[index].width() > 1;
    parts << to_qt(names[index]) + (wide ? " (" + shape_text(ports[index].shape) + ")" : "");
  }
  if (names.size() > most_named) {
    parts << FileCommands::tr("and %1 more").arg(names.size() - most_named);
  }
  return parts.isEmpty() ? FileCommands::tr("none yet") : parts.join(", ");
}

QString imported_model_text(const model::Signature& imported, const model::Signature& problem) {
  QStringList lines{FileCommands::tr("The model takes %1, and gives %2.")
                        .arg(ports_text(imported.inputs, imported.input_ports),
                             ports_text(imported.outputs, imported.output_ports)),
                    FileCommands::tr("The problem's inputs are %1, and its outputs %2.")
                        .arg(ports_text(problem.inputs, problem.input_ports),
                             ports_text(problem.outputs, problem.output_ports))};
  const auto standardised = [](const model::Port& port) { return !port.mean.empty(); };
  if (std::ranges::any_of(problem.input_ports, standardised) ||
      std::ranges::any_of(problem.output_ports, standardised)) {
    lines << FileCommands::tr(
        "The data are standardised. If the model was trained on them as they are, turn that off on "
        "the Data page.");
  }
  return lines.join("\n\n");
}

}  // namespace ansatz::gui
