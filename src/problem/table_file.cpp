#include "problem/table_file.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "io/delimited.h"

namespace ansatz::problem {
namespace {

std::string without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
  return std::string(text.substr(0, text.find_last_not_of(' ') + 1));
}

// The numbers of "t=0.1, k=2 m", or none if it is not of that form.
std::map<std::string, double> values_in_setting(std::string_view setting) {
  std::map<std::string, double> values;
  while (!setting.empty()) {
    const std::string_view entry = setting.substr(0, setting.find(", "));
    setting.remove_prefix(std::min(setting.size(), entry.size() + 2));
    const std::size_t sign = entry.find('=');
    if (sign == std::string_view::npos) {
      return {};
    }
    const std::string quantity = without_blanks(entry.substr(sign + 1));
    const auto value = io::cell_number(std::string_view(quantity).substr(0, quantity.find(' ')));
    if (!value || !std::isfinite(*value)) {
      return {};
    }
    values[without_blanks(entry.substr(0, sign))] = *value;
  }
  return values;
}

}  // namespace

TableFile::TableFile(std::filesystem::path file, core::Named<std::string> mapping)
    : file_(std::move(file)), mapping_(std::move(mapping)) {
  std::set<std::string> swept;
  std::map<std::string, std::size_t> layer_of;
  const auto add_swept = [&](const std::string& name) {
    if (swept.insert(name).second) {
      header_.names.push_back(name);
    }
  };
  for (const std::string& name : io::read_column_names(file_)) {
    const std::size_t mark = name.find('@');
    const std::string setting = mark == std::string::npos ? "" : name.substr(mark + 1);
    std::map<std::string, double> values = values_in_setting(setting);
    if (values.empty()) {
      header_.names.push_back(name);
      continue;
    }
    for (const auto& [key, value] : values) {
      add_swept(key);
    }
    const auto [known, fresh] = layer_of.emplace(setting, layers_.size());
    if (fresh) {
      layers_.push_back({without_blanks(setting), std::move(values)});
    }
    const std::string quantity = without_blanks(name.substr(0, mark));
    add_swept(quantity);
    layers_[known->second].columns[quantity] = name;
  }
  header_.columns.resize(header_.names.size());
}

core::Place TableFile::place() const {
  return {.label = core::Text::plain(file_.filename().string())};
}

bool TableFile::is_mapped(const std::string& symbol) const {
  return std::ranges::any_of(mapping_, [&](const auto& entry) { return entry.first == symbol; });
}

std::optional<std::size_t> TableFile::find(const std::string& symbol) const {
  for (const auto& [mapped, header] : mapping_) {
    if (mapped == symbol) {
      return header.empty() ? std::nullopt : header_.find(header);
    }
  }
  // "T (K)" is T, although there may be a "t" or "t (s)" too.
  const auto spelled_so = [&](const std::string& header) {
    return without_blanks(header.substr(0, header.find_first_of("(["))) == symbol;
  };
  if (std::ranges::count_if(headers(), spelled_so) == 1) {
    return std::ranges::find_if(headers(), spelled_so) - headers().begin();
  }
  return header_.find(symbol);
}

std::vector<std::vector<double>> TableFile::read(std::span<const std::string> symbols) const {
  std::vector<std::string> wanted;
  std::map<std::size_t, std::string> matched;
  wanted.reserve(symbols.size());
  for (const std::string& symbol : symbols) {
    const auto column = find(symbol);
    if (!column) {
      throw core::InputError(place(), core::tr("there is no column \"%1\"; the columns are %2")
                                          .with(symbol, core::join(headers())));
    }
    wanted.push_back(headers()[*column]);
    if (!is_mapped(symbol) && matched.emplace(*column, symbol).first->second != symbol) {
      throw core::InputError(
          place(), core::tr("the column \"%1\" could be \"%2\" or \"%3\"; give each its own column")
                       .with(wanted.back(), matched[*column], symbol));
    }
  }
  const std::vector<Layer> layers = layers_for(wanted);
  for (const auto& [key, value] : layers.front().values) {
    const auto differs = [&, name = key, first = value](const Layer& layer) {
      return layer.values.contains(name) && layer.values.at(name) != first;
    };
    if (std::ranges::count(wanted, key) == 0 && std::ranges::any_of(layers, differs)) {
      throw core::InputError(
          place(), core::tr("the table has columns for several values of %1, which nothing reads; "
                            "let %1 be a coordinate or a parameter, or export one value")
                       .with(key));
    }
  }
  return read_headers(wanted);
}

// A single empty layer if no wanted column belongs to a sweep.
std::vector<TableFile::Layer> TableFile::layers_for(const std::vector<std::string>& wanted) const {
  std::vector<Layer> layers;
  std::ranges::copy_if(layers_, std::back_inserter(layers), [&](const Layer& layer) {
    return std::ranges::any_of(wanted, [&](const std::string& name) {
      return layer.columns.contains(name) || layer.values.contains(name);
    });
  });
  layers.resize(std::max<std::size_t>(1, layers.size()));
  return layers;
}

std::vector<std::vector<double>> TableFile::read_headers(
    const std::vector<std::string>& wanted) const {
  const std::vector<Layer> layers = layers_for(wanted);
  const auto source = [](const Layer& layer, const std::string& name) {
    return layer.columns.contains(name) ? layer.columns.at(name) : name;
  };
  std::set<std::string> sources;
  for (const Layer& layer : layers) {
    for (const std::string& name : wanted) {
      // For a value of the setting, any of its columns tells the number of rows.
      sources.insert(layer.values.contains(name) ? layer.columns.begin()->second
                                                 : source(layer, name));
    }
  }
  const io::Table table = io::read_table(file_, std::vector(sources.begin(), sources.end()));
  if (table.rows() == 0) {
    throw core::InputError(place(), core::tr("the table has no rows"));
  }
  std::vector<std::vector<double>> columns(wanted.size());
  for (const Layer& layer : layers) {
    for (std::size_t index = 0; index < wanted.size(); ++index) {
      std::vector<double>& column = columns[index];
      const auto found = std::ranges::find(table.names, source(layer, wanted[index]));
      if (layer.values.contains(wanted[index])) {
        column.insert(column.end(), table.rows(), layer.values.at(wanted[index]));
      } else if (found != table.names.end()) {
        std::ranges::copy(table.columns[found - table.names.begin()], std::back_inserter(column));
      } else {
        throw core::InputError(
            place(),
            core::tr("there is no column \"%1\" at %2").with(wanted[index], layer.setting));
      }
    }
  }
  return columns;
}

std::vector<std::vector<double>> TableFile::head(std::size_t columns, std::size_t rows) const {
  std::vector<std::string> wanted = headers();
  wanted.resize(std::min(columns, wanted.size()));
  const auto try_to_read = [&](const std::vector<std::string>& names) {
    try {
      return read_headers(names);
    } catch (const core::InputError&) {
      return std::vector<std::vector<double>>(names.size());
    }
  };
  std::vector<std::vector<double>> values = try_to_read(wanted);
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    if (values[index].empty()) {
      values[index] = try_to_read({wanted[index]}).front();
    }
    values[index].resize(std::min(rows, values[index].size()));
  }
  return values;
}

}  // namespace ansatz::problem
