#include "problem/tables.h"

#include <algorithm>
#include <set>

#include "expr/names.h"

namespace ansatz::problem {
namespace {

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
    return expr::is_declared(scope, word) || word == "and" || word == "or" ||
           std::ranges::binary_search(expr::function_names(), word);
  }
}

core::Text missing_header(const TableFile& table) {
  for (const auto& [symbol, header] : table.mapping()) {
    if (!header.empty() && !table.find(symbol)) {
      return core::tr("there is no column \"%1\" for %2; the columns are %3")
          .with(header, symbol, core::join(table.headers()));
    }
  }
  return {};
}

}  // namespace

core::Text mapping_fault(const TableFile& table, const expr::Scope& scope) {
  for (const auto& [symbol, header] : table.mapping()) {
    if (!expr::is_name(symbol)) {
      return core::tr(
                 "\"%1\" is not a name; begin with a letter, and go on with "
                 "letters, digits and underscores")
          .with(symbol);
    }
    if (expr::is_declared(scope, symbol) && std::ranges::count(scope.inputs, symbol) == 0) {
      return core::tr("\"%1\" is declared already; call the column %1_data, and write %1 = %1_data")
          .with(symbol);
    }
  }
  return missing_header(table);
}

std::vector<std::string> column_symbols(const TableFile& table, const expr::Scope& scope,
                                        std::span<const std::string> equations) {
  std::set<std::string> symbols(table.headers().begin(), table.headers().end());
  for (const auto& [symbol, header] : table.mapping()) {
    symbols.insert(symbol);
  }
  std::erase_if(symbols, [&](const std::string& name) {
    return !expr::is_name(name) || expr::is_declared(scope, name);
  });
  for (const std::string& word : undeclared_names(scope, equations)) {
    if (table.find(word)) {
      symbols.insert(word);
    }
  }
  return {symbols.begin(), symbols.end()};
}

std::vector<std::string> undeclared_names(const expr::Scope& scope,
                                          std::span<const std::string> equations) {
  std::set<std::string> words = words_of(equations);
  std::erase_if(words, [&](const std::string& word) { return has_meaning(word, scope); });
  return {words.begin(), words.end()};
}

std::optional<std::size_t> reference_column(const TableFile& table, const Equations& equations,
                                            const std::string& field) {
  const auto column = table.find(field);
  // With time t and a field T, a lone column "t" must not serve as both.
  std::vector<std::string> others = equations.inputs();
  for (const auto& [symbol, header] : table.mapping()) {
    others.push_back(symbol);
  }
  const auto takes_it = [&](const std::string& other) { return table.find(other) == column; };
  return table.is_mapped(field) || std::ranges::none_of(others, takes_it) ? column : std::nullopt;
}

Reference read_reference(const std::filesystem::path& file, const Equations& equations) {
  const TableFile table(file, equations.reference_columns);
  std::vector<std::string> names = equations.inputs();
  const std::size_t inputs = names.size();
  for (const auto& [symbol, header] : table.mapping()) {
    if (std::ranges::count(names, symbol) + std::ranges::count(equations.fields, symbol) == 0) {
      throw core::InputError(core::tr("the reference's columns name \"%1\", which is neither a "
                                      "coordinate nor a field")
                                 .with(symbol));
    }
  }
  if (const core::Text missing = missing_header(table); !missing.empty()) {
    throw core::InputError(table.place(), missing);
  }
  const auto given = [&](const std::string& field) {
    return reference_column(table, equations, field).has_value();
  };
  std::ranges::copy_if(equations.fields, std::back_inserter(names), given);
  if (names.size() == inputs) {
    throw core::InputError(table.place(),
                           core::tr("no column is named after a field (%1); the columns are %2")
                               .with(core::join(equations.fields), core::join(table.headers())));
  }
  Reference reference{.coordinates = table.read(names)};
  std::size_t next = inputs;
  for (const std::string& field : equations.fields) {
    reference.fields.push_back(given(field) ? std::move(reference.coordinates[next++])
                                            : std::vector<double>());
  }
  reference.coordinates.resize(inputs);
  return reference;
}

}  // namespace ansatz::problem
