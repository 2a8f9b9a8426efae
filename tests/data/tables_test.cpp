#include "data/gathered.h"
#include "data/preview.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::data {

class TablesTest : public QObject {
  Q_OBJECT

  testing::ScratchFolder folder_;
  Source source_;

  TableSource& table() { return *source_.as<TableSource>(); }

  DataSet set_of(const std::string& text, const Split& split = all_for_training) {
    table().file = folder_.file("a.csv", text).filename();
    return load(source_, folder_.path(), split, 1);
  }

  std::string fault_of(const std::string& text) {
    return testing::error_of([&] { set_of(text); });
  }

  std::shared_ptr<const Rows> rows_like(const DataSet& set, const char* text, Targets targets) {
    return load_like(source_, set.encoding, std::vector{folder_.file("b.csv", text)}, targets);
  }

  static void add(const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); }

 private slots:
  void init() {
    source_ = Source("table");
    table().targets = {"y"};
  }

  void a_table_reads_the_same_however_it_was_saved_data() {
    QTest::addColumn<QByteArray>("text");
    add("plain", "x,town,y\n0.5,Köln,-1\n2,Bad Ems,3\n4,Köln,1000\n");
    add("windows", "\uFEFFx,town,y\r\n0.5,Köln,-1\r\n2,Bad Ems,3\r\n4,Köln,1E+03");
    add("semicolons", "x;town;y\n0,5;Köln;-1\n2;Bad Ems;3\n4;Köln;1000\n");
    add("tabs", "x\ttown\ty\r0,5\tKöln\t-1\r2\tBad Ems\t3\r4\tKöln\t1000\r");
    add("quotes", "\"x\",\"town\",\"y\"\n\"0,5\",\"Köln\",\"-1\"\n2,\"Bad Ems\",3\n4,Köln,1000\n");
    add("title",
        "Sales, by town,\nYear,2024,\n,,\nx,town,y\n0.5,Köln,-1\n2,Bad Ems,3\n4,Köln,1000");
    add("hint", "sep=;\nx;town;y\n0,5;Köln;-1\n2;Bad Ems;3\n4;Köln;1000\n");
    add("blanks", "\nx , town,y,,\n\n0.5, Köln ,-1,,\n,,,,\n2,Bad\u00A0Ems,3\n4,Köln,1000\n,,\n\n");
    add("case", "X,TOWN,Y (kg)\n0.5,Köln,-1\n2,Bad Ems,3\n4,Ko\u0308ln,1000\n");
    add("units", "x,town,y\nm,,kg\n0.5,Köln,-1\n2,Bad Ems,3\n4,Köln,1000\n");
    add("pandas", ",y,x,town\n0,-1,0.5,Köln\n1,3,2,Bad Ems\n2,1000,4,Köln\n");
    add("joined", "x,town,y\n0.5,Köln,-1\n\uFEFFx,town,y\n2,Bad Ems,3\n# checked\n4,Köln,1000\n");
    const std::u16string_view wide =
        u"\uFEFFx\ttown\ty\n0.5\tKöln\t-1\n2\tBad Ems\t3\n4\tKöln\t1000\n";
    QTest::newRow("utf-16") << QByteArray(reinterpret_cast<const char*>(wide.data()),
                                          static_cast<qsizetype>(2 * wide.size()));
  }

  void a_table_reads_the_same_however_it_was_saved() {
    QFETCH(QByteArray, text);
    const DataSet set = set_of(text.toStdString());
    QCOMPARE(set.encoding.inputs.at(1).classes, (Names{"Bad Ems", "Köln"}));
    QCOMPARE(Gathered(set).inputs, (Numbers{0.5, 0, 1, 2, 1, 0, 4, 0, 1}));
    QCOMPARE(Gathered(set).targets, (Numbers{-1, 3, 1000}));
    QCOMPARE(preview_table(folder_ / "a.csv").rows, 3U);
  }

  void faults_name_line_and_cause() {
    for (const auto& [text, fault] : std::vector<std::pair<const char*, const char*>>{
             {"", "the file is empty"},
             {"x,y\n", "line 1: there are no rows"},
             {"size,yy\n1,2\n", "the nearest name on line 1 is \"yy\""},
             {"x,y\n1,2\n3,4\n5 m,6\n", "line 4: \"5 m\" in column \"x\" is not a finite"},
             {"x,y\n1,2\n3,#DIV/0!\n5,6\n", "line 3: \"#DIV/0!\""},
             {"x,y\n1,2\n3,inf\n5,6\n", "line 3: \"inf\""},
             {"x,y\n1,$5\n3,$7\n5,$9\n", "line 2: \"$5\""},
             {"x,y\n1,\"1,234.5\"\n3,4\n", "line 2: \"1,234.5\""},
             {"x;y\n1;1.234\n3;4\n", "line 2: the point in \"1.234\" may mark decimals or"},
             {"x,y\n1,\"1,234\"\n3,4\n", "line 2: the comma in \"1,234\" may mark decimals or"},
             {"x,y\n1,2\n3,4\n5,6,7\n8,9\n", "line 4: the row has 3 cells"},
             {"x,y\n1,a\n2,K\xF6ln\n", "line 3: \"K\uFFFDln\" is not UTF-8"},
             {"x,y\n1,2\n3,4\n5,6\nTotal,12\n", "line 5: this row holds the totals"},
             {"x,y\n1,2\n3,4\n5,6\n\n9,12\n", "line 6: this row holds the totals"},
             {"c,y\na,2\nb,4\na,6\nSumme,12\nby Ada\n", "line 5: this row holds the totals"},
             {"c,y\na,2\nb,4\na,6\nAverage:,4\n", "line 5: this row holds the totals or means"},
             {"x,y\n1,a\n2,a\n", "two classes or more"},
             {"x,z,y\n1,,2\n3,,4\n", "column \"z\" has no values"},
             {"x,x,y\n1,2,3\n", "could both be \"x\""},
             {"x,y\n1e200,1\n-1e200,2\n", "too large to square"}}) {
      VERIFY_CONTAINS(fault_of(text), fault);
    }
  }

  void doubtful_readings_come_with_a_warning() {
    const auto warnings = [&](const char* text) { return lines_of(set_of(text).warnings); };
    const std::string spellings = warnings("x,y\n1,no\n2,yes\n3,Yes\n");
    VERIFY_CONTAINS(spellings, "line 3: warning: \"yes\" in column \"y\" and \"Yes\"");
    VERIFY_CONTAINS(spellings, "line 4) count as two classes");
    VERIFY_CONTAINS(warnings("x,y\n1,2\n3,4\n\nx,y,z\n1,2,3\n"), "line 2: warning: these numbers");
    VERIFY_CONTAINS(warnings("x,c,y\n1,a,2\n3,a,4\n"), "of no use: c");
    QCOMPARE(warnings("Year,2024\nx,c,y\n1,a,2\n3,b,4\n5,a,1\n\n2,sum,7\n4,sum,3\n"), "");
  }

  void columns_take_their_roles() {
    const std::string text = "id,a,zip,y\n1,5,10,no\n2,7,9,yes\n3,6,10.0,no\n";
    VERIFY_CONTAINS(lines_of(set_of(text).warnings), "\"id\" only counts the rows");
    table().ignore = {"ID"};
    table().categories = {"zip"};
    const DataSet set = set_of(text);
    QCOMPARE(set.encoding.inputs.at(1).classes, (Names{"9", "10"}));
    QCOMPARE(set.encoding.targets.at(0).classes, (Names{"no", "yes"}));
    QCOMPARE(Gathered(set).inputs, (Numbers{5, 0, 1, 7, 1, 0, 6, 0, 1}));
    QCOMPARE(Gathered(set).targets, (Numbers{0, 1, 0}));
    table().inputs = {"a", "id"};
    QCOMPARE(Gathered(set_of(text)).inputs, (Numbers{5, 1, 7, 2, 6, 3}));
  }

  void empty_cells_follow_the_policy() {
    const std::string text = "x,c,y\n1,a,10\nNA,b,20\n5,,30\n100,a,\n";
    const DataSet filled = set_of(text);
    QCOMPARE(Gathered(filled).inputs, (Numbers{1, 1, 0, 3, 0, 1, 5, 0, 0}));
    VERIFY_CONTAINS(lines_of(filled.warnings), "line 5: warning: rows skipped");
    VERIFY_CONTAINS(lines_of(filled.warnings), "line 3: warning: empty cells filled");
    table().empty_cells = EmptyCells::skip;
    QCOMPARE(Gathered(set_of(text)).targets, Numbers{10});
    table().empty_cells = EmptyCells::refuse;
    VERIFY_CONTAINS(fault_of(text), "line 3: the cell in column \"x\" is empty");
  }

  void scaling_is_fitted_on_the_training_rows_alone() {
    std::string text = "x,y\n";
    for (int row = 0; row < 40; ++row) {
      text += std::to_string(1'000'000'000 + row * row) + ',' + std::to_string(row) + '\n';
    }
    const DataSet set = set_of(text, {0.5, 0.25, 0.25, 0});
    double mean = 0;
    double square = 0;
    for (const double row : set.parts[Part::train]) {
      mean += row * row / 20;
      square += std::pow(row, 4) / 20;
    }
    const Variable& x = set.encoding.inputs.at(0);
    VERIFY_NEAR(x.mean.at(0), 1e9 + mean, 1e-6);
    VERIFY_NEAR(x.fill.value(), 1e9 + mean, 1e-6);
    VERIFY_NEAR(x.deviation.at(0), std::sqrt(square - mean * mean), 1e-9);
    table().standardise = false;
    QVERIFY(set_of(text).encoding.inputs.at(0).mean.empty());
  }

  void a_test_file_takes_the_place_of_the_test_share() {
    table().test_file = folder_.file("t.csv", "Y;X\nb;900\nc;0,5\n").filename();
    const DataSet set = set_of("x,y\n1,a\n3,b\n1,a\n3,b\n", {0.5, 0.5, 0, 0});
    QCOMPARE(set.parts[Part::train].size(), 4U);
    QCOMPARE(set.parts[Part::test], (std::vector<std::uint32_t>{4, 5}));
    QCOMPARE(Gathered(set).inputs, (Numbers{1, 3, 1, 3, 900, 0.5}));
    QCOMPARE(set.encoding.inputs.at(0).mean, Numbers{2});
    QCOMPARE(set.rows->place(5).str(), "t.csv, line 3");
    VERIFY_CONTAINS(lines_of(set.warnings), "without a training row");
  }

  void classes_are_split_in_proportion() {
    std::string text = "x,y\n";
    for (int row = 0; row < 100; ++row) {
      text += std::to_string(row) + (row < 10 ? ",rare\n" : ",usual\n");
    }
    for (const auto& rows : set_of(text, {}).parts) {
      const std::size_t rare = std::ranges::lower_bound(rows, 10U) - rows.begin();
      QCOMPARE(10 * rare, rows.size());
    }
    VERIFY_CONTAINS(testing::error_of([&] { set_of(text, {0.01, 0.9, 0, 0}); }), "has 2 classes");
  }

  void other_files_are_read_in_the_stored_encoding() {
    const DataSet set = set_of("x,c,y\n1,a,no\n3,b,yes\n");
    const auto rows = rows_like(set, "note;C;X\nhi;B;7,5\nho;z;\n", Targets::ignored);
    QCOMPARE(Gathered(*rows, set.encoding).inputs, (Numbers{7.5, 0, 1, 2, 0, 0}));
    VERIFY_CONTAINS(lines_of(rows->warnings()), "has not seen");
    const auto fault = [&](const char* text) {
      return testing::error_of([&] { rows_like(set, text, Targets::needed); });
    };
    VERIFY_CONTAINS(fault("x,c\n1,a\n"), "no column \"y\"");
    VERIFY_CONTAINS(fault("x,c,y\n1,a,YES\n1,a,yse\n"), "line 3: \"yse\" is not among the classes");
  }

  void a_file_is_read_again_only_once_it_has_changed() {
    const DataSet set = set_of("x,y\n1,2\n3,4\n");
    QCOMPARE(load(source_, folder_.path(), all_for_training, 1).rows, set.rows);
    QCOMPARE(Gathered(set_of("x,y\n1,2\n3,50\n")).targets, (Numbers{2, 50}));
  }

  void a_first_look_finds_likely_roles() {
    std::string text = "Id,name,size,kind,notes\n";
    for (int row = 1; row <= 12; ++row) {
      const std::string number = std::to_string(row);
      text.append(number).append(",n").append(number).append(",");
      text.append(row == 12 ? "" : number).append(row % 2 == 0 ? ",a\n" : ",b\n");
    }
    VERIFY_CONTAINS(fault_of(text), "no column \"y\"");
    source_ = guess_source(folder_.path(), "a.csv");
    QCOMPARE(table().targets, Names{"kind"});
    QCOMPARE(table().ignore, (Names{"Id", "name", "notes"}));
    const TablePreview preview = preview_table(folder_ / "a.csv");
    const ColumnPreview& size = preview.columns.at(2);
    QVERIFY(!size.text && size.empty_cells == 1 && size.min == 1 && size.max == 11);
    QVERIFY(preview.columns.at(3).text && preview.columns.at(3).distinct == 2);
    table().ignore = {"notes"};
    VERIFY_CONTAINS(fault_of(text), "\"name\" has too many different texts");
  }
};

ANSATZ_SUITE(TablesTest)

}  // namespace ansatz::data

#include "tables_test.moc"
