#include "core/text.h"

#include "support/suite.h"

namespace ansatz::core {

class TextTest : public QObject {
  Q_OBJECT

 private slots:
  void users_text_is_never_expanded() {
    QCOMPARE(core::tr("%1: %2").with("50%2", 0.5).str(), "50%2: 0.5");
  }

  void nested_patterns_are_translated_but_names_are_not() {
    const Text text = core::tr("%1: %2").with("name", core::tr("warning: %1").with(3));
    const auto bracket = [](const char* pattern) { return "[" + std::string(pattern) + "]"; };
    QCOMPARE(text.str(bracket), "[name: [warning: 3]]");
  }

  void nearest_has_the_fewest_edits() {
    const std::vector<std::string> keys{"epochs", "steps", "seconds"};
    QCOMPARE(nearest("Epoch", keys), "epochs");
    QCOMPARE(nearest("stpes", keys), "steps");
  }

  void a_diagnostic_names_place_column_and_cause() {
    const Diagnostic fault{{.label = Text::plain("inlet"), .column = 7}, Text::plain("cause")};
    QCOMPARE(fault.text().str(), "inlet, column 7: cause");
  }
};

ANSATZ_SUITE(TextTest)

}  // namespace ansatz::core

#include "text_test.moc"
