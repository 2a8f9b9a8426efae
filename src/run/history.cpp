#include "run/history.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "io/delimited.h"
#include "io/table.h"

namespace ansatz::run {
namespace {

// The columns between the phase and the conditions.
constexpr std::size_t fixed_numbers = 5;

std::string header_line(const train::Legend& legend) {
  std::string line = "phase,step,epoch,stage,seconds,loss";
  const auto add = [&](const std::string& prefix, const std::vector<std::string>& names) {
    for (std::string name : names) {
      std::ranges::replace_if(
          name, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
      line += "," + io::csv_cell(prefix + name);
    }
  };
  add("loss/", legend.conditions);
  add("unknown/", legend.unknowns);
  add("metric/", legend.metrics);
  return line + "\n";
}

train::Legend legend_in(const std::string& first_line) {
  io::TextRow header;
  io::RowReader reader(first_line, ',');
  reader.next(header);
  const auto names = [&](std::string_view prefix) {
    std::vector<std::string> found;
    for (const std::string_view cell : header.cells) {
      if (cell.starts_with(prefix)) {
        found.emplace_back(cell.substr(prefix.size()));
      }
    }
    return found;
  };
  return {names("loss/"), names("unknown/"), names("metric/")};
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

train::Legend read_legend(const RunFolder& run) {
  std::ifstream file(run.history());
  std::string first_line;
  std::getline(file, first_line);
  return legend_in(first_line);
}

std::uintmax_t read_history(const RunFolder& run,
                            const std::function<void(const train::Record&)>& visit,
                            std::uintmax_t from) {
  std::ifstream file(run.history());
  std::string first_line;
  if (!std::getline(file, first_line) || file.eof()) {
    return from;
  }
  const train::Legend legend = legend_in(first_line);
  const std::ptrdiff_t conditions = std::ssize(legend.conditions);
  const std::ptrdiff_t unknown_count = std::ssize(legend.unknowns);
  const std::ptrdiff_t named = conditions + unknown_count + std::ssize(legend.metrics);
  from = std::max<std::uintmax_t>(from, first_line.size() + 1);
  file.seekg(static_cast<std::streamoff>(from));

  std::vector<double> numbers;
  train::Record record;
  for (std::string line; std::getline(file, line) && !file.eof();) {
    from += line.size() + 1;
    read_numbers(line, numbers);
    if (numbers.size() != fixed_numbers + named) {
      continue;
    }
    record.validation = line.starts_with("validation");
    record.step = static_cast<std::int64_t>(numbers[0]);
    record.epoch = static_cast<std::int64_t>(numbers[1]);
    record.stage = static_cast<int>(numbers[2]) - 1;
    record.seconds = numbers[3];
    record.loss = numbers[4];
    const auto first = numbers.begin() + fixed_numbers;
    const auto unknowns = first + conditions;
    record.conditions.assign(first, unknowns);
    record.unknowns.assign(unknowns, unknowns + unknown_count);
    record.metrics.assign(unknowns + unknown_count, numbers.end());
    visit(record);
  }
  return from;
}

HistoryWriter::HistoryWriter(const RunFolder& run, const train::Legend& legend,
                             std::uintmax_t bytes)
    : path_(run.history()) {
  std::error_code missing;
  const std::uintmax_t size = std::filesystem::file_size(path_, missing);
  const std::uintmax_t kept = missing ? 0 : std::min(bytes, size);
  std::filesystem::resize_file(path_, kept, missing);
  file_.open(path_, std::ios::app);
  if (kept == 0) {
    file_ << header_line(legend);
  }
}

void HistoryWriter::append(const train::Record& record) {
  fmt::memory_buffer line;
  fmt::format_to(fmt::appender(line), "{},{},{},{},{:.6f},{}",
                 record.validation ? "validation" : "train", record.step, record.epoch,
                 record.stage + 1, record.seconds, record.loss);
  for (const std::vector<double>* values :
       {&record.conditions, &record.unknowns, &record.metrics}) {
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
