#include "gui/training/mailbox.h"

#include <utility>

namespace ansatz::gui {

Mailbox::Mailbox(std::shared_ptr<const run::Job> job, const train::BarOptions& bars)
    : job_(std::move(job)), progress_(bars, run::legend_of(*job_)) {}

void Mailbox::on_position(const train::Position& position) {
  const std::scoped_lock lock(mutex_);
  progress_.on_position(position);
  position_ = position;
}

void Mailbox::on_pass_start(const train::Pass& pass) {
  const std::scoped_lock lock(mutex_);
  progress_.on_pass_start(pass);
}

void Mailbox::on_batch(const train::Pass& pass) {
  const std::scoped_lock lock(mutex_);
  progress_.on_batch(pass);
}

void Mailbox::on_pass_end(const train::Pass& pass) {
  const std::scoped_lock lock(mutex_);
  progress_.on_pass_end(pass);
}

void Mailbox::on_record(const train::Record& record) {
  const std::scoped_lock lock(mutex_);
  progress_.on_record(record);
  if (records_.size() < max_records) {
    records_.push_back(record);
  } else {
    overflowed_ = true;
  }
}

void Mailbox::on_snapshot(const train::Snapshot& snapshot) {
  auto solution = std::make_shared<const run::Solution>(run::Solution{job_, snapshot});
  const std::scoped_lock lock(mutex_);
  progress_.on_snapshot(snapshot);
  solution_.swap(solution);
}

void Mailbox::on_labels(std::span<const multilabel::LabelReport> reports) {
  const std::scoped_lock lock(mutex_);
  labels_.insert(labels_.end(), reports.begin(), reports.end());
}

void Mailbox::set_paused(bool paused) {
  const std::scoped_lock lock(mutex_);
  progress_.set_paused(paused);
}

void Mailbox::finish() {
  const std::scoped_lock lock(mutex_);
  progress_.finish();
}

Mailbox::Delivery Mailbox::take() {
  const std::scoped_lock lock(mutex_);
  return {.records = std::exchange(records_, {}),
          .solution = std::exchange(solution_, nullptr),
          .progress = progress_.state(),
          .kept = progress_.take_kept(),
          .labels = std::exchange(labels_, {})};
}

train::Position Mailbox::position() const {
  const std::scoped_lock lock(mutex_);
  return position_;
}

bool Mailbox::overflowed() const {
  const std::scoped_lock lock(mutex_);
  return overflowed_;
}

}  // namespace ansatz::gui
