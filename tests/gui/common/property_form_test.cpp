#include "gui/common/property_form.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QUndoStack>

#include "core/descriptor.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/common/typed_value.h"
#include "gui/shell/user.h"
#include "support/suite.h"

namespace ansatz::gui {

class PropertyFormTest : public QObject {
  Q_OBJECT

  struct Desk {
    explicit Desk(const std::string& path) {
      document.reset(slope_project(5));
      form.bind(path);
      form.show();
    }

    QLineEdit* type(const QString& name, const QString& text) const {
      auto* line = form.findChild<QLineEdit*>(name);
      line->selectAll();
      QTest::keyClicks(line, text);
      return line;
    }
    void click(const QString& name) const { form.findChild<QAbstractButton*>(name)->click(); }
    [[nodiscard]] QString fault(const QString& name) const {
      return form.findChild<QLabel*>(name + ".fault")->text();
    }

    Document document;
    PropertyForm form{document};
  };

  // WCAG 2's contrast ratio.
  static double contrast(const QColor& one, const QColor& other) {
    const auto shifted_luminance = [](const QColor& colour) {
      const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
      };
      return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
             0.0722 * linear(colour.blueF());
    };
    const double ratio = shifted_luminance(one) / shifted_luminance(other);
    return std::max(ratio, 1 / ratio);
  }

 private slots:
  void a_typed_number_is_one_undo_step() {
    Desk desk("training");
    QLineEdit* line = desk.type("training.seconds", "12.5");
    QCOMPARE(desk.document.project().training.seconds, 12.5);
    QTest::keyClick(line, Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(!desk.document.project().training.seconds);
    QCOMPARE(line->text(), "");
  }

  void text_that_is_no_number_is_not_applied_and_says_so() {
    Desk desk("training");
    QLineEdit* line = desk.type("training.seed", "7x");
    QCOMPARE(desk.document.project().training.seed, 0);
    VERIFY_CONTAINS(to_std(desk.fault("training.seed")), "\"7x\" is not a number");
    QTest::keyClick(line, Qt::Key_Escape);
    QCOMPARE(line->text(), "0");
  }

  void a_diagnostic_appears_under_its_editor() {
    Desk desk("training");
    desk.type("training.split.test", "1.5");
    QTRY_VERIFY_WITH_TIMEOUT(desk.fault("training.split.test").contains("1.5"), 60'000);
    QCOMPARE(desk.fault("training.seed"), "");
  }

  void elements_are_added_retyped_reordered_and_removed() {
    Desk desk("training");
    const core::Value& value = desk.document.value();
    desk.click("training.stages.add");
    auto* type = desk.form.findChild<QComboBox*>("training.stages.1.optimizer.type");
    type->setCurrentIndex(type->findData("lbfgs"));
    desk.click("training.stages.1.up");
    QVERIFY(value.at("training.stages.0.optimizer.type") == "lbfgs");
    QVERIFY(value.at("training.stages.1.epochs") == 5);
    desk.click("training.stages.0.remove");
    QVERIFY(desk.document.project() == slope_project(5));
  }

  void a_name_cannot_be_taken_twice() {
    Desk desk("problem.exact");
    desk.click("problem.exact.add");
    desk.type("problem.exact.1.name", "u");
    VERIFY_CONTAINS(to_std(desk.fault("problem.exact.1.name")), "in the list already");
    QVERIFY(desk.document.value().at("problem.exact.u") == "2*t");
  }

  void lists_of_numbers_are_read_as_people_write_them_data() {
    QTest::addColumn<QString>("locale");
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("read");
    QTest::newRow("points") << "en_US"
                            << "0.5, 1e-3"
                            << "0.5, 0.001";
    QTest::newRow("no spaces") << "en_US"
                               << "0,5"
                               << "0, 5";
    QTest::newRow("brackets") << "en_US"
                              << "(1, −2)"
                              << "1, -2";
    QTest::newRow("semicolons") << "en_US"
                                << "0,5; 1,5"
                                << "0.5, 1.5";
    QTest::newRow("German comma") << "de_DE"
                                  << "0,5"
                                  << "0.5";
    QTest::newRow("German point") << "de_DE"
                                  << "0.5, 1.250"
                                  << "0.5, 1.25";
  }

  void lists_of_numbers_are_read_as_people_write_them() {
    QFETCH(QString, locale);
    QFETCH(QString, typed);
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale(locale));
    QTEST(typed_text(read_typed(core::schema_of<std::vector<double>>(), typed)), "read");
  }

  void a_thousands_separator_is_not_guessed_at() {
    VERIFY_CONTAINS(
        testing::error_of([] { read_typed(core::schema_of<std::int64_t>(), "10.000"); }),
        "two ways");
  }

  void every_tone_is_readable_in_both_themes() {
    for (const Theme theme : {Theme::dark, Theme::light}) {
      apply_theme(theme);
      QCOMPARE(is_dark_theme(), theme == Theme::dark);
      for (const Tone tone :
           {Tone::text, Tone::muted, Tone::accent, Tone::error, Tone::warning, Tone::success}) {
        QVERIFY(contrast(color(tone), QPalette().color(QPalette::Base)) >= 4.5);
        QVERIFY(contrast(color(tone), QPalette().color(QPalette::Window)) >= 4.5);
      }
    }
  }
};

ANSATZ_SUITE(PropertyFormTest)

}  // namespace ansatz::gui

#include "property_form_test.moc"
