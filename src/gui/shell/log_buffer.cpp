#include "gui/shell/log_buffer.h"

#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <deque>
#include <mutex>

namespace ansatz::gui {
namespace {

// spdlog has one more level at each end: trace and critical.
constexpr int first_spdlog_level = spdlog::level::debug;

class WindowLogSink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  std::vector<LogEntry> after(std::uint64_t number) {
    const std::lock_guard lock(mutex_);
    return {std::ranges::upper_bound(entries_, number, {}, &LogEntry::number), entries_.end()};
  }

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    const int level =
        std::clamp(message.level - first_spdlog_level, 0, static_cast<int>(LogLevel::error));
    entries_.push_back({.number = ++count_,
                        .time = QTime::currentTime(),
                        .level = static_cast<LogLevel>(level),
                        .text = QString::fromUtf8(message.payload.data(),
                                                  static_cast<qsizetype>(message.payload.size()))});
    if (std::ssize(entries_) > most_log_entries) {
      entries_.pop_front();
    }
  }

  void flush_() override {}

  std::deque<LogEntry> entries_;
  std::uint64_t count_ = 0;
};

const std::shared_ptr<WindowLogSink>& window_log_sink() {
  static const auto sink = std::make_shared<WindowLogSink>();
  return sink;
}

}  // namespace

void capture_log() {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>("ansatz", window_log_sink()));
  spdlog::set_level(spdlog::level::debug);
}

std::vector<LogEntry> log_entries_after(std::uint64_t number) {
  return window_log_sink()->after(number);
}

void write_log(LogLevel level, const QString& text) {
  spdlog::log(static_cast<spdlog::level::level_enum>(static_cast<int>(level) + first_spdlog_level),
              spdlog::string_view_t(text.toStdString()));
}

}  // namespace ansatz::gui
