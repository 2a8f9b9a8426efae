// Gives a table's columns their roles, and decides which of them have classes.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "data/classes.h"
#include "data/readers.h"
#include "data/table_part.h"
#include "io/column_names.h"
#include "io/file.h"
#include "io/unicode.h"

namespace ansatz::data {
namespace {

class ColumnRoles {
 public:
  ColumnRoles(const TableSource& source, const io::ColumnTable& table)
      : source_(source),
        table_(table),
        header_{"problem.file", io::file_place(table.file, table.layout.names_line).label},
        names_(table.layout.names, header_),
        categories_(marked("categories", source.categories)) {}

  // The variables, with their names alone.
  [[nodiscard]] Encoding variables(core::Diagnostics& warnings) const {
    Encoding encoding{.inputs = listed("inputs", source_.inputs),
                      .targets = listed("targets", source_.targets)};
    if (!encoding.inputs.empty()) {
      // A column that is also a target goes by one name.
      std::map<std::size_t, std::string> names;
      for (const Variable& target : encoding.targets) {
        names.emplace(*names_.find(target.name), target.name);
      }
      for (Variable& input : encoding.inputs) {
        input.name = names.emplace(*names_.find(input.name), input.name).first->second;
      }
      return encoding;
    }
    const std::vector<bool> targets = marked("targets", source_.targets);
    const std::vector<bool> ignored = marked("ignore", source_.ignore);
    for (std::size_t column = 0; column < targets.size(); ++column) {
      if (!targets[column] && !ignored[column] && is_input(column, warnings)) {
        encoding.inputs.push_back({.name = table_.layout.names[column]});
      }
    }
    if (encoding.inputs.empty()) {
      throw core::InputError({"problem.inputs"},
                             core::tr("no column is left to predict from; list the inputs"));
    }
    return encoding;
  }

  // Throws InputError if the column is neither numbers nor classes.
  [[nodiscard]] bool has_classes(const std::string& name, bool target) const {
    const std::size_t index = *names_.find(name);
    const io::Column& column = table_.columns[index];
    const Contents contents = contents_of(column);
    if (contents == Contents::nothing) {
      throw core::InputError(header_, core::tr("column \"%1\" has no values; fill it, or list it "
                                               "under \"ignore\"")
                                          .with(name));
    }
    const bool numbers = contents == Contents::numbers;
    if (categories_[index] ||
        (target && numbers && has_loss(source_, name, LossType::categorical_cross_entropy))) {
      return true;
    }
    if (contents == Contents::spoilt_numbers) {
      throw core::InputError(
          {header_.path, io::file_place(table_.file, column.first_word()->line).label},
          core::tr(
              "\"%1\" in column \"%2\" is not a finite number; write one such as -1234.5, with "
              "no grouping or unit, or list the column under \"categories\" or \"ignore\"")
              .with(column.first_word()->cell, name));
    }
    if (contents == Contents::identifiers) {
      throw core::InputError(
          header_,
          core::tr("column \"%1\" has too many different texts to be classes, such as "
                   "\"%2\"; list it under \"ignore\", or under \"categories\" if it has at "
                   "most %3")
              .with(name, column.first_word()->cell, max_classes));
    }
    return !numbers;
  }

 private:
  [[nodiscard]] bool is_input(std::size_t column, core::Diagnostics& warnings) const {
    const std::string& name = table_.layout.names[column];
    if (name.empty()) {
      if (contents_of(table_.columns[column]) != Contents::nothing &&
          !is_serial_number(table_, column)) {
        warnings.push_back(data_warning(
            header_, core::tr("column %1 has no name, and is left out").with(column + 1)));
      }
      return false;
    }
    if (!io::is_utf8(name)) {
      throw core::InputError(header_,
                             core::tr("\"%1\" is not UTF-8 text; save the table as \"CSV UTF-8\"")
                                 .with(io::excerpt(name)));
    }
    if (is_serial_number(table_, column)) {
      warnings.push_back(data_warning(
          header_,
          core::tr("the input \"%1\" only counts the rows; list it under \"ignore\"").with(name)));
    }
    return true;
  }

  [[nodiscard]] std::vector<bool> marked(const char* key,
                                         const std::vector<std::string>& names) const {
    std::vector<bool> marks(table_.columns.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
      const std::vector<std::size_t> columns = names_.matches(names[index]);
      if (columns.empty()) {
        throw core::InputError({core::child(core::child("problem", key), index)},
                               unknown_column(names[index], table_));
      }
      for (const std::size_t column : columns) {
        marks[column] = true;
      }
    }
    return marks;
  }

  [[nodiscard]] std::vector<Variable> listed(const char* key,
                                             const std::vector<std::string>& names) const {
    std::vector<Variable> variables;
    variables.reserve(names.size());
    std::set<std::size_t> seen;
    for (const std::string& name : names) {
      const core::Place place{core::child(core::child("problem", key), variables.size())};
      const std::optional<std::size_t> column = names_.find(name);
      if (!column) {
        throw core::InputError(place, unknown_column(name, table_));
      }
      if (!seen.insert(*column).second) {
        throw core::InputError(place, core::tr("\"%1\" is listed twice; remove one").with(name));
      }
      variables.push_back({.name = name});
    }
    return variables;
  }

