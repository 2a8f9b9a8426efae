// The page on which a problem on data is posed: its files, a look at its samples, and its splits.
#pragma once

#include <QTimer>

#include <memory>
#include <optional>

#include "data/preview.h"
#include "gui/common/latest.h"
#include "gui/common/page.h"
#include "gui/data/overview.h"

namespace Ui {
class DataPage;
}

namespace ansatz::gui {

class ArrayList;
class ColumnView;
class DataInspector;
class Document;

// Files are read on workers, after the document's check and only while the page can be seen.
class DataPage final : public Page {
  Q_OBJECT

 public:
  explicit DataPage(Document& document, QWidget* parent = nullptr);
  ~DataPage() override;

  [[nodiscard]] QWidget* inspector() override;
  void reveal(const std::string& path) override;

  // Whether what it shows belongs to the present project.
  [[nodiscard]] bool settled() const;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  template <class Value>
  struct Reading {
    std::shared_ptr<const Value> value;
    QString fault;  // why there is none
  };

  template <class Value>
  static Reading<Value> reading_of(const std::function<Value()>& read);

  [[nodiscard]] std::string type() const;
  // Where the project names the file or folder on show; empty while there is no array.
  [[nodiscard]] std::string file_path(bool test) const;
  [[nodiscard]] std::string file_name(bool test) const;
  void choose_file();
  void choose_test_file();

  void follow_document();
  void forget();
  void read();
  void show_files();
  void show_table();
  void show_overview();
  void show_samples(const DataOverview& overview);
  void show_state();
  [[nodiscard]] QString invitation() const;

  Document& document_;
  std::unique_ptr<Ui::DataPage> ui_;
  ColumnView* columns_;
  ArrayList* arrays_;
  DataInspector* inspector_;
  QTimer bar_delay_;

  std::string shown_type_;
  std::filesystem::path table_file_;
  std::optional<std::filesystem::file_time_type> table_time_;  // when the previewed one was written
  std::optional<project::Project> surveyed_;  // the parts of it that the overview depends on
  Latest<Reading<data::TablePreview>> table_{[this] { show_table(); }};
  Latest<Reading<DataOverview>> overview_{[this] { show_overview(); }};
};

}  // namespace ansatz::gui
