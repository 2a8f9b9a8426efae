#include "train/progress.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace ansatz::train {

std::optional<double> Bar::fraction() const {
  if (!pass.total) {
    return std::nullopt;
  }
  return pass.done >= *pass.total ? 1.0 : static_cast<double>(pass.done) / *pass.total;
}

double Progress::steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Progress::Progress(BarOptions options, Legend legend, Clock clock)
    : options_(options), legend_(std::move(legend)), clock_(std::move(clock)) {}

void Progress::on_position(const Position& position) {
  // Stages differ in speed by orders of magnitude, so the pace of one says nothing of the next.
  if (!position_ || position.stage != position_->stage || !anchor_.fraction) {
    anchor_ = position;
  }
  // Before the first step a NaN only means that there is no loss yet; later it is the news.
  if (position_ || !std::isnan(position.loss)) {
    latest_.loss = position.loss;
  }
  position_ = position;
}

void Progress::on_pass_start(const Pass& pass) {
  if (!enabled()) {
    return;
  }
  ++revision_;
  const double time = now();
  Tracked started{.pass = pass, .first_done = pass.done, .started = time, .refreshed = time};
  if (pass.phase == Phase::training) {
    if (training_ && options_.keep_epochs) {
      keep(*training_);
    }
    std::erase_if(evaluations_,
                  [](const Tracked& other) { return other.pass.phase == Phase::sanity_check; });
    training_ = std::move(started);
    shown_ = latest_;
    return;
  }
  if (pass.phase == Phase::test || pass.phase == Phase::predict) {
    retire_training();
  }
  std::erase_if(evaluations_, [&](const Tracked& other) { return other.pass.phase != pass.phase; });
  const auto earlier = std::ranges::find_if(
      evaluations_, [&](const Tracked& other) { return other.pass.data_set == pass.data_set; });
  if (earlier == evaluations_.end()) {
    evaluations_.push_back(std::move(started));
  } else {
    *earlier = std::move(started);
  }
}

void Progress::on_batch(const Pass& pass) {
  Tracked* const tracked = open_bar(pass);
  if (tracked != nullptr && (pass.done % options_.refresh_rate == 0 || pass.done == pass.total)) {
    refresh(*tracked, pass);
  }
}

void Progress::on_pass_end(const Pass& pass) {
  Tracked* const tracked = open_bar(pass);
  if (tracked == nullptr) {
    return;
  }
  refresh(*tracked, pass);
  tracked->finished = true;
  const bool validated_alone = pass.phase == Phase::validation && !position_ && !training_;
  if (pass.phase == Phase::test || pass.phase == Phase::predict || validated_alone) {
    keep(*tracked);
    evaluations_.erase(evaluations_.begin() + (tracked - evaluations_.data()));
  }
}

void Progress::on_record(const Record& record) {
  latest_.unknowns = record.unknowns;
  if (record.validation || !latest_.validation_loss) {
    latest_.metrics = record.metrics;
  }
  if (record.validation) {
    shown_.metrics = record.metrics;
    latest_.validation_loss = record.loss;
    shown_.validation_loss = record.loss;
    ++revision_;
  }
}

void Progress::on_snapshot(const Snapshot& snapshot) {
  latest_.unknowns = snapshot.unknowns;
}

void Progress::set_paused(bool paused) {
  if (paused && !paused_at_) {
    paused_at_ = clock_();
  } else if (!paused && paused_at_) {
    paused_seconds_ += clock_() - *paused_at_;
    paused_at_.reset();
  }
}

void Progress::finish() {
  retire_training();
  evaluations_.clear();
  ++revision_;
}

ProgressState Progress::state() const {
  ProgressState state;
  if (enabled() && position_) {
    state.run = RunBar{.position = *position_, .remaining = run_remaining()};
  }
  if (training_) {
    Bar& bar = state.bars.emplace_back(bar_of(*training_));
    if (!training_->finished && !std::ranges::all_of(evaluations_, &Tracked::finished)) {
      bar.state = Bar::State::waiting;
    }
  }
  for (const Tracked& tracked : evaluations_) {
    state.bars.push_back(bar_of(tracked));
  }
  return state;
}

