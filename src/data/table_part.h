// One table's share of the samples: its columns for the variables, and the rows that are kept.
#pragma once

#include <map>
#include <unordered_map>

#include "data/samples.h"
#include "data/table_contents.h"

namespace ansatz::data {

// Every function throws InputError, labelled with the file and line.
class TablePart {
 public:
  // Finds the variables by name. `setting` is the path of the setting that names the file, if any.
  TablePart(SharedTable table, const Encoding& encoding, Targets targets, std::string setting);

  [[nodiscard]] const io::Column& column_of(const Variable& variable) const;

  // Leaves out rows or refuses them, and warns of all empty cells. Without targets, no row is left
  // out.
  void apply(EmptyCells policy, core::Diagnostics& warnings);

  // Adds the texts that the kept rows have, each with the place where it first is.
  void collect_classes(const Variable& variable, std::map<std::string, core::Place>& classes) const;

  void refuse_totals() const;

  // Checks the cells against the finished encoding.
  [[nodiscard]] SampleFile samples(const Encoding& encoding, core::Diagnostics& warnings) const;

 private:
  struct Used {
    std::string name;
    const io::Column* column = nullptr;
    bool target = false;
  };

  [[nodiscard]] core::Place place(std::size_t line) const;
  void require_codes(const Variable& variable) const;
  [[nodiscard]] std::shared_ptr<const Values> class_values(const Variable& variable, bool target,
                                                           core::Diagnostics& warnings) const;

  SharedTable table_;
  std::string setting_;
  Targets targets_;
  std::vector<Used> used_;
  std::unordered_map<std::string, const io::Column*> by_name_;
  std::vector<std::uint32_t> kept_;
};

// The fault of a name that no column has.
core::Text unknown_column(const std::string& name, const io::ColumnTable& table);

}  // namespace ansatz::data
