// A run folder: the project's snapshot, checkpoints, history, log and summary.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/schema.h"
#include "data/split.h"
#include "train/observer.h"

namespace ansatz::run {

// A run whose process died, or is still at work, is `running`.
enum class Status { finished, time_limit, stopped, failed, running };
std::vector<core::Choice> choices_of(Status);

struct Summary {
  Status status = Status::running;
  core::Text reason;  // why it ended
  std::int64_t steps = 0;
  std::int64_t epochs = 0;
  double seconds = 0;
  data::ByPart<std::size_t> rows{};
  core::Named<double> unknowns;
  // "train_loss", "validation_loss", "test_loss", "test_loss/CONDITION", "relative_l2_error", ...
  core::Named<double> metrics;
  // By the residuals on unseen points. Unset and empty until they are measured.
  std::optional<bool> trusted;
  core::Text verdict;
};

// At most `most` of these names of metrics, those that say most about a run first.
std::vector<std::string> telling_metrics(std::span<const std::string> names, std::size_t most);

struct RunFolder {
  std::filesystem::path path;

  [[nodiscard]] std::filesystem::path project() const { return path / "project.ansatz"; }
  [[nodiscard]] std::filesystem::path draft() const { return path / "draft.ansatz"; }
  [[nodiscard]] std::filesystem::path data() const { return path / "data"; }
  [[nodiscard]] std::filesystem::path notes() const { return path / "notes.json"; }
  [[nodiscard]] std::filesystem::path live() const { return path / "live.safetensors"; }
  [[nodiscard]] std::filesystem::path report() const { return path / "report.html"; }
  [[nodiscard]] std::filesystem::path encoding() const { return path / "encoding.json"; }
  [[nodiscard]] std::filesystem::path last() const { return path / "last.safetensors"; }
  [[nodiscard]] std::filesystem::path previous() const { return path / "previous.safetensors"; }
  [[nodiscard]] std::filesystem::path best() const { return path / "best.safetensors"; }
  [[nodiscard]] std::filesystem::path history() const { return path / "history.csv"; }
  [[nodiscard]] std::filesystem::path log() const { return path / "log.txt"; }
  [[nodiscard]] std::filesystem::path summary() const { return path / "summary.json"; }
  [[nodiscard]] std::filesystem::path predictions() const { return path / "predictions.csv"; }

  // A multi-label run has these in place of the encoding, the checkpoints and the predictions.
  [[nodiscard]] std::filesystem::path label_encoding() const {
    return path / "encoding.safetensors";
  }
  [[nodiscard]] std::filesystem::path weights() const { return path / "labels.weights"; }
  [[nodiscard]] std::filesystem::path label_predictions() const { return path / "predictions.txt"; }
};

// Whether some run would be harmed if the file were replaced.
bool belongs_to_a_run(const std::filesystem::path& file);

// Throws InputError.
Summary read_summary(const RunFolder& run);
void write_summary(const RunFolder& run, const Summary& summary);

// What the user says of a run. Training leaves it alone.
struct Notes {
  std::string name;
  std::string note;

  bool operator==(const Notes&) const = default;
};

// Empty if there are none. Throws InputError.
Notes read_notes(const RunFolder& run);
void write_notes(const RunFolder& run, const Notes& notes);

// The folders in `parent` that hold `file`, in the order of their numbers.
std::vector<std::filesystem::path> folders_with(const std::filesystem::path& parent,
                                                const std::filesystem::path& file);
// PREFIX001, PREFIX002, ... in `parent`: the one after the highest that is there.
std::filesystem::path next_numbered(const std::filesystem::path& parent, std::string_view prefix);

// NAME.runs beside NAME.ansatz.
std::filesystem::path runs_folder(const std::filesystem::path& project_file);

// The project's runs, oldest first.
std::vector<RunFolder> list_runs(const std::filesystem::path& project_file);

// The next free one: NAME.runs/001, 002, ... It is not created.
RunFolder next_run(const std::filesystem::path& project_file);

}  // namespace ansatz::run
