// Posing a problem on a table, on arrays and on images.
#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QTableView>

#include "gui/data/column_model.h"
#include "gui/data/data_page.h"
#include "gui/data/sample_files.h"
#include "gui/data/split_view.h"
#include "gui/shell/application.h"
#include "gui/shell/examples.h"
#include "gui/shell/user.h"
#include "support/suite.h"

namespace ansatz::gui {

class DataPageTest : public QObject {
  Q_OBJECT

  using Names = std::vector<std::string>;

  testing::ScratchFolder folder_;

  static void await_data(User& user) {
    User::await("the data", [&] { return user.window.findChild<DataPage*>()->settled(); });
  }

  static void start_from(User& user, const QString& kind, const std::filesystem::path& file) {
    user.pick("gallery_new_data", "action_new_" + kind);
    user.name_file(file);
    user.see("data_splits");
    await_data(user);
  }

  static void give_role(User& user, int column, const QString& role) {
    user.click_cell("data_columns", ColumnModel::role_row, column);
    User::pick(role);
    await_data(user);
  }

  static const data::TableSource& table_of(User& user) {
    return *user.project().source()->as<data::TableSource>();
  }

  static std::string rows_by_split(User& user) {
    return user.read("data_rows_train") + " " + user.read("data_rows_test") + " " +
           user.read("data_rows_validation");
  }

 private slots:
  void initTestCase() { set_up_application(); }

  void a_table_is_previewed_with_its_last_column_as_the_target() {
    User user;
    start_from(user, "table", write_bolts(folder_));
    const QAbstractItemModelTester tester(user.see<QTableView>("data_columns").model());
    QCOMPARE(user.read("step_problem"), "Data");
    QCOMPARE(table_of(user).targets, Names{"mass"});
    QCOMPARE(user.read_cell("data_columns", ColumnModel::range_row, 0), "1 to 5.475");
    QCOMPARE(user.read_cell("data_columns", ColumnModel::distinct_row, 1), "3");
    QCOMPARE(user.read_cell("data_columns", ColumnModel::category_row, 2), "Yes");
    QCOMPARE(user.read_cell("data_columns", ColumnModel::first_sample_row + 40, 2), "long");
    QCOMPARE(rows_by_split(user), "42 12 6");
  }

  void roles_and_categories_are_set_by_mouse_and_keyboard_and_undone() {
    User user;
    start_from(user, "table", write_bolts(folder_));
    give_role(user, 2, "Target");
    give_role(user, 3, "Ignored");
    QCOMPARE(table_of(user).targets, Names{"kind"});
    QCOMPARE(table_of(user).ignore, Names{"mass"});
    QCOMPARE(user.read("data_balance_summary"), "kind has 2 classes, with 20 to 40 rows each");
    const Balance& balance = user.see<BalanceChart>("data_balance").balance();
    QCOMPARE(balance.counts.at(balance.labels.indexOf("long"))[data::Part::train], 14U);

    user.click_cell("data_columns", ColumnModel::range_row, 1);
    QTest::keyClick(&user.see("data_columns"), Qt::Key_Up);
    QTest::keyClick(&user.see("data_columns"), Qt::Key_Space);
    await_data(user);
    QCOMPARE(user.window.document().checked().encoding->input_width(), 1 + 3U);
    user.press("Ctrl+Z");
    QCOMPARE(table_of(user).categories, Names());

    give_role(user, 0, "Input and target");
    QCOMPARE(table_of(user).inputs, (Names{"length", "lot"}));
    QCOMPARE(table_of(user).targets, (Names{"kind", "length"}));
    QCOMPARE(user.read_cell("data_columns", ColumnModel::role_row, 3), "Ignored");
  }

  void a_test_file_gives_the_test_share_to_training_until_it_is_removed() {
    User user;
    start_from(user, "table", write_bolts(folder_));
    user.click("data_choose_test");
    user.name_file(folder_.file("more.csv", "mass,kind,lot,length\n3,short,0,1\n11,long,1,5\n"));
    await_data(user);
    QCOMPARE(rows_by_split(user), "54 2 6");
    user.click("data_clear_test");
    await_data(user);
    QCOMPARE(rows_by_split(user), "42 12 6");
  }

  void the_policy_for_empty_cells_skips_their_rows_or_names_their_line() {
    const std::string bolts = io::read_file(write_bolts(folder_));
    User user;
    start_from(user, "table", folder_.file("gap.csv", bolts + ";1;long;11\r\n"));
    QCOMPARE(user.read_cell("data_columns", ColumnModel::empty_row, 0), "1");
    user.choose("problem.empty_cells", "skip");
    await_data(user);
    QCOMPARE(rows_by_split(user), "42 12 6");
    user.choose("problem.empty_cells", "refuse");
    await_data(user);
    VERIFY_CONTAINS(user.read("data_fault"), "line 62");
    QCOMPARE(user.see<StepButton>("step_problem").mark(), StepButton::Mark::faulty);
    user.click("tool_step");
    VERIFY_CONTAINS(to_std(user.read_cell("refusal_faults", 0, 0)), "line 62");
  }

  void a_file_that_is_no_table_is_explained_and_changes_nothing() {
    User user;
    start_from(user, "table", write_bolts(folder_));
    user.click("data_choose");
    user.name_file(write_shades(folder_) / "dark" / "0.png");
    VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "one image");
    QCOMPARE(user.read("data_file"), "bolts.csv");
  }

  void a_folder_of_images_is_shown_with_its_classes() {
    User user;
    start_from(user, "images", write_shades(folder_));
    QCOMPARE(rows_by_split(user), "21 6 3");
    const auto& pictures = user.see<QListWidget>("data_pictures");
    QCOMPARE(pictures.count(), 21);
    for (int row = 0; row < pictures.count(); ++row) {
      const QImage picture = pictures.item(row)->icon().pixmap(8, 6).toImage();
      QCOMPARE(pictures.item(row)->text(), qGray(picture.pixel(3, 3)) < 128 ? "dark" : "light");
    }
  }

  void arrays_are_listed_with_their_shapes_and_removed_and_added() {
    User user;
    user.window.document().reset(load_example("deeponet"));
    await_data(user);
    QCOMPARE(user.read_cell("data_arrays", 0, 2), "16");
    QCOMPARE(user.read_cell("data_arrays", 2, 1), "Target");
    const auto arrays = [&user] { return *user.project().source()->as<data::ArraySource>(); };
    const std::string file = arrays().targets.at(0).file;
    user.click_row("data_arrays", 2);
    user.click("data_remove_array");
    await_data(user);
    QVERIFY(!user.window.document().checked().job);
    user.click("data_add_target");
    user.name_file(file);
    user.type("problem.targets.0.key", "integral");
    await_data(user);
    QCOMPARE(arrays().inputs.size(), 2U);
    QCOMPARE(translated(user.window.document().checked().diagnostics), "");
  }
};

ANSATZ_SUITE(DataPageTest)

}  // namespace ansatz::gui

#include "data_page_test.moc"