std::vector<Bar> Progress::take_kept() {
  std::vector<Bar> kept(std::move_iterator(kept_.begin()), std::move_iterator(kept_.end()));
  kept_.clear();
  return kept;
}

double Progress::now() const {
  return (paused_at_ ? *paused_at_ : clock_()) - paused_seconds_;
}

Bar Progress::bar_of(const Tracked& tracked) const {
  Bar bar{.pass = tracked.pass, .later_stage = tracked.later_stage};
  bar.state = tracked.finished ? Bar::State::finished : Bar::State::running;
  bar.elapsed = (tracked.finished ? tracked.refreshed : now()) - tracked.started;
  const std::int64_t batches = tracked.pass.done - tracked.first_done;
  const double seconds = tracked.refreshed - tracked.started;
  if (batches > 0 && seconds > 0) {
    bar.rate = batches / seconds;
    if (tracked.pass.total) {
      bar.remaining =
          std::max<std::int64_t>(*tracked.pass.total - tracked.pass.done, 0) / *bar.rate;
    }
  }
  if (tracked.finished) {
    bar.remaining = 0;
  }
  if (tracked.pass.phase == Phase::training) {
    bar.metrics = metrics();
  }
  return bar;
}

std::vector<Metric> Progress::metrics() const {
  std::vector<Metric> shown;
  if (shown_.loss) {
    shown.push_back({.name = "loss", .value = *shown_.loss});
  }
  if (shown_.validation_loss) {
    shown.push_back({.name = "val_loss", .value = *shown_.validation_loss});
  }
  constexpr std::size_t most_scores = 3;
  const std::size_t scores = std::min({most_scores, legend_.metrics.size(), shown_.metrics.size()});
  for (std::size_t index = 0; index < scores; ++index) {
    shown.push_back({(shown_.validation_loss ? "val_" : "") + legend_.metrics[index],
                     shown_.metrics[index], Metric::Kind::score});
  }
  const std::size_t count = std::min(legend_.unknowns.size(), shown_.unknowns.size());
  for (std::size_t index = 0; index < count; ++index) {
    shown.push_back({legend_.unknowns[index], shown_.unknowns[index], Metric::Kind::unknown});
  }
  return shown;
}

std::optional<double> Progress::run_remaining() const {
  if (position_->fraction >= 1.0) {
    return 0;
  }
  if (!anchor_.fraction || position_->fraction <= anchor_.fraction) {
    return std::nullopt;
  }
  const double pace =
      (position_->seconds - anchor_.seconds) / (*position_->fraction - *anchor_.fraction);
  return (1 - *position_->fraction) * pace;
}

Progress::Tracked* Progress::open_bar(const Pass& pass) {
  if (pass.phase == Phase::training) {
    return training_ ? &*training_ : nullptr;
  }
  const auto open = std::ranges::find_if(evaluations_, [&](const Tracked& tracked) {
    return !tracked.finished && tracked.pass.data_set == pass.data_set;
  });
  return open == evaluations_.end() ? nullptr : &*open;
}

void Progress::refresh(Tracked& tracked, const Pass& pass) {
  // Only in full batch does the epoch change within a pass.
  if (pass.epoch != tracked.pass.epoch && position_ && position_->stage > 0) {
    tracked.later_stage = position_->stage;
  }
  tracked.pass = pass;
  tracked.refreshed = now();
  if (pass.phase == Phase::training) {
    shown_ = latest_;
  }
  ++revision_;
}

void Progress::keep(const Tracked& tracked) {
  if (kept_.size() == max_kept) {
    kept_.pop_front();
  }
  kept_.push_back(bar_of(tracked));
}

// An epoch's bar is kept only when its successor starts, because the validation that closes the
// epoch still has to add its val_loss.
void Progress::retire_training() {
  if (training_) {
    training_->finished = true;
    keep(*training_);
    training_.reset();
  }
}

}  // namespace ansatz::train
