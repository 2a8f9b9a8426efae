#include "io/columns.h"

#include "core/random.h"
#include "support/suite.h"

namespace ansatz::io {

class ColumnsTest : public QObject {
  Q_OBJECT

  using Names = std::vector<std::string>;

  static ColumnTable table_of(const std::string& text, const Names& wanted = {}) {
    return read_columns(text, "a.csv", find_layout(text, "a.csv", wanted, Cells::numbers_and_text));
  }

 private slots:
  void quoted_text_reads_back_with_its_line() {
    const core::Random random(1);
    const Names pieces{"a", "é", " ", ",", ";", "\t", "\"", "\n", "#", "1"};
    for (int trial = 0; trial < 90; ++trial) {
      const char separator = ",;\t"[trial % 3];
      const std::string end = trial % 2 == 0 ? "\n" : "\r\n";
      std::string text = std::string("word") + separator + "n" + end;
      Names words(1 + trial % 7, "<");
      std::vector<std::uint32_t> lines;
      for (std::size_t row = 0; row < words.size(); ++row) {
        lines.push_back(1 + std::ranges::count(text, '\n'));
        text += "\"<";
        for (int index = 0; index < 5; ++index) {
          const std::string& piece = pieces[random.fork(trial).bits(5 * row + index) % 10];
          words[row] += piece;
          text += piece == "\"" ? "\"\"" : piece == "\n" ? end : piece;
        }
        text.append(">\"").append(1, separator).append(std::to_string(row)).append(end);
      }
      const ColumnTable table = table_of(text);
      QVERIFY2(table.layout.names == (Names{"word", "n"}) && table.lines == lines, text.c_str());
      for (std::size_t row = 0; row < words.size(); ++row) {
        const Column& column = table.columns[0];
        QCOMPARE(cell_text(column.texts().text(column.code(row))), words[row] + '>');
        QCOMPARE(table.columns[1].number(row), static_cast<double>(row));
      }
    }
  }

  void a_column_of_many_numbers_keeps_them_without_their_texts() {
    std::string text = "x,kind\n";
    for (int row = 0; row < 5000; ++row) {
      text += row % 1000 == 7 ? "NA,b\n" : std::to_string(row) + ".5,a\n";
    }
    const ColumnTable table = table_of(text);
    QVERIFY(!table.columns[0].is_coded() && table.columns[1].is_coded());
    QCOMPARE(table.columns[0].counts().empty, 5U);
    QVERIFY(table.bytes() < 16 * table.rows());
    for (int row = 0; row < 5000; ++row) {
      QCOMPARE(table.columns[0].number(row), row % 1000 == 7 ? double{NAN} : row + 0.5);
    }
  }

  void names_may_be_numbers_and_rows_may_be_text() {
    QCOMPARE(table_of("0,1,2\n5,3,9\n4,4,1\n").layout.names, (Names{"0", "1", "2"}));
    QCOMPARE(table_of("land,2020,2021\nPeru,3,9\nMali,4,1\n").rows(), 2U);
    QCOMPARE(table_of("Survey\ncap;smell\nflat;none\nbell;foul\n").layout.names,
             (Names{"cap", "smell"}));
    VERIFY_CONTAINS(testing::error_of([] { table_of("5.1,3.5,setosa\n4.9,3,setosa\n"); }),
                    "no names");
  }

  void a_wide_header_over_short_rows_is_refused() {
    std::string text = "x";
    for (int column = 0; column < 16000; ++column) {
      text += ",x";
    }
    for (int row = 0; row < 1200; ++row) {
      text += "\n1,2";
    }
    VERIFY_CONTAINS(testing::error_of([&] { table_of(text); }), "far shorter");
  }

  void any_text_gives_a_rectangle_or_a_message() {
    const core::Random random(2);
    const std::string letters = "xu12.,,; \t\n\n\r\"#%(@-?\xE9";
    for (int trial = 0; trial < 1500; ++trial) {
      std::string text = trial % 2 == 0 ? "x,u\n" : "";
      for (int index = 0; index < trial % 41; ++index) {
        text += letters[random.bits(trial * 41 + index) % letters.size()];
      }
      ColumnTable table;
      const std::string fault = testing::error_of([&] { table = table_of(text, {"u"}); });
      QVERIFY2(fault.starts_with("a.csv") || table.rows() > 0, text.c_str());
      for (const Column& column : table.columns) {
        const auto [empty, numbers, words] = column.counts();
        QCOMPARE(empty + numbers + words, table.rows());
      }
    }
  }
};

ANSATZ_SUITE(ColumnsTest)

}  // namespace ansatz::io

#include "columns_test.moc"
