#include "run/run_log.h"

#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/spdlog.h>

namespace ansatz::run {

namespace {

core::Text::Translator& log_translator() {
  static core::Text::Translator translator;
  return translator;
}

void show_log_line(spdlog::level::level_enum level, const core::Text& line) {
  spdlog::default_logger()->log(level, spdlog::string_view_t(line.str(log_translator())));
}

void keep_log_line(spdlog::logger& file, spdlog::level::level_enum level, const core::Text& line) {
  show_log_line(level, line);
  file.log(level, spdlog::string_view_t(line.str()));
  file.flush();
}

}  // namespace

void translate_log(core::Text::Translator translator) {
  log_translator() = std::move(translator);
}

void log_line(const core::Text& line, bool warning) {
  show_log_line(warning ? spdlog::level::warn : spdlog::level::info, line);
}

RunLog::RunLog(const RunFolder& run) {
  try {
    file_logger_ = std::make_shared<spdlog::logger>(
        "run", std::make_shared<spdlog::sinks::basic_file_sink_mt>(run.log().string()));
  } catch (const spdlog::spdlog_ex& error) {
    throw core::Error(core::Text::plain(error.what()));
  }
  file_logger_->set_pattern("%Y-%m-%d %T %l: %v");
}

void RunLog::detail(const std::string& line) const {
  file_logger_->log(spdlog::level::info, spdlog::string_view_t(line));
}

void RunLog::info(const core::Text& line) const {
  keep_log_line(*file_logger_, spdlog::level::info, line);
}

void RunLog::warning(const core::Text& line) const {
  keep_log_line(*file_logger_, spdlog::level::warn, line);
}

void RunLog::error(const core::Text& line) const {
  keep_log_line(*file_logger_, spdlog::level::err, line);
}

}  // namespace ansatz::run
