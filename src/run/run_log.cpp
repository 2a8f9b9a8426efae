#include "run/run_log.h"

#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/spdlog.h>

namespace ansatz::run {

RunLog::RunLog(const RunFolder& run) {
  std::vector<spdlog::sink_ptr> sinks = spdlog::default_logger()->sinks();
  try {
    sinks.push_back(std::make_shared<spdlog::sinks::basic_file_sink_mt>(run.log().string()));
  } catch (const spdlog::spdlog_ex& error) {
    throw core::Error(core::Text::plain(error.what()));
  }
  sinks.back()->set_pattern("%Y-%m-%d %T %l: %v");
  logger_ = std::make_shared<spdlog::logger>("run", sinks.begin(), sinks.end());
  logger_->flush_on(spdlog::level::info);
  file_logger_ = std::make_shared<spdlog::logger>("details", sinks.back());
}

void RunLog::detail(const std::string& line) const {
  file_logger_->log(spdlog::level::info, spdlog::string_view_t(line));
}

void RunLog::info(const core::Text& line) const {
  logger_->log(spdlog::level::info, spdlog::string_view_t(line.str()));
}

void RunLog::warning(const core::Text& line) const {
  logger_->log(spdlog::level::warn, spdlog::string_view_t(line.str()));
}

void RunLog::error(const core::Text& line) const {
  logger_->log(spdlog::level::err, spdlog::string_view_t(line.str()));
}

}  // namespace ansatz::run
