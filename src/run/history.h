// history.csv: one row for each logged step and each validation.
#pragma once

#include <fstream>
#include <functional>

#include "run/folder.h"

namespace ansatz::run {

// Calls `visit` for each row from byte `from` on, and returns the byte after the last. A last line
// that is cut short is left for the next call.
std::uintmax_t read_history(const RunFolder& run,
                            const std::function<void(const train::Record&)>& visit,
                            std::uintmax_t from = 0);
train::Legend read_legend(const RunFolder& run);

class HistoryWriter {
 public:
  // Keeps the first `bytes` of the file, which is what the checkpoint knew of; 0 starts anew.
  HistoryWriter(const RunFolder& run, const train::Legend& legend, std::uintmax_t bytes);

  void append(const train::Record& record);

  // The file's size. Throws Error if a write has failed.
  std::uintmax_t flush();

 private:
  std::filesystem::path path_;
  std::ofstream file_;
};

}  // namespace ansatz::run
