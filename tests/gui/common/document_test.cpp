#include "gui/common/document.h"

#include <QSignalSpy>
#include <QUndoStack>

#include "gui/common/relocation.h"
#include "gui/shell/user.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class DocumentTest : public QObject {
  Q_OBJECT

  static std::filesystem::path reference_of(const Document& document) {
    return (document.folder() / document.project().equations().reference).lexically_normal();
  }

 private slots:
  void typing_is_one_step_that_vanishes_if_it_cancels_out() {
    Document document;
    document.set("Title", "title", "a", "typing");
    document.set("Title", "title", "ab", "typing");
    document.set("Title", "title", "ab");
    QCOMPARE(document.undo_stack()->count(), 1);
    QVERIFY(document.modified());
    document.set("Title", "title", "", "typing");
    QCOMPARE(document.undo_stack()->count(), 0);
    QVERIFY(!document.modified());
  }

  void a_check_belongs_to_the_latest_edit() {
    Document document;
    document.reset(slope_project(1));
    document.check_now(this, [] {});
    document.set("Break", "problem.conditions.0.equation", "u_t = q");
    QVERIFY(!document.check_is_current());
    QVERIFY(QSignalSpy(&document, &Document::check_finished).wait(60'000));
    QCOMPARE(document.checked().diagnostics.at(0).place.path, "problem.conditions.0.equation");
    document.undo_stack()->undo();
    QVERIFY(QSignalSpy(&document, &Document::check_finished).wait(60'000));
    QVERIFY(document.checked().job != nullptr);
  }

  void file_names_survive_save_as_and_undo() {
    const testing::ScratchFolder folder;
    std::filesystem::create_directory(folder / "deeper");
    Document document;
    document.reset(slope_project(1), folder / "a.ansatz");
    document.set("Reference", "problem.reference", "first.csv");
    document.set("Reference", "problem.reference", "second.csv");
    document.save(folder / "deeper/b.ansatz");
    QCOMPARE(project::load_project(folder / "deeper/b.ansatz").equations().reference,
             "../second.csv");
    QVERIFY(!document.modified());
    document.undo_stack()->undo();
    QCOMPARE(reference_of(document), folder / "first.csv");
  }

  void an_examples_table_is_copied_and_replaces_no_other_file() {
    const testing::ScratchFolder folder;
    const std::filesystem::path users = folder.file("values.csv", "mine");
    Document document;
    io::write_file(application_data_folder() / "values.csv", "t,u\n0,0\n");
    document.set("Reference", "problem.reference",
                 (application_data_folder() / "values.csv").string());
    document.save(folder / "a.ansatz");
    QCOMPARE(document.project().equations().reference, "values_2.csv");
    QCOMPARE(io::read_file(reference_of(document)), "t,u\n0,0\n");
    QCOMPARE(io::read_file(users), "mine");
  }

  void a_failed_save_changes_nothing() {
    const testing::ScratchFolder folder;
    Document document;
    document.set("Title", "title", "kept");
    VERIFY_CONTAINS(testing::error_of([&] { document.save(folder / "missing/a.ansatz"); }),
                    "missing/a.ansatz");
    QVERIFY(document.modified());
    QVERIFY(!document.has_file());
    QCOMPARE(document.name(), "kept");
  }
};

ANSATZ_SUITE(DocumentTest)

}  // namespace ansatz::gui

#include "document_test.moc"
