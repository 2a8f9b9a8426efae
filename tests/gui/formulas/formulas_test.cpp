#include <QApplication>
#include <QLineEdit>

#include "core/random.h"
#include "gui/common/theme.h"
#include "gui/formulas/formula_assist.h"
#include "gui/formulas/typeset.h"
#include "support/suite.h"

namespace ansatz::gui {

class FormulasTest : public QObject {
  Q_OBJECT

  std::shared_ptr<const expr::Scope> scope_ =
      editing_scope({.space = {"x", "y"},
                     .fields = {"u", "T_s"},
                     .constants = {{"rho_c", {"1"}}, {"nu", {"2"}}}});

  // The pieces in the order of writing. One that stands high has a ^, and one that stands low a _.
  QString pieces_of(const std::string& text) {
    QString pieces;
    const MathBox box = typeset(text, *scope_, 20).value();
    for (const MathBox::Run& run : box.runs) {
      pieces += (run.text.isEmpty() ? ""
                 : run.at.y() < -1  ? "^"
                 : run.at.y() > 1   ? "_"
                                    : "") +
                run.text;
    }
    return pieces;
  }

 private slots:
  void equations_are_set_as_books_print_them() {
    QCOMPARE(pieces_of("u_xxy = nu*lap(u)"), "^∂^3^u_∂_x_2_∂_y=ν∇^2u");
    QCOMPARE(pieces_of("rho_c*T_s_x"), "ρ_c^∂^T^s_∂_x");
    QCOMPARE(pieces_of("-(x + 1)/(2*y)"), "−^x^+^1_2_y");
    QCOMPARE(pieces_of("x*2 - 1e-8*nx^2"), "x·2−10^−8n_x^2");
  }

  void brackets_stay_where_the_meaning_needs_them() {
    const auto strokes = [&](const std::string& text) {
      return typeset(text, *scope_, 20)->strokes.size();
    };
    // A fraction has one stroke, and a pair of brackets two.
    QCOMPARE(strokes("(x + 1)/(y + 1)"), 1U);
    QCOMPARE(strokes("u_x^2"), 3U);
    QCOMPARE(strokes("lap(u + x)"), 2U);
    QCOMPARE(strokes("x*-y"), 2U);
  }

  void whatever_parses_is_typeset_and_nothing_else_does_harm() {
    const std::vector<std::string> words{"u", "u_x", "nu", "2",    "+",     "-", "*",
                                         "/", "^",   "(",  "sin(", "sqrt(", ")", ")",
                                         ",", "x",   "d(", "<",    "lap(",  "u_"};
    int parsed = 0;
    for (std::uint64_t trial = 0; trial < 6000; ++trial) {
      const core::Random random = core::Random(2).fork(trial);
      std::string text;
      for (std::uint64_t word = 0; word <= trial % 5; ++word) {
        text += words[random.bits(word) % words.size()] + " ";
      }
      expr::Pool pool;
      const bool valid =
          testing::error_of([&] { expr::parse_formula(pool, text, *scope_); }).empty();
      QVERIFY2(typeset(text, *scope_, 14) || !valid, text.c_str());
      parsed += valid ? 1 : 0;
    }
    QVERIFY(parsed > 200);
    QVERIFY(!typeset(std::string(400, '(') + "x" + std::string(400, ')'), *scope_, 14));
  }

  void names_are_completed_and_a_complete_one_is_left_alone() {
    QLineEdit line;
    FormulaAssist::of(line).set_scope(scope_);
    line.show();
    QTest::keyClicks(&line, "2*rh");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
    QTest::keyClicks(&line, "*u");
    QVERIFY(QApplication::activePopupWidget() == nullptr);
    QTest::keyClicks(&line, "_");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    QCOMPARE(line.text(), "2*rho_c*u_y");
    QVERIFY(QApplication::activePopupWidget() == nullptr);
  }

  void a_field_is_drawn_in_its_colour() {
    QLineEdit line;
    line.setFont(QFont("DejaVu Sans", 30));
    FormulaAssist::of(line).set_scope(scope_);
    const auto has_accent = [&](const QString& text) {
      line.setText(text);
      const QImage picture = line.grab().toImage().convertToFormat(QImage::Format_RGB32);
      const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
      return std::count(pixels, pixels + picture.sizeInBytes() / 4, color(Tone::accent).rgb()) > 20;
    };
    QVERIFY(has_accent("u_xx"));
    QVERIFY(!has_accent("u_xz"));
  }
};

ANSATZ_SUITE(FormulasTest)

}  // namespace ansatz::gui

#include "formulas_test.moc"
