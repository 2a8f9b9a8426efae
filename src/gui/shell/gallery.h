// The page that the window opens on: examples with their pictures, and the recent projects.
#pragma once

#include <QWidget>

#include <filesystem>
#include <memory>

class QListWidgetItem;
class QMenu;

namespace Ui {
class Gallery;
}

namespace ansatz::gui {

class Gallery final : public QWidget {
  Q_OBJECT

 public:
  explicit Gallery(QWidget* parent = nullptr);
  ~Gallery() override;

  // Drops down from "New from Data".
  void set_data_menu(QMenu* menu);
  void show_recent(const QStringList& files);

 signals:
  void new_chosen();
  void open_chosen();
  void example_chosen(const QString& name);
  void file_chosen(const std::filesystem::path& file);

 private:
  void add_examples();
  // Shows the examples of the chosen topic that hold every word of the search.
  void filter_examples();
  void explain(const QListWidgetItem* card);

  std::unique_ptr<Ui::Gallery> ui_;
};

}  // namespace ansatz::gui
