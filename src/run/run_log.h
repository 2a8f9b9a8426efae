// The log of one run: it goes to the sinks of spdlog's default logger, and to the run's folder.
#pragma once

#include <memory>

#include "run/folder.h"

namespace spdlog {
class logger;
}

namespace ansatz::run {

// How lines are put for the default logger's sinks from now on. A run's own file stays English.
void translate_log(core::Text::Translator translator);
// To those sinks alone.
void log_line(const core::Text& line, bool warning = false);

class RunLog {
 public:
  // Appends. Throws Error.
  explicit RunLog(const RunFolder& run);

  // For the file alone.
  void detail(const std::string& line) const;
  void info(const core::Text& line) const;
  void warning(const core::Text& line) const;
  void error(const core::Text& line) const;

 private:
  std::shared_ptr<spdlog::logger> file_logger_;
};

}  // namespace ansatz::run
