#include "io/table.h"

#include <sys/stat.h>

#include <bit>

#include "core/random.h"
#include "io/delimited.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::io {

class TableTest : public QObject {
  Q_OBJECT

  using Names = std::vector<std::string>;
  using Numbers = std::vector<double>;

  testing::ScratchFolder folder_;

  Table table_of(const std::string& text, const Names& wanted = {"x", "u"}) {
    return read_table(folder_.file("a.csv", text), wanted);
  }

 private slots:
  void a_table_reads_the_same_however_it_was_saved_data() {
    QTest::addColumn<QString>("text");
    const auto add = [](const char* name, const char* text) { QTest::newRow(name) << text; };
    add("plain", "x,u\n0.5,-1\n2,0.001\n");
    add("windows", "\uFEFFx,u\r\n0.5,-1\r\n2,1E-3");
    add("old mac", "x,u\r0.5,-1\r2,0.001\r");
    add("decimal commas", "x;u\n0,5;-1\n2;0,001\n");
    add("quoted decimal commas", "\"x\",\"u\"\n\"0,5\",\"-1\"\n\"2\",\"0,001\"\n");
    add("tabs", "x\tnote\tu\n0,5\t\t-1\n2\ta b\t0,001\n");
    add("spaces", "  x    u\n +.5  −1\n 2.\t1.0D-03  \n");
    add("padding", "X , U ,\n0.5 , -1 ,\n\n  \n,,\n2, 0.001,\n,,\n");
    add("title", "Probes, second try\n\nx,u\n0.5,-1\n2,0.001\n");
    add("details", "sep=;\nBy;Ada\nRows;2\nx;u\n0.5;-1\n2;0.001\n");
    add("units below", "x,u\nm,K\n0.5,-1\n2,0.001\n");
    add("groups above", "Place,\nx [m],u [K]\n0.5,-1\n2,0.001\n");
    add("pandas", ",u,x\n0,-1,0.5\n1,0.001,2\n");
    add("notes", "note,x,u,more\n\"a, \"\"b\"\"\nc\",0.5,-1,5\" pipe\nn/a,2,0.001\n");
    add("numpy", "# x u\n5e-01 -1e+00\n# a remark\n2e+00 1e-03\n");
    add("fenced", "```csv\nx,u\n0.5,-1\n2,0.001\n```\n");
    add("comsol",
        "% Model:     a.mph\n% Nodes:     2\n% Length unit:   m\n% X       Y       u (1)\n"
        "0.5       7       -1\n2         8       0.001\n");
    add("comsol csv", "% Nodes,2\n% Length unit,m\n% X,u (W/(m*K))\n0.5,-1\n2,0.001\n");
  }

  void a_table_reads_the_same_however_it_was_saved() {
    QFETCH(QString, text);
    const Table table = table_of(text.toStdString());
    QCOMPARE(table.names.size(), 2U);
    QCOMPARE(table.columns[table.find("x").value()], (Numbers{0.5, 2}));
    QCOMPARE(table.columns[table.find("u").value()], (Numbers{-1, 0.001}));
    const Table header{.names = read_column_names(folder_ / "a.csv")};
    QVERIFY(header.find("x") && header.find("u"));
  }

  void one_column_may_have_decimal_commas() {
    QCOMPARE(table_of("x\n1,5\n2\n").columns.at(0), (Numbers{1.5, 2}));
  }

  void a_solver_s_names_keep_their_spaces() {
    const auto file = folder_.file("a.dat", "% x  u (m s) @ t=0  u (m s) @ t=1, k=2\n1 2 3\n");
    QCOMPARE(read_column_names(file), (Names{"x", "u (m s) @ t=0", "u (m s) @ t=1, k=2"}));
  }

