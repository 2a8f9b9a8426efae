// The Start page's topics, search and explanations.
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTabBar>

#include "gui/common/text.h"
#include "gui/shell/application.h"
#include "gui/shell/examples.h"
#include "gui/shell/user.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class GalleryTest : public QObject {
  Q_OBJECT

  static QStringList titles_shown(User& user) {
    const auto& list = user.see<QListWidget>("gallery_examples");
    QStringList titles;
    for (int row = 0; row < list.count(); ++row) {
      if (!list.isRowHidden(row)) {
        titles.append(list.item(row)->text());
      }
    }
    return titles;
  }

  static void click_topic(User& user, int tab) {
    auto& tabs = user.see<QTabBar>("gallery_topics");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
  }

 private slots:
  void initTestCase() { set_up_application(); }
  void init() { QSettings().clear(); }

  void every_example_file_is_listed_once_under_its_title() {
    QStringList listed;
    for (const Example& example : examples()) {
      listed.append(example.name + ".ansatz");
      QCOMPARE(example.title, to_qt(load_example(example.name).title));
    }
    QStringList files = QDir(ANSATZ_SOURCE_DIR "/resources/examples").entryList({"*.ansatz"});
    listed.sort();
    files.sort();
    QCOMPARE(listed, files);
  }

  void an_example_lacks_its_package_until_every_file_of_it_is_there() {
    const testing::ScratchFolder root;
    const std::vector<Example> all = examples();
    for (const Example& example : all) {
      QCOMPARE(example.lacks_package(root.path()), example.name.startsWith("fashion"));
    }
    const std::filesystem::path folder = root / "usr/share/datasets/fashion-mnist";
    create_directories(folder);
    for (const char* name : {"train-images-idx3-ubyte.gz", "train-labels-idx1-ubyte.gz",
                             "t10k-images-idx3-ubyte.gz", "t10k-labels-idx1-ubyte.gz"}) {
      QVERIFY(all.back().lacks_package(root.path()));
      io::write_file(folder / name, "");
    }
    QVERIFY(!all.back().lacks_package(root.path()));
  }

  void a_topic_shows_only_its_examples() {
    User user;
    int tab = 0;
    for (const ExampleTopic& topic : example_topics()) {
      click_topic(user, ++tab);
      QStringList expected;
      for (const Example& example : topic.examples) {
        expected.append(example.title);
      }
      QCOMPARE(titles_shown(user), expected);
    }
    click_topic(user, 0);
    QCOMPARE(titles_shown(user).size(), std::ssize(examples()));
  }

  void a_search_needs_every_word_and_ignores_case_accents_and_dashes() {
    User user;
    user.type("gallery_search", "SCHRODINGER");
    QCOMPARE(titles_shown(user), QStringList({"Wave packet", "Ground state"}));
    user.type("gallery_search", "lid navier-stokes");
    QCOMPARE(titles_shown(user), QStringList{"Lid-driven cavity"});
    const auto* no_match = user.window.findChild<QLabel*>("gallery_no_match");
    QVERIFY(!no_match->isVisible());
    click_topic(user, 1);
    QCOMPARE(titles_shown(user), QStringList());
    QVERIFY(no_match->isVisible());
  }

  void the_example_under_the_pointer_or_the_keyboard_is_explained() {
    User user;
    auto& list = user.see<QListWidget>("gallery_examples");
    const auto& explanation = user.see<QLabel>("gallery_explanation");
    const QPoint place = list.visualItemRect(list.item(2)).center();
    QMouseEvent move(QEvent::MouseMove, place, list.viewport()->mapToGlobal(place), Qt::NoButton,
                     {}, {});
    QCoreApplication::sendEvent(list.viewport(), &move);
    QCOMPARE(explanation.text(), to_qt(load_example(examples()[2].name).description));
    list.setCurrentRow(0);
    QTest::keyClick(&list, Qt::Key_Right);
    QCOMPARE(explanation.text(), to_qt(load_example(examples()[1].name).description));
  }
};

ANSATZ_SUITE(GalleryTest)

}  // namespace ansatz::gui

#include "gallery_test.moc"
