// Applies the policy for empty cells, and turns columns into numbers and positions of classes.
#include "data/table_part.h"

#include <algorithm>

#include "data/classes.h"
#include "io/column_names.h"
#include "io/file.h"
#include "io/unicode.h"

namespace ansatz::data {
namespace {

class ColumnValues final : public Values {
 public:
  // With no positions, they are the column's numbers.
  ColumnValues(SharedTable table, const io::Column& column, std::vector<double> position_of_code)
      : table_(std::move(table)), column_(column), positions_(std::move(position_of_code)) {}

  void write(std::span<const std::uint32_t> rows, double* out, std::size_t stride) const override {
    for (const std::uint32_t row : rows) {
      *out = positions_.empty() ? column_.number(row) : positions_[column_.code(row)];
      out += stride;
    }
  }

 private:
  SharedTable table_;  // owns the column
  const io::Column& column_;
  std::vector<double> positions_;
};

// A column that has words and no codes is refused for that, and has no empty cells to speak of.
bool is_empty_cell(const io::Column& column, std::size_t row) {
  return column.is_coded() ? column.code(row) == 0
                           : column.counts().words == 0 && std::isnan(column.number(row));
}

// How many cells or rows there are of some kind, and where the first is.
struct Tally {
  std::size_t count = 0;
  std::size_t line = 0;
  std::string name;

  void add(std::size_t at_line, const std::string& at_name) {
    if (count++ == 0) {
      line = at_line;
      name = at_name;
    }
  }
};

}  // namespace

core::Text unknown_column(const std::string& name, const io::ColumnTable& table) {
  return core::tr("there is no column \"%1\" in %2; the nearest name on line %3 is \"%4\"")
      .with(name, table.file.filename().string(), std::to_string(table.layout.names_line),
            io::excerpt(core::nearest(name, table.layout.names)));
}

TablePart::TablePart(SharedTable table, const Encoding& encoding, Targets targets,
                     std::string setting)
    : table_(std::move(table)), setting_(std::move(setting)), targets_(targets) {
  std::vector<std::string> names;
  const std::size_t first_input = targets == Targets::needed ? encoding.targets.size() : 0;
  std::ranges::transform(std::span(encoding.targets).first(first_input), std::back_inserter(names),
                         &Variable::name);
  std::ranges::transform(encoding.inputs, std::back_inserter(names), &Variable::name);
  const core::Place header = place(table_->layout.names_line);
  const auto columns = io::ColumnNames(table_->layout.names, header).find_all(names);
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (!columns[index]) {
      throw core::InputError(header, unknown_column(names[index], *table_));
    }
    const io::Column* column = &table_->columns[*columns[index]];
    if (by_name_.emplace(names[index], column).second) {
      used_.push_back({names[index], column, index < first_input});
    }
  }
}

const io::Column& TablePart::column_of(const Variable& variable) const {
  return *by_name_.at(variable.name);
}

core::Place TablePart::place(std::size_t line) const {
  return {setting_, io::file_place(table_->file, line).label};
}

void TablePart::apply(EmptyCells policy, core::Diagnostics& warnings) {
  std::vector<Used> gapped = used_;
  std::erase_if(gapped, [](const Used& used) { return used.column->counts().empty == 0; });
  const bool skips_inputs = policy == EmptyCells::skip && targets_ == Targets::needed;
  Tally skipped;
  Tally filled;
  kept_.reserve(table_->rows());
  for (std::size_t row = 0; row < table_->rows(); ++row) {
    const std::size_t line = table_->lines[row];
    bool keep = true;
    // The targets come first, so a row that is skipped has no cells to count as filled.
    for (auto used = gapped.begin(); keep && used != gapped.end(); ++used) {
      if (!is_empty_cell(*used->column, row)) {
        continue;
      }
      if (policy == EmptyCells::refuse) {
        throw core::InputError(place(line),
                               core::tr("the cell in column \"%1\" is empty; fill it, remove the "
                                        "row, or let \"empty_cells\" skip or fill")
                                   .with(used->name));
      }
      keep = !used->target && !skips_inputs;
      (keep ? filled : skipped).add(line, used->name);
    }
    if (keep) {
      kept_.push_back(row);
    }
  }
  if (kept_.empty()) {
    throw core::InputError(place(skipped.line),
                           core::tr("every row has an empty cell, as this one in column \"%1\", so "
                                    "none is left; fill the cells, or ignore their column")
                               .with(skipped.name));
  }
  if (skipped.count > 0) {
    warnings.push_back(data_warning(
        place(skipped.line),
        core::tr("rows skipped for an empty cell: %1 of %2, the first here in column \"%3\"")
            .with(skipped.count, table_->rows(), skipped.name)));
  }
  if (filled.count > 0) {
    warnings.push_back(data_warning(
        place(filled.line), core::tr("empty cells filled with the training mean, or with no "
                                     "category: %1, the first here in column \"%2\"")
                                .with(filled.count, filled.name)));
  }
  if (table_->layout.stray_line != 0) {
    warnings.push_back(
        data_warning(place(table_->layout.stray_line),
                     core::tr("these numbers are left out, because the names are taken from line "
                              "%1; if they are samples, keep one table in the file")
                         .with(table_->layout.names_line)));
  }
  if (table_->layout.units_line != 0) {
    warnings.push_back(data_warning(place(table_->layout.units_line),
                                    core::tr("this row is taken for units, and left out")));
  }
}

