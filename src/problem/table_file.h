// A user's table, with its columns found by symbol. Solvers such as COMSOL write a sweep as one
// column for each setting, "u (m) @ t=0.1"; such a table is read as if it had the columns "u (m)"
// and "t", and its rows once for each setting. Every function throws InputError.
#pragma once

#include <filesystem>
#include <map>

#include "core/diagnostic.h"
#include "core/value.h"
#include "io/table.h"

namespace ansatz::problem {

class TableFile {
 public:
  // `mapping` gives the headers of some symbols. An empty header means that there is no column.
  explicit TableFile(std::filesystem::path file, core::Named<std::string> mapping = {});

  [[nodiscard]] const std::vector<std::string>& headers() const { return header_.names; }
  [[nodiscard]] const core::Named<std::string>& mapping() const { return mapping_; }
  void set_mapping(core::Named<std::string> mapping) { mapping_ = std::move(mapping); }
  [[nodiscard]] core::Place place() const;

  // The symbol's position among the headers: as mapped, or else by its name, where case and a
  // trailing unit count only if they must.
  [[nodiscard]] std::optional<std::size_t> find(const std::string& symbol) const;
  [[nodiscard]] bool is_mapped(const std::string& symbol) const;

  // The columns of these symbols, in this order, with at least one row and only finite numbers.
  [[nodiscard]] std::vector<std::vector<double>> read(std::span<const std::string> symbols) const;

  // The first rows of the first columns. A column that is not all numbers is left empty.
  [[nodiscard]] std::vector<std::vector<double>> head(std::size_t columns, std::size_t rows) const;

 private:
  // One setting of a sweep.
  struct Layer {
    std::string setting;                         // as written: "t=0.1, k=2"
    std::map<std::string, double> values;        // t and k
    std::map<std::string, std::string> columns;  // "u (m)" to the whole header
  };

  [[nodiscard]] std::vector<std::vector<double>> read_headers(
      const std::vector<std::string>& wanted) const;
  [[nodiscard]] std::vector<Layer> layers_for(const std::vector<std::string>& wanted) const;

  std::filesystem::path file_;
  core::Named<std::string> mapping_;
  io::Table header_;  // no rows
  std::vector<Layer> layers_;
};

}  // namespace ansatz::problem
