#include "gui/model/graph_faults.h"

#include <charconv>
#include <set>

#include "gui/model/block_edits.h"

namespace ansatz::gui {
namespace {

// `Block "encoder", node "dense1": message`.
core::Text fault_of_sheet(const model::Graph& network, const Sheet& sheet,
                          const core::Diagnostic& fault) {
  core::Text place = sheet.kind == Sheet::Kind::block ? core::tr("Block \"%1\"").with(sheet.block)
                     : sheet.kind == Sheet::Kind::backward ? core::tr("Backward graph")
                                                           : core::tr("Forward graph");
  const std::string owner = sheet.owner_of(fault.place.path);
  const model::Drawing* drawing = find_drawing(network, sheet);
  std::size_t node = 0;
  std::from_chars(owner.data() + owner.rfind('.') + 1, owner.data() + owner.size(), node);
  if (drawing != nullptr && node < drawing->nodes.size() && owner == sheet.node_path(node)) {
    place = core::tr("%1, node \"%2\"").with(place, drawing->nodes[node]->id);
  }
  return core::tr("%1: %2").with(place, fault.message);
}

}  // namespace

std::map<std::string, core::Diagnostics> faults_by_owner(const model::Graph& network,
                                                         const Sheet& sheet,
                                                         core::Diagnostics all) {
  std::ranges::stable_sort(all, {}, &core::Diagnostic::severity);
  std::map<std::string, core::Diagnostics> owned;
  std::map<std::string, core::Text> block_errors;
  std::set<std::pair<std::string, std::string>> seen;
  for (core::Diagnostic& fault : all) {
    const std::string& path = fault.place.path;
    if (!core::is_within(path, "model") || !seen.emplace(path, fault.message.str()).second) {
      continue;
    }
    const Sheet home = sheet_of(network, path);
    if (home != sheet) {
      fault.message = fault_of_sheet(network, home, fault);
      if (home.kind == Sheet::Kind::block && fault.severity == core::Severity::error) {
        block_errors.emplace(home.block, fault.message);
      }
    }
    owned[home == sheet ? sheet.owner_of(path) : "model"].push_back(fault);
  }

  const model::Drawing* drawing = find_drawing(network, sheet);
  for (std::size_t node = 0; drawing != nullptr && node < drawing->nodes.size(); ++node) {
    const std::string* block = used_block(drawing->nodes[node]);
    if (block != nullptr && block_errors.contains(*block)) {
      core::Diagnostics& own = owned[sheet.node_path(node)];
      if (!core::has_errors(own)) {
        own.insert(own.begin(), {{.path = sheet.node_path(node)}, block_errors[*block]});
      }
    }
  }
  return owned;
}

}  // namespace ansatz::gui
