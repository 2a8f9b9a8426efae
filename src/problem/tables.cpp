#include "problem/tables.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "expr/names.h"

namespace ansatz::problem {
namespace {

io::Table header_of(const std::filesystem::path& file) {
  io::Table header{.names = io::read_column_names(file)};
  header.columns.resize(header.names.size());
  return header;
}

core::Place place_of(const std::filesystem::path& file) {
  return {.label = core::Text::plain(file.filename().string())};
}

// The runs of characters that could be names.
std::set<std::string> words_of(std::span<const std::string> texts) {
  std::set<std::string> words;
  for (const std::string& text : texts) {
    for (std::size_t begin = 0; begin < text.size();) {
      const std::size_t end =
          std::min(text.size(), text.find_first_of(" \t\r\n+-*/^(),=<>", begin));
      words.insert(text.substr(begin, end - begin));
      begin = end + 1;
    }
  }
  std::erase_if(words, [](const std::string& word) { return !expr::is_name(word); });
  return words;
}

bool has_meaning(const std::string& word, const expr::Scope& scope) {
  expr::Pool pool;
  try {
    expr::parse_formula(pool, word, scope);
    return true;
  } catch (const core::InputError&) {
    return std::ranges::binary_search(expr::function_names(), word);
  }
}

}  // namespace

std::vector<std::string> column_symbols(const std::filesystem::path& file, const expr::Scope& scope,
                                        std::span<const std::string> equations) {
  const io::Table header = header_of(file);
  std::set<std::string> symbols;
  expr::Pool pool;
  for (const std::string& name : header.names) {
    if (expr::is_name(name) && !expr::declared_value(pool, scope, name)) {
      symbols.insert(name);
    }
  }
  for (const std::string& word : words_of(equations)) {
    if (!has_meaning(word, scope) && header.find(word)) {
      symbols.insert(word);
    }
  }
  return {symbols.begin(), symbols.end()};
}

std::vector<std::vector<double>> named_columns(const std::filesystem::path& file,
                                               std::span<const std::string> names) {
  const io::Table header = header_of(file);
  for (const std::string& name : names) {
    if (!header.find(name)) {
      throw core::InputError(place_of(file),
                             core::tr("there is no column \"%1\"; the columns are %2")
                                 .with(name, core::join(header.names)));
    }
  }
  const io::Table table = io::read_table(file, names);
  if (table.rows() == 0) {
    throw core::InputError(place_of(file), core::tr("the table has no rows"));
  }
  std::vector<std::vector<double>> columns;
  for (const std::string& name : names) {
    const std::vector<double>& column = columns.emplace_back(table.columns[*table.find(name)]);
    const auto bad = std::ranges::find_if(column, [](double v) { return !std::isfinite(v); });
    if (bad != column.end()) {
      throw core::InputError(place_of(file),
                             core::tr("data row %1 of column \"%2\" is not a finite number")
                                 .with(bad - column.begin() + 1, name));
    }
  }
  return columns;
}

Reference read_reference(const std::filesystem::path& file, const Equations& equations) {
  const io::Table header = header_of(file);
  std::vector<std::string> names = equations.inputs();
  const std::size_t inputs = names.size();
  // With time t and a field T, a lone column "t" must not serve as both.
  const auto given = [&](const std::string& field) {
    const auto column = header.find(field);
    return column && std::ranges::none_of(equations.inputs(), [&](const std::string& input) {
             return header.find(input) == column;
           });
  };
  std::ranges::copy_if(equations.fields, std::back_inserter(names), given);
  if (names.size() == inputs) {
    throw core::InputError(place_of(file),
                           core::tr("no column is named after a field (%1); the columns are %2")
                               .with(core::join(equations.fields), core::join(header.names)));
  }
  Reference reference{.coordinates = named_columns(file, names)};
  std::size_t next = inputs;
  for (const std::string& field : equations.fields) {
    reference.fields.push_back(given(field) ? std::move(reference.coordinates[next++])
                                            : std::vector<double>());
  }
  reference.coordinates.resize(inputs);
  return reference;
}

}  // namespace ansatz::problem
