#include "gui/model/model_bench.h"

#include <stdexcept>

namespace ansatz::gui {

void ModelBench::set_up() {
  folder_ = std::make_unique<testing::ScratchFolder>();
  document_ = std::make_unique<Document>();
  window_ = std::make_unique<QWidget>();
  page_ = new ModelPage(*document_);
  auto* row = new QHBoxLayout(window_.get());
  row->setSizeConstraint(QLayout::SetNoConstraint);
  row->addWidget(page_, 1);
  row->addWidget(page_->inspector());
  page_->inspector()->setFixedWidth(280);
  window_->resize(1180, 520);
  window_->show();
  activate();
  open(model_page_chain);
}

void ModelBench::tear_down() {
  window_.reset();
  document_.reset();
  folder_.reset();
}

void ModelBench::open(const char* network, const char* project) {
  core::Value value = io::parse_json(project, "project");
  value.set("model", io::parse_json(network, "model"));
  document_->reset(project::read_project(value), *folder_ / "own.ansatz");
  await_check();
}

void ModelBench::open_table(const char* network) {
  std::string table = "a,b,y\n";
  for (int row = 0; row < 20; ++row) {
    table += to_std(QString("%1,%2,%3\n").arg(row).arg(row % 7).arg(row + 0.5 * (row % 7)));
  }
  io::write_file(*folder_ / "rows.csv", table);
  open(network,
       R"({"format": 1, "problem": {"type": "table", "file": "rows.csv", "targets": ["y"]}})");
}

void ModelBench::open_images(const char* network, bool reconstruct) {
  for (int number = 0; number < 30; ++number) {
    const std::filesystem::path kind = *folder_ / "pictures" / std::string(1, 'a' + number % 3);
    std::filesystem::create_directories(kind);
    QImage picture(8, 6, QImage::Format_Grayscale8);
    picture.fill(8 * number);
    picture.save(to_qt(kind / (std::to_string(number) + ".png")));
  }
  const QString project = R"({"format": 1,
      "problem": {"type": "images", "folder": "pictures", "reconstruct": %1}})";
  open(network, qPrintable(project.arg(reconstruct ? "true" : "false")));
}

void ModelBench::await_check() {
  QTRY_VERIFY_WITH_TIMEOUT(document_->check_is_current(), 120'000);
}

std::string ModelBench::errors() {
  await_check();
  return document_->checked().job ? "" : to_std(translated(document_->checked().diagnostics));
}

void ModelBench::pick(const QStringList& entries) {
  bool picked = false;
  // The button may not return before its menu has closed.
  QTimer::singleShot(0, &page(), [&] {
    QMenu* menu = static_cast<QPushButton&>(hand::control(page(), "model_more")).menu();
    for (const QString& entry : entries) {
      for (QAction* action : menu->actions()) {
        if (action->objectName() == entry || action->text() == entry) {
          menu->setActiveAction(action);
          QTest::keyClick(menu, Qt::Key_Return);
          menu = action->menu() == nullptr ? menu : action->menu();
          break;
        }
      }
    }
    while (QWidget* open = QApplication::activePopupWidget()) {
      open->close();
    }
    picked = true;
  });
  QTest::mouseClick(page().findChild<QPushButton*>("model_more"), Qt::LeftButton);
  QTRY_VERIFY(picked);
}

QDialog& ModelBench::dialog(const QString& name) {
  QDialog* shown = nullptr;
  const auto find = [&] {
    for (QDialog* each : window_->findChildren<QDialog*>(name)) {
      shown = each->isVisible() ? each : shown;
    }
    return shown != nullptr;
  };
  if (!QTest::qWaitFor(find, 60'000)) {
    throw std::runtime_error("no " + to_std(name) + " appears");
  }
  return *shown;
}

void ModelBench::name_file(const std::filesystem::path& file) {
  auto* name = dialog("file_dialog").findChild<QLineEdit*>("fileNameEdit");
  // Without the focus, the list of completions swallows the keys.
  name->activateWindow();
  name->setFocus();
  QTRY_VERIFY(name->hasFocus());
  QTest::keyClick(name, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(name, to_qt(file));
  QTest::keyClick(name, Qt::Key_Return);
  while (QWidget* completions = QApplication::activePopupWidget()) {
    completions->close();
  }
}

std::string ModelBench::dismiss(const QString& button) {
  auto& box = static_cast<QMessageBox&>(dialog("message"));
  std::string text = to_std(box.text());
  QTest::mouseClick(
      button.isEmpty() ? box.button(QMessageBox::Ok) : box.findChild<QAbstractButton*>(button),
      Qt::LeftButton);
  activate();
  return text;
}

void ModelBench::activate() {
  QCoreApplication::processEvents();
  window_->activateWindow();
  QVERIFY(QTest::qWaitForWindowActive(window_.get()));
}

void ModelBench::choose(const QString& name, const QString& entry) {
  auto& box = static_cast<QComboBox&>(hand::control(page(), name));
  QVERIFY2(box.findData(entry) >= 0, qPrintable(name + " does not offer " + entry));
  for (int moves = 0; moves < box.count() && box.currentData() != entry; ++moves) {
    QTest::keyClick(&box, box.findData(entry) > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
  }
}

bool ModelBench::is_shown(const QString& name) {
  QCoreApplication::processEvents();
  return std::ranges::any_of(window_->findChildren<QWidget*>(name), &QWidget::isVisible);
}

void ModelBench::select(const QStringList& ids) {
  press(Qt::Key_Escape);
  for (const QString& id : ids) {
    hand::select_node(page(), id, Qt::ShiftModifier);
  }
}

}  // namespace ansatz::gui