  const TableSource& source_;
  const io::ColumnTable& table_;
  core::Place header_;
  io::ColumnNames names_;
  std::vector<bool> categories_;
};

std::vector<std::string> classes_in(std::span<const TablePart> parts, const Variable& variable,
                                    core::Diagnostics& warnings) {
  std::map<std::string, core::Place> texts;
  bool numbers = true;
  for (const TablePart& part : parts) {
    part.collect_classes(variable, texts);
    numbers = numbers && part.column_of(variable).counts().words == 0;
  }
  std::vector<std::string> classes;
  std::map<std::string, std::string> spellings;
  bool warned = false;
  for (const auto& [text, place] : texts) {
    const auto [other, is_new] = spellings.emplace(likeness(text), text);
    // 1 and 1.0 are one class, but "a" and "A" may well be two.
    if (is_new || !numbers) {
      classes.push_back(text);
    }
    if (!is_new && !numbers && !std::exchange(warned, true)) {
      warnings.push_back(data_warning(
          place, core::tr("\"%1\" in column \"%2\" and \"%3\" (%4) count as two classes; if they "
                          "are one, spell them alike")
                     .with(text, variable.name, other->second, texts.at(other->second).label)));
    }
  }
  if (classes.empty() || classes.size() > max_classes) {
    throw core::InputError({"problem.file"},
                           core::tr("column \"%1\" has %2 classes, but may have from 1 to %3; list "
                                    "it under \"ignore\"")
                               .with(variable.name, classes.size(), max_classes));
  }
  sort_naturally(classes);
  return classes;
}

std::vector<std::string> variable_names(const Encoding& encoding) {
  std::vector<std::string> names;
  std::ranges::transform(encoding.inputs, std::back_inserter(names), &Variable::name);
  std::ranges::transform(encoding.targets, std::back_inserter(names), &Variable::name);
  return names;
}

SharedTable main_table(const TableSource& source, const std::filesystem::path& folder) {
  if (source.file.empty()) {
    throw core::InputError({"problem.file"}, core::tr("there is no table yet; choose its file"));
  }
  std::vector<std::string> wanted;
  for (const auto* names : {&source.targets, &source.inputs, &source.ignore, &source.categories}) {
    wanted.insert(wanted.end(), names->begin(), names->end());
  }
  SharedTable table;
  read_for_setting("problem.file", [&] { table = cached_table(folder / source.file, wanted); });
  if (source.targets.empty()) {
    throw core::InputError({"problem.targets"},
                           core::tr("there is no target yet; choose the column to predict"));
  }
  return table;
}

}  // namespace

Samples read_samples(const TableSource& source, const std::filesystem::path& folder) {
  const SharedTable table = main_table(source, folder);
  const ColumnRoles roles(source, *table);
  Samples samples;
  Encoding& encoding = samples.encoding;
  encoding = roles.variables(samples.warnings);
  std::vector<TablePart> parts;
  parts.emplace_back(table, encoding, Targets::needed, "problem.file");
  if (!source.test_file.empty()) {
    read_for_setting("problem.test_file", [&] {
      parts.emplace_back(cached_table(folder / source.test_file, variable_names(encoding)),
                         encoding, Targets::needed, "problem.test_file");
    });
  }
  for (const TablePart& part : parts) {
    part.refuse_totals();
  }
  std::vector<Variable*> with_classes;
  for (Variable& target : encoding.targets) {
    if (roles.has_classes(target.name, true)) {
      with_classes.push_back(&target);
    }
  }
  for (Variable& input : encoding.inputs) {
    if (roles.has_classes(input.name, false)) {
      with_classes.push_back(&input);
    } else if (source.empty_cells != EmptyCells::refuse) {
      input.fill = 0;
    }
  }
  for (TablePart& part : parts) {
    part.apply(source.empty_cells, samples.warnings);
  }
  for (Variable* variable : with_classes) {
    variable->classes = classes_in(parts, *variable, samples.warnings);
  }
  for (const TablePart& part : parts) {
    samples.files.push_back(part.samples(encoding, samples.warnings));
  }
  return samples;
}

Samples read_samples(const TableSource& source, const OtherFiles& other) {
  Samples samples{.encoding = other.encoding};
  const bool can_fill = std::ranges::all_of(other.encoding.inputs, [](const Variable& input) {
    return input.fill || !input.classes.empty();
  });
  for (const std::filesystem::path& path : other.paths) {
    const std::string text = io::read_text(path);
    const io::TableLayout layout =
        io::find_layout(text, path, variable_names(other.encoding), io::Cells::numbers_and_text);
    TablePart part(std::make_shared<io::ColumnTable>(io::read_columns(text, path, layout)),
                   other.encoding, other.targets, "");
    if (other.targets == Targets::needed) {
      part.refuse_totals();
    }
    part.apply(can_fill ? source.empty_cells : EmptyCells::refuse, samples.warnings);
    samples.files.push_back(part.samples(other.encoding, samples.warnings));
  }
  return samples;
}

}  // namespace ansatz::data
