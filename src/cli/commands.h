// The commands of ansatz-cli. Results go to stdout; bars, the log and faults go to stderr.
// Each throws InputError for bad input, and Error if the work fails.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/parallel.h"
#include "core/team.h"

namespace ansatz::cli {

struct Arguments {
  std::string project;
  std::string run;
  std::vector<std::string> parts;  // runs to merge or to pack
  std::string from;                // a run whose weights start the training
  std::string domain;
  std::optional<std::string> input;
  std::vector<std::string> samples;  // files to test on
  std::string output;
  std::string format;
  std::vector<std::string> settings;
  std::vector<std::string> formulas;    // FIELD=FORMULA
  std::vector<std::string> unknowns;    // NAME=VALUE
  std::vector<std::string> variations;  // KEY=VALUES
  std::int64_t draws = 0;
  std::int64_t seeds = 1;
  bool exact = false;
  bool dot = false;
  std::optional<double> seconds;
  std::optional<std::int64_t> seed;
  std::optional<std::size_t> top;
  int threads = core::available_threads();
  bool resume = false;
  core::Team* team = &core::Team::alone();
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
};

// Whether a signal has asked the training to stop.
bool stop_asked();

void check_command(const Arguments& arguments);
void train_command(const Arguments& arguments);
void sweep_command(const Arguments& arguments);
void test_command(const Arguments& arguments);
void validate_command(const Arguments& arguments);
void predict_command(const Arguments& arguments);
void sample_command(const Arguments& arguments);
void export_command(const Arguments& arguments);
void merge_command(const Arguments& arguments);
void import_command(const Arguments& arguments);
void pack_command(const Arguments& arguments);
void unpack_command(const Arguments& arguments);
void schema_command(const Arguments& arguments);

}  // namespace ansatz::cli