void TablePart::require_codes(const Variable& variable) const {
  if (!column_of(variable).is_coded()) {
    throw core::InputError(place(table_->layout.names_line),
                           core::tr("column \"%1\" has more than the limit of %2 classes; list it "
                                    "under \"ignore\", or join its rare classes")
                               .with(variable.name, max_classes));
  }
}

void TablePart::collect_classes(const Variable& variable,
                                std::map<std::string, core::Place>& classes) const {
  require_codes(variable);
  const io::Column& column = column_of(variable);
  std::vector<bool> seen(column.texts().size());
  for (const std::uint32_t row : kept_) {
    if (seen[column.code(row)]) {
      continue;
    }
    seen[column.code(row)] = true;
    const std::string text = io::cell_text(column.texts().text(column.code(row)));
    if (!io::is_utf8(text)) {
      throw core::InputError(place(table_->lines[row]),
                             core::tr("\"%1\" is not UTF-8 text; save the table as \"CSV UTF-8\"")
                                 .with(io::excerpt(text)));
    }
    if (!text.empty()) {
      classes.emplace(text, place(table_->lines[row]));
    }
  }
}

void TablePart::refuse_totals() const {
  std::vector<const io::Column*> numeric;
  for (const Used& used : used_) {
    if (used.column->counts().numbers > used.column->counts().words) {
      numeric.push_back(used.column);
    }
  }
  if (const std::optional<std::size_t> row = summary_row(*table_, numeric)) {
    throw core::InputError(
        place(table_->lines[*row]),
        core::tr("this row holds the totals or means of the rows above it; remove it, or "
                 "move it up if it is a sample"));
  }
}

std::shared_ptr<const Values> TablePart::class_values(const Variable& variable, bool target,
                                                      core::Diagnostics& warnings) const {
  require_codes(variable);
  const io::Column& column = column_of(variable);
  const ClassIndex index(variable.classes);
  std::vector<std::string> texts(column.texts().size());
  std::vector<double> positions(texts.size(), NAN);
  for (std::size_t code = 1; code < texts.size(); ++code) {
    texts[code] = io::cell_text(column.texts().text(code));
    if (const std::optional<std::size_t> position = index.find(texts[code])) {
      positions[code] = static_cast<double>(*position);
    }
  }
  Tally unseen;
  for (const std::uint32_t row : kept_) {
    if (const std::size_t code = column.code(row); code != 0 && std::isnan(positions[code])) {
      unseen.add(table_->lines[row], texts[code]);
    }
  }
  if (unseen.count > 0 && target) {
    throw core::InputError(place(unseen.line),
                           unknown_class(unseen.name, variable.name, variable.classes));
  }
  if (unseen.count > 0) {
    warnings.push_back(data_warning(
        place(unseen.line), core::tr("cells in column \"%1\" with a category that the model has "
                                     "not seen, taken for none: %2, the first here (\"%3\")")
                                .with(variable.name, unseen.count, io::excerpt(unseen.name))));
  }
  return std::make_shared<ColumnValues>(table_, column, std::move(positions));
}

SampleFile TablePart::samples(const Encoding& encoding, core::Diagnostics& warnings) const {
  io::DecimalMarks marks;
  const auto values_of = [&](const Variable& variable,
                             bool target) -> std::shared_ptr<const Values> {
    if (!variable.classes.empty()) {
      return class_values(variable, target, warnings);
    }
    const io::Column& column = column_of(variable);
    if (const std::optional<io::Sighting>& word = column.first_word()) {
      throw core::InputError(place(word->line),
                             core::tr("\"%1\" in column \"%2\" is not a finite number; write one "
                                      "such as -1234.5, with no grouping, or remove the row")
                                 .with(word->cell, variable.name));
    }
    marks.add(column.marks());
    return std::make_shared<ColumnValues>(table_, column, std::vector<double>());
  };
  SampleFile file{.rows = kept_};
  for (const Variable& input : encoding.inputs) {
    file.inputs.push_back(values_of(input, false));
  }
  for (std::size_t index = 0; targets_ == Targets::needed && index < encoding.targets.size();
       ++index) {
    file.targets.push_back(values_of(encoding.targets[index], true));
  }
  read_for_setting(setting_, [&] { marks.check(table_->file, table_->layout); });
  file.place = [table = table_](std::size_t row) {
    return io::file_place(table->file.filename(), table->lines[row]).label;
  };
  return file;
}

}  // namespace ansatz::data