  void faults_name_line_and_cause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("fault");
    const auto add = [](const char* text, const char* fault) {
      QTest::newRow(text) << text << fault;
    };
    add("", "a.csv: there are no rows of numbers");
    add("x,u\n", "no rows of numbers");
    add("1,2\n3,4\n", "the columns have no names");
    add("x,u\n1,\n3,4\n", "line 2: the cell in column \"u\" is empty");
    add("x,u\nn/a,n/a\n3,4\n", "line 2: \"n/a\" in column \"x\" is not a finite number");
    add("x,u\n1,2\n#DIV/0!,4\n", "line 3: \"#DIV/0!\"");
    add("x,u\n1,NaN\n", "\"NaN\" in column \"u\"");
    add("x,u\n1,1e999\n", "\"1e999\" in column \"u\"");
    add("n,x\n\"a\nb\",1\nc,2 m\n", "line 4: \"2 m\"");
    add("x,u\n1,2\nx,u\n3,4\n", "line 3: \"x\"");
    add("x,u\n1,5,2,5\n", "line 2: the row has 4 cells, but line 1 names 2 columns");
    add("x y u\n1 2 3\n1 3\n", "line 3: the row has 2 cells");
    add("x\tu\n1,250\t2\n", "line 2: the comma in \"1,250\" may mark decimals or thousands");
    add("x;u\n1,5;2\n1.250;3\n", "use one decimal mark");
    add("x,u,u\n1,2,3\n", "line 1: the columns \"u\" and \"u\" could both be \"u\"");
  }

  void faults_name_line_and_cause() {
    QFETCH(QString, text);
    QFETCH(QString, fault);
    VERIFY_CONTAINS(testing::error_of([&] { table_of(text.toStdString()); }), fault.toStdString());
  }

  void binary_and_overly_wide_files_are_refused() {
    VERIFY_CONTAINS(testing::error_of([&] { table_of(std::string("x\0,\0", 4)); }), "UTF-8");
    std::string names;
    for (std::size_t column = 0; column <= max_columns; ++column) {
      names += "a,";
    }
    VERIFY_CONTAINS(testing::error_of([&] { table_of(names + "\n1\n"); }), "more than 16384");
  }

  void a_pipe_is_not_drained_for_its_names() {
    QCOMPARE(::mkfifo((folder_ / "pipe").c_str(), 0600), 0);
    VERIFY_CONTAINS(testing::error_of([&] { read_column_names(folder_ / "pipe"); }), "from a pipe");
  }

  void an_exact_name_wins_and_one_column_never_serves_two() {
    const Table table = table_of("T,t\n300,1\n", {"t", "T"});
    QCOMPARE(table.find("t"), 1U);
    QCOMPARE(table.find("T"), 0U);
    QVERIFY(!table.find("u"));
    VERIFY_CONTAINS(testing::error_of([&] { table_of("t\n1\n", {"t", "T"}); }), "its own column");
  }

  void written_tables_read_back_exactly() {
    const core::Random random(2);
    Table table{.names = {"% of x", "a \"b\", c"}, .columns = {{}, {}}};
    for (int index = 0; table.rows() < 1000; ++index) {
      if (const auto number = std::bit_cast<double>(random.bits(index)); std::isfinite(number)) {
        table.columns[0].push_back(number);
        table.columns[1].push_back(index / 7.0);
      }
    }
    const Table again = table_of(csv_text(table), {});
    QCOMPARE(again.names, table.names);
    QVERIFY(again.columns == table.columns);
  }

  void text_never_becomes_a_formula() {
    QCOMPARE(csv_cell("u-v"), "u-v");
    QCOMPARE(csv_cell("=1+1"), "'=1+1");
    QCOMPARE(csv_cell(" @a,\"b\""), "\"' @a,\"\"b\"\"\"");
  }

  void any_text_gives_a_rectangle_or_a_message() {
    const core::Random random(3);
    const std::string letters = "xu12.,,; \t\n\n\r\"#%(@-";
    for (int trial = 0; trial < 300; ++trial) {
      std::string text = trial % 2 == 0 ? "x,u\n" : "";
      for (int index = 0; index < trial % 30; ++index) {
        text += letters[random.bits(trial * 30 + index) % letters.size()];
      }
      Table table;
      const std::string fault = testing::error_of([&] { table = table_of(text, {}); });
      QVERIFY2(!fault.empty() || table.rows() > 0, text.c_str());
      for (const Numbers& column : table.columns) {
        QCOMPARE(column.size(), table.rows());
      }
    }
  }
};

ANSATZ_SUITE(TableTest)

}  // namespace ansatz::io

#include "table_test.moc"
