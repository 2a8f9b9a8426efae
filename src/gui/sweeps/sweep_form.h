// Where the user says what a new sweep varies.
#pragma once

#include <QWidget>

#include "gui/common/latest.h"
#include "run/sweep_plan.h"

class QComboBox;
class QLineEdit;
class QStandardItemModel;

namespace Ui {
class SweepForm;
}

namespace ansatz::gui {

class Document;
class Session;

// The controls of the Nth setting are named "sweep_key_N", "sweep_values_N" and "sweep_remove_N".
class SweepForm final : public QWidget {
  Q_OBJECT

 public:
  SweepForm(Document& document, Session& session, QWidget* parent = nullptr);
  ~SweepForm() override;

 signals:
  void started();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Row {
    QWidget* widget;
    QComboBox* key;
    QLineEdit* values;
  };

  struct Offer {
    QString label;
    QString key;
    QString example;
  };

  struct Outcome {
    std::shared_ptr<const run::SweepPlan> plan;
    QString remark;
  };

  static std::vector<Offer> offers_for(const run::Job& job);
  void follow_check();
  void show_offers();
  void add_row();
  void name_rows();
  void plan();
  void show_plan();

  Document& document_;
  Session& session_;
  std::unique_ptr<Ui::SweepForm> ui_;
  QStandardItemModel* settings_;
  std::vector<Row> rows_;
  Latest<std::vector<Offer>> offers_{[this] { show_offers(); }};
  Latest<Outcome> outcome_{[this] { show_plan(); }};
};

}  // namespace ansatz::gui
