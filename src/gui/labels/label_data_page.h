// The Data page of a multi-label project: its files, their sizes, and how frequent the labels are.
#pragma once

#include "gui/common/latest.h"
#include "gui/common/page.h"
#include "project/project.h"

namespace Ui {
class LabelDataPage;
}

namespace ansatz::gui {

class Document;
class LogScatter;
class SettingsPane;

class LabelDataPage final : public Page {
  Q_OBJECT

 public:
  explicit LabelDataPage(Document& document, QWidget* parent = nullptr);
  ~LabelDataPage() override;

  [[nodiscard]] QWidget* inspector() override;
  void reveal(const std::string& path) override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Survey {
    QStringList parts;
    std::vector<QStringList> figures;
    std::vector<std::uint32_t> frequencies;  // the highest first
    QString fault;
  };

  static Survey survey_of(const project::Project& project, const std::filesystem::path& folder);
  void choose(const std::string& key, const QString& title, const std::string& type);
  void read();
  void show_survey();

  Document& document_;
  std::unique_ptr<Ui::LabelDataPage> ui_;
  LogScatter* frequencies_;
  SettingsPane* inspector_;
  Latest<Survey> survey_{[this] { show_survey(); }};
};

}  // namespace ansatz::gui
