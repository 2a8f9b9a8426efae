#include "cli/screen.h"

#include "support/suite.h"

namespace ansatz::cli {

class ScreenTest : public QObject {
  Q_OBJECT

 private slots:
  void a_bar_takes_the_room_that_is_left() {
    const train::Bar bar{
        .pass = {.done = 25, .total = 100, .epoch = 3}, .elapsed = 3, .rate = 10, .remaining = 7};
    QCOMPARE(bar_line(bar, 59), "Epoch 3:  25%|██▌       |  25/100 [00:03<00:07, 10.00it/s]");
    QCOMPARE(bar_line(bar, 50), "Epoch 3:  25%  25/100 [00:03<00:07, 10.00it/s]");
  }

  void metrics_move_down_whole_on_a_narrow_terminal() {
    const train::Bar bar{
        .pass = {.done = 1, .total = 2},
        .metrics = {
            {"loss", 1}, {"val_loss", 2}, {"diffusivity", 3, train::Metric::Kind::unknown}}};
    QCOMPARE(bar_lines(bar, 200).size(), 1U);
    const std::vector<std::string> lines = bar_lines(bar, 60);
    QCOMPARE(lines.size(), 3U);
    VERIFY_CONTAINS(lines[0], "█");
    QCOMPARE(lines[1], "  loss=1.000e+00  val_loss=2.000e+00");
    QCOMPARE(lines[2], "  diffusivity=+3.00000e+00");
  }

  void an_unknown_total_has_no_bar() {
    QCOMPARE(bar_line({.pass = {.done = 7, .epoch = 1}}, 200),
             "Epoch 1: 7/? [00:00<--:--,     ?it/s]");
  }

  void a_log_line_goes_above_the_bars() {
    const std::string bars = "\x1b[?7lone\x1b[?7h\n\x1b[?7ltwo\x1b[?7h\n";
    Screen screen;
    QCOMPARE(screen.update("", {"one", "two"}, 80, 24), bars);
    QCOMPARE(screen.update("news\n", {"one", "two"}, 80, 24), "\r\x1b[2A\x1b[Jnews\n" + bars);
    QCOMPARE(screen.update("", {}, 80, 24), "\r\x1b[2A\x1b[J");
    QCOMPARE(screen.update("last\n", {}, 80, 24), "last\n");
  }

  void bars_are_cut_to_the_terminal() {
    Screen screen;
    QCOMPARE(screen.update("", {"██████", "two"}, 4, 2), "\x1b[?7l███\x1b[?7h\n");
    QCOMPARE(screen.update("", {}, 4, 2), "\r\x1b[1A\x1b[J");
  }

  void a_name_cannot_command_the_terminal() { QCOMPARE(printable("ν\x1b[2J\r\n"), "ν?[2J?\n"); }
};

ANSATZ_SUITE(ScreenTest)

}  // namespace ansatz::cli

#include "screen_test.moc"
