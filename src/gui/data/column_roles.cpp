#include "gui/data/column_roles.h"

#include <algorithm>
#include <set>

namespace ansatz::gui {
namespace {

using NameSet = std::set<std::string>;

// Those that are listed already keep their places, which are the order of the model's values.
void set_listed(std::vector<std::string>& list, std::span<const std::string> chosen, bool listed) {
  if (!listed) {
    const NameSet unwanted(chosen.begin(), chosen.end());
    std::erase_if(list, [&](const std::string& name) { return unwanted.contains(name); });
    return;
  }
  NameSet present(list.begin(), list.end());
  for (const std::string& name : chosen) {
    if (present.insert(name).second) {
      list.push_back(name);
    }
  }
}

}  // namespace

std::vector<ColumnRole> column_roles(const data::TableSource& source,
                                     std::span<const std::string> names) {
  const NameSet targets(source.targets.begin(), source.targets.end());
  const NameSet inputs(source.inputs.begin(), source.inputs.end());
  const NameSet ignored(source.ignore.begin(), source.ignore.end());
  std::vector<ColumnRole> roles;
  roles.reserve(names.size());
  for (const std::string& name : names) {
    if (targets.contains(name)) {
      roles.push_back(inputs.contains(name) ? ColumnRole::both : ColumnRole::target);
    } else {
      const bool read = inputs.empty() ? !ignored.contains(name) : inputs.contains(name);
      roles.push_back(read ? ColumnRole::input : ColumnRole::ignored);
    }
  }
  return roles;
}

void set_column_role(data::TableSource& source, std::span<const std::string> names,
                     std::span<const std::string> chosen, ColumnRole role) {
  const bool target = role == ColumnRole::target || role == ColumnRole::both;
  if (role == ColumnRole::both && source.inputs.empty()) {
    const std::vector<ColumnRole> roles = column_roles(source, names);
    const NameSet picked(chosen.begin(), chosen.end());
    for (std::size_t column = 0; column < names.size(); ++column) {
      if (roles[column] == ColumnRole::input || picked.contains(names[column])) {
        source.inputs.push_back(names[column]);
      }
    }
    source.ignore.clear();
  }
  set_listed(source.targets, chosen, target);
  if (!target) {
    std::erase_if(source.losses,
                  [&](const auto& loss) { return std::ranges::count(chosen, loss.first) > 0; });
  }
  if (source.inputs.empty()) {
    set_listed(source.ignore, chosen, role == ColumnRole::ignored);
    return;
  }
  set_listed(source.inputs, chosen, role == ColumnRole::input || role == ColumnRole::both);
  // An empty list would mean all others.
  if (source.inputs.empty()) {
    source.ignore.assign(names.begin(), names.end());
    set_listed(source.ignore, source.targets, false);
  }
}

void set_category(data::TableSource& source, std::span<const std::string> chosen, bool category) {
  set_listed(source.categories, chosen, category);
}

}  // namespace ansatz::gui
