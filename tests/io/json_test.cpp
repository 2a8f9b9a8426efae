#include "io/json.h"

#include <bit>

#include "core/random.h"
#include "support/suite.h"

namespace ansatz::io {

class JsonTest : public QObject {
  Q_OBJECT

  static std::string fault_of(const std::string& text) {
    return testing::error_of([&] { parse_json(text, "a.json"); });
  }

 private slots:
  void only_short_flat_values_take_one_line() {
    const std::string text =
        "{\n"
        "  \"z\": [[0, 0.5], [1e-08, 2]],\n"
        "  \"shape\": {\"name\": \"a\\\"\\n\", \"min\": [-1], \"open\": true, \"none\": null},\n"
        "  \"list\": [\n    {\"a\": 1},\n    {}\n  ],\n"
        "  \"long\": [\n    \"" +
        std::string(90, 'x') +
        "\"\n  ]\n"
        "}\n";
    QCOMPARE(json_text(parse_json(text, "")), text);
  }

  void numbers_round_trip() {
    const core::Random random(1);
    for (int i = 0; i < 2000; ++i) {
      const auto number = std::bit_cast<double>(random.bits(i));
      const core::Value expected = std::isfinite(number) ? core::Value(number) : core::Value();
      QVERIFY(parse_json(json_text(number), "") == expected);
    }
    QCOMPARE(json_text(NAN), "null\n");
  }

  void a_byte_order_mark_and_windows_lines_are_read() {
    QCOMPARE(parse_json("\xEF\xBB\xBF{\r\n\"a\": 2\r\n}\r\n", "").at("a").as<double>(), 2.0);
  }

  void faults_name_line_and_column() {
    VERIFY_CONTAINS(fault_of("{\n \"ν\": 1,}"), "a.json, line 2, column 9: this is not valid JSON");
    VERIFY_CONTAINS(fault_of(""), "line 1, column 1");
    VERIFY_CONTAINS(fault_of("[1e999]"), "too large");
    VERIFY_CONTAINS(fault_of("{\"a\": 1,\n\"a\": 2}"), "line 2, column 3: the key \"a\" is given");
  }

  void nesting_is_limited() {
    QCOMPARE(fault_of(std::string(max_json_depth, '[') + std::string(max_json_depth, ']')), "");
    VERIFY_CONTAINS(fault_of(std::string(1000000, '[')), "column 65: lists and objects are nested");
  }
};

ANSATZ_SUITE(JsonTest)

}  // namespace ansatz::io

#include "json_test.moc"
