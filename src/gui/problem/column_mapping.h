// The first rows of a table, and a box for each coordinate, symbol or field to choose its column.
#pragma once

#include <QFutureWatcher>
#include <QWidget>

#include "problem/table_file.h"

class QTableWidget;

namespace ansatz::gui {

class Document;

// With PATH the path of the mapping, its boxes are named PATH.SYMBOL and its rows PATH.rows.
class ColumnMapping final : public QWidget {
  Q_OBJECT

 public:
  // For a domain's table, or without a domain for the reference.
  ColumnMapping(Document& document, std::optional<std::size_t> domain, QWidget* parent);

  // Brings it up to date with the document, as long as that still has its domain.
  void refresh();

 private:
  struct Head {
    std::optional<problem::TableFile> table;  // none if it cannot be read
    std::vector<std::vector<double>> columns;
  };

  [[nodiscard]] std::string path() const;
  [[nodiscard]] const core::Named<std::string>& mapping() const;
  [[nodiscard]] std::vector<std::string> symbols() const;
  // The header that the symbol gets under a mapping; empty for none.
  [[nodiscard]] std::string header_of(const std::string& symbol,
                                      const core::Named<std::string>& mapping) const;
  void show_head();
  void show_boxes();
  void choose(const std::string& symbol, const std::string& header);

  Document& document_;
  std::optional<std::size_t> domain_;
  QTableWidget* rows_;
  QWidget* boxes_ = nullptr;
  std::filesystem::path file_;
  QFutureWatcher<Head> reading_;
  Head head_;
  std::optional<std::vector<std::string>> boxed_symbols_;
};

}  // namespace ansatz::gui
