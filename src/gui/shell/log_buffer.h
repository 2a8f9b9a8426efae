// The latest lines of spdlog's default logger: written by any thread, read by the window.
#pragma once

#include <QString>
#include <QTime>

#include <cstdint>
#include <vector>

namespace ansatz::gui {

enum class LogLevel { debug, info, warning, error };

struct LogEntry {
  std::uint64_t number = 0;  // from 1
  QTime time;
  LogLevel level = LogLevel::info;
  QString text;
};

constexpr int most_log_entries = 2000;

// From now on the default logger writes here, at every level.
void capture_log();

std::vector<LogEntry> log_entries_after(std::uint64_t number);

void write_log(LogLevel level, const QString& text);

}  // namespace ansatz::gui
