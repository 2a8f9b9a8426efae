// Samples in memory, read from a source. Each function throws InputError: below "problem" for a
// setting, and labelled with the file and the line for a fault in one.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "data/encoding.h"
#include "data/source.h"
#include "data/split.h"

namespace ansatz::data {

// Immutable, so any thread may read it.
class Rows {
 public:
  virtual ~Rows() = default;
  [[nodiscard]] virtual std::size_t size() const = 0;

  // Writes one encoded row after another. Either span may be empty, and is then left out.
  virtual void gather(std::span<const std::uint32_t> rows, std::span<double> inputs,
                      std::span<double> targets) const = 0;

  // Where a person finds it: "houses.csv, line 7", "cats/3.png".
  [[nodiscard]] virtual core::Text place(std::size_t row) const = 0;

  // From load_like(): skipped rows, filled cells and unseen categories.
  [[nodiscard]] virtual core::Diagnostics warnings() const { return {}; }
};

struct DataSet {
  Encoding encoding;
  std::shared_ptr<const Rows> rows;  // those of a test file come last
  ByPart<std::vector<std::uint32_t>> parts;
  core::Diagnostics warnings;  // skipped rows, filled cells, constant columns
};

// Reads and splits the samples, and fits the encoding. With a test file, the test share of the
// other goes to training. The latest files stay in memory while they are unchanged, so a second
// call is quick.
DataSet load(const Source& source, const std::filesystem::path& folder, const Split& split,
             std::int64_t seed);

// Ignored targets need not be in the files, and are gathered as zeros.
enum class Targets { needed, ignored };

// Other samples of the source's kind in a given encoding: a table, a folder of images or one image,
// an npz file with an array for each variable, or else an array file for each variable in order.
std::shared_ptr<const Rows> load_like(const Source& source, const Encoding& encoding,
                                      std::span<const std::filesystem::path> paths,
                                      Targets targets);

}  // namespace ansatz::data
