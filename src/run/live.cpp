#include "run/live.h"

#include <cmath>
#include <thread>

#include "io/folder_lock.h"
#include "multilabel/weights_file.h"
#include "run/checkpoint.h"
#include "run/history.h"

namespace ansatz::run {
namespace {

void sync_position(core::Archive archive, train::Position& position) {
  double fraction = position.fraction.value_or(NAN);
  archive.sync("step", position.step);
  archive.sync("epoch", position.epoch);
  archive.sync("stage", position.stage);
  archive.sync("seconds", position.seconds);
  archive.sync("loss", position.loss);
  archive.sync("fraction", fraction);
  position.fraction = std::isnan(fraction) ? std::nullopt : std::optional(fraction);
}

void pass_on_weights(const RunFolder& run, const Job& job, train::Observer& observer) {
  try {
    core::Arrays arrays = read_checkpoint(run.live());
    train::Position position;
    sync_position({arrays, core::Archive::Direction::restore}, position);
    observer.on_position(position);
    observer.on_snapshot(snapshot_in(arrays, job));
  } catch (const core::InputError&) {
    // The trainer has just ended, and taken the file away.
    return;
  }
}

// `known` is by label.
void pass_on_labels(const RunFolder& run, std::vector<bool>& known, const LabelListener& listener) {
  const multilabel::WeightsFile stored(run.weights(), multilabel::WeightsFile::Damage::stop_there);
  known.resize(stored.shape().labels);
  std::vector<multilabel::LabelReport> fresh;
  for (const multilabel::LabelReport& report : stored.reports()) {
    if (!known[report.label]) {
      known[report.label] = true;
      fresh.push_back(report);
    }
  }
  listener(fresh);
}

}  // namespace

bool is_live(const RunFolder& run) {
  return io::is_locked(run.path);
}

LiveWriter::~LiveWriter() {
  std::error_code absent;
  std::filesystem::remove(run_.live(), absent);
}

void LiveWriter::write(const train::Position& position, const train::Snapshot& snapshot) {
  const Clock::time_point begun = Clock::now();
  core::Arrays arrays = arrays_of(snapshot);
  train::Position stored = position;
  sync_position({arrays, core::Archive::Direction::save}, stored);
  write_checkpoint(run_.live(), std::move(arrays));
  next_ = begun + std::max<Clock::duration>(interval, 100 * (Clock::now() - begun));
}

void follow_run(const RunFolder& run, const Job& job, std::uintmax_t history_bytes,
                train::Observer& observer, const LabelListener& on_labels,
                const train::Control& control) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  std::filesystem::file_time_type seen;
  std::vector<bool> known;
  Clock::time_point next = Clock::now();
  for (; !control.stopped() && is_live(run); std::this_thread::sleep_for(20ms)) {
    const Clock::time_point begun = Clock::now();
    if (begun < next) {
      continue;
    }
    std::error_code absent;
    const auto written = last_write_time(job.label_encoding ? run.weights() : run.live(), absent);
    const bool changed = !absent && std::exchange(seen, written) != written;
    if (!job.label_encoding) {
      history_bytes = read_history(
          run, [&](const train::Record& record) { observer.on_record(record); }, history_bytes);
    }
    if (changed && job.label_encoding) {
      pass_on_labels(run, known, on_labels);
    } else if (changed) {
      pass_on_weights(run, job, observer);
    }
    next = begun + std::max<Clock::duration>(200ms, 20 * (Clock::now() - begun));
  }
}

}  // namespace ansatz::run
