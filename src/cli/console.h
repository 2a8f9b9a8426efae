// The program's two streams. Bars and the log share stderr: on a terminal the bars stay below the
// log, and in a pipe or file they are plain lines, a few seconds apart.
#pragma once

#include <mutex>
#include <string_view>

#include "cli/screen.h"

namespace ansatz::cli {

// To stdout, as it is. Throws Error if the write fails.
void print_result(std::string_view text);

// Whole lines, to stderr.
void print_message(std::string_view text);

// While it lives, spdlog's default logger prints through it.
class Console final : public train::Observer {
 public:
  Console(train::BarOptions options, train::Legend legend, std::size_t stages);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() override;

  void on_position(const train::Position& position) override;
  void on_pass_start(const train::Pass& pass) override;
  void on_batch(const train::Pass& pass) override;
  void on_pass_end(const train::Pass& pass) override;
  void on_record(const train::Record& record) override;
  void on_snapshot(const train::Snapshot& snapshot) override;

  // Prints whole lines above the bars. Any thread may call it.
  void log(std::string_view lines);

 private:
  template <class Event>
  void pass_on(void (train::Progress::*handle)(const Event&), const Event& event);
  [[nodiscard]] std::string kept_lines(int columns);
  void draw(std::string_view log_lines);

  std::mutex mutex_;
  train::Progress progress_;
  std::size_t stages_;
  bool terminal_;
  bool finished_ = false;
  double next_draw_;
  Screen screen_;
};

}  // namespace ansatz::cli
