#include "run/history.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "io/table.h"
#include "project/project.h"

namespace ansatz::run {
namespace {

// The columns between the phase and the conditions.
constexpr std::size_t fixed_numbers = 5;

std::string header_line(const problem::Equations& equations) {
  std::string line = "phase,step,epoch,stage,seconds,loss";
  for (const problem::Condition& condition : equations.conditions) {
    std::string name = "loss:" + condition.name;
    std::ranges::replace(name, '\n', ' ');
    line += "," + io::csv_cell(name);
  }
  for (const problem::Unknown& unknown : equations.unknowns) {
    line += "," + io::csv_cell("unknown:" + unknown.name);
  }
  return line + "\n";
}

// The numbers after the first cell, as far as they can be read.
void read_numbers(const std::string& line, std::vector<double>& numbers) {
  numbers.clear();
  const char* end = line.data() + line.size();
  for (const char* next = std::find(line.data(), end, ','); next != end && *next == ',';) {
    double number = 0;
    const auto [after, error] = std::from_chars(next + 1, end, number);
    if (error != std::errc()) {
      return;
    }
    numbers.push_back(number);
    next = after;
  }
}

}  // namespace

void read_history(const RunFolder& run, const std::function<void(const train::Record&)>& visit) {
  const problem::Equations equations = project::load_project(run.project()).equations();
  const std::size_t conditions = equations.conditions.size();
  std::ifstream file(run.history());
  std::vector<double> numbers;
  train::Record record;
  for (std::string line; std::getline(file, line) && !file.eof();) {
    read_numbers(line, numbers);
    if (numbers.size() != fixed_numbers + conditions + equations.unknowns.size()) {
      continue;
    }
    record.validation = line.starts_with("validation");
    record.step = static_cast<std::int64_t>(numbers[0]);
    record.epoch = static_cast<std::int64_t>(numbers[1]);
    record.stage = static_cast<int>(numbers[2]) - 1;
    record.seconds = numbers[3];
    record.loss = numbers[4];
    const auto first = numbers.begin() + fixed_numbers;
    const auto unknowns = first + static_cast<std::ptrdiff_t>(conditions);
    record.conditions.assign(first, unknowns);
    record.unknowns.assign(unknowns, numbers.end());
    visit(record);
  }
}

HistoryWriter::HistoryWriter(const RunFolder& run, const problem::Equations& equations,
                             std::uintmax_t bytes)
    : path_(run.history()) {
  std::error_code missing;
  const std::uintmax_t size = std::filesystem::file_size(path_, missing);
  const std::uintmax_t kept = missing ? 0 : std::min(bytes, size);
  std::filesystem::resize_file(path_, kept, missing);
  file_.open(path_, std::ios::app);
  if (kept == 0) {
    file_ << header_line(equations);
  }
}

void HistoryWriter::append(const train::Record& record) {
  fmt::memory_buffer line;
  fmt::format_to(fmt::appender(line), "{},{},{},{},{:.6f},{}",
                 record.validation ? "validation" : "train", record.step, record.epoch,
                 record.stage + 1, record.seconds, record.loss);
  for (const std::vector<double>* values : {&record.conditions, &record.unknowns}) {
    for (const double value : *values) {
      fmt::format_to(fmt::appender(line), ",{}", value);
    }
  }
  line.push_back('\n');
  file_.write(line.data(), static_cast<std::streamsize>(line.size()));
}

std::uintmax_t HistoryWriter::flush() {
  if (!file_.flush()) {
    throw core::Error({.label = core::Text::plain(path_.string())},
                      core::tr("it cannot be written: %1").with(std::strerror(errno)));
  }
  return std::filesystem::file_size(path_);
}

}  // namespace ansatz::run
