#include "cli/console.h"

#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/diagnostic.h"
#include "platform/process.h"

namespace ansatz::cli {
namespace {

constexpr double seconds_between_frames = 0.1;
constexpr double seconds_between_plain_lines = 5;

class ConsoleSink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  explicit ConsoleSink(Console& console) : console_(console) {}

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    const std::string level =
        message.level >= spdlog::level::warn
            ? fmt::format("{}: ", spdlog::level::to_string_view(message.level))
            : "";
    console_.log(fmt::format("{}{}\n", level, message.payload));
  }
  void flush_() override {}

  Console& console_;
};

// A run goes on even if nobody reads its messages any more.
void write_stderr(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stderr);
}

}  // namespace

void print_result(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw core::Error(
        core::tr("cannot write the output: %1").with(std::generic_category().message(errno)));
  }
}

void print_message(std::string_view text) {
  write_stderr(printable(text) + (text.ends_with('\n') ? "" : "\n"));
}

Console::Console(train::BarOptions options, train::Legend legend, std::size_t stages)
    : progress_(options, std::move(legend)),
      stages_(stages),
      terminal_(platform::terminal().takes_escape_codes),
      next_draw_(train::Progress::steady_seconds() +
                 (terminal_ ? 0 : seconds_between_plain_lines)) {
  spdlog::default_logger()->sinks() = {std::make_shared<ConsoleSink>(*this)};
}

Console::~Console() {
  spdlog::default_logger()->sinks().clear();
  progress_.finish();
  finished_ = true;
  draw("");
}

template <class Event>
void Console::pass_on(void (train::Progress::*handle)(const Event&), const Event& event) {
  const std::lock_guard lock(mutex_);
  (progress_.*handle)(event);
  const double now = train::Progress::steady_seconds();
  if (now < next_draw_) {
    return;
  }
  next_draw_ = now + (terminal_ ? seconds_between_frames : seconds_between_plain_lines);
  draw("");
  if (const train::ProgressState state = progress_.state(); !terminal_ && !state.bars.empty()) {
    print_message((state.run ? run_line(*state.run, stages_, 0) + "  " : "") +
                  bar_line(state.bars.front(), 0));
  }
}

void Console::on_position(const train::Position& position) {
  pass_on(&train::Progress::on_position, position);
}

void Console::on_pass_start(const train::Pass& pass) {
  pass_on(&train::Progress::on_pass_start, pass);
}

void Console::on_batch(const train::Pass& pass) {
  pass_on(&train::Progress::on_batch, pass);
}

void Console::on_pass_end(const train::Pass& pass) {
  pass_on(&train::Progress::on_pass_end, pass);
}

void Console::on_record(const train::Record& record) {
  pass_on(&train::Progress::on_record, record);
}

void Console::on_snapshot(const train::Snapshot& snapshot) {
  pass_on(&train::Progress::on_snapshot, snapshot);
}

void Console::log(std::string_view lines) {
  const std::lock_guard lock(mutex_);
  draw(lines);
}

std::string Console::kept_lines(int columns) {
  std::string lines;
  for (const train::Bar& bar : progress_.take_kept()) {
    lines += (terminal_ ? core::join(bar_lines(bar, columns), "\n") : bar_line(bar, 0)) + "\n";
  }
  return lines;
}

void Console::draw(std::string_view log_lines) {
  if (!terminal_) {
    write_stderr(printable(kept_lines(0).append(log_lines)));
    return;
  }
  const platform::Terminal size = platform::terminal();
  const train::ProgressState state = progress_.state();
  std::vector<std::string> bars;
  if (state.run && !finished_) {
    bars.push_back(run_line(*state.run, stages_, size.columns));
  }
  for (const train::Bar& bar : state.bars) {
    if (bar.pass.phase == train::Phase::training || bar.state != train::Bar::State::finished) {
      std::ranges::move(bar_lines(bar, size.columns), std::back_inserter(bars));
    }
  }
  write_stderr(
      screen_.update(kept_lines(size.columns).append(log_lines), bars, size.columns, size.rows));
}

}  // namespace ansatz::cli
