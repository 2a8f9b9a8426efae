// A ring of batches, which workers fill in order from the one in use.
#include "data/feeder.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <thread>

namespace ansatz::data {

class Feeder::Ring {
 public:
  Ring(std::shared_ptr<const Rows> rows, const Encoding& encoding, int workers)
      : rows_(std::move(rows)),
        input_width_(encoding.input_width()),
        target_width_(encoding.target_width()) {
    workers_.reserve(std::max(workers, 0));
    for (int worker = 0; worker < workers; ++worker) {
      workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
  }

  void plan(std::vector<std::uint32_t> order, std::size_t batch_size) {
    std::unique_lock lock(mutex_);
    count_ = 0;
    filled_.wait(lock, [&] { return std::ranges::none_of(slots_, &Slot::busy); });
    order_ = std::move(order);
    batch_size_ = std::max<std::size_t>(1, std::min(batch_size, order_.size()));
    const std::size_t bytes = batch_size_ * (input_width_ + target_width_ + 1) * sizeof(double);
    slots_.resize(1 + std::min(2 * workers_.size(), most_bytes_ahead / bytes));
    for (Slot& slot : slots_) {
      slot.index.reset();
    }
    count_ = (order_.size() + batch_size_ - 1) / batch_size_;
    current_ = 0;
  }

  const Batch& batch(std::size_t index) {
    std::unique_lock lock(mutex_);
    if (index >= count_) {
      throw std::out_of_range("the plan has no such batch");
    }
    current_ = index;
    Slot& slot = slot_of(index);
    filled_.wait(lock, [&] { return !slot.busy; });
    if (slot.index != index) {
      fill(index, lock);
    }
    lock.unlock();
    moved_.notify_all();
    if (slot.failure) {
      std::rethrow_exception(slot.failure);
    }
    return slot.batch;
  }

 private:
  static constexpr std::size_t most_bytes_ahead = std::size_t{128} << 20;

  struct Slot {
    Batch batch;
    std::optional<std::size_t> index;
    bool busy = false;
    std::exception_ptr failure;
  };

  Slot& slot_of(std::size_t index) { return slots_[index % slots_.size()]; }

  // It stops short of the slot that is in use.
  std::optional<std::size_t> next_to_fill() {
    const std::size_t end = std::min(count_, current_ + slots_.size());
    for (std::size_t index = current_ + 1; index < end; ++index) {
      if (const Slot& slot = slot_of(index); !slot.busy && slot.index != index) {
        return index;
      }
    }
    return std::nullopt;
  }

  void fill(std::size_t index, std::unique_lock<std::mutex>& lock) {
    Slot& slot = slot_of(index);
    slot.busy = true;
    slot.index = index;
    lock.unlock();
    slot.failure = nullptr;
    try {
      const std::size_t begin = index * batch_size_;
      const std::size_t size = std::min(batch_size_, order_.size() - begin);
      slot.batch.rows.assign(order_.data() + begin, order_.data() + begin + size);
      slot.batch.inputs.resize(size * input_width_);
      slot.batch.targets.resize(size * target_width_);
      rows_->gather(slot.batch.rows, slot.batch.inputs, slot.batch.targets);
    } catch (...) {
      slot.failure = std::current_exception();
    }
    lock.lock();
    slot.busy = false;
    filled_.notify_all();
  }

  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (moved_.wait(lock, stop, [&] { return next_to_fill().has_value(); }) &&
           !stop.stop_requested()) {
      fill(*next_to_fill(), lock);
    }
  }

  std::shared_ptr<const Rows> rows_;
  std::size_t input_width_;
  std::size_t target_width_;
  std::mutex mutex_;
  std::condition_variable_any moved_;
  std::condition_variable filled_;
  std::vector<std::uint32_t> order_;
  std::size_t batch_size_ = 1;
  std::size_t count_ = 0;
  std::size_t current_ = 0;
  std::vector<Slot> slots_;
  // Last, so that they are joined before the rest goes.
  std::vector<std::jthread> workers_;
};

Feeder::Feeder(std::shared_ptr<const Rows> rows, const Encoding& encoding, int workers)
    : ring_(std::make_unique<Ring>(std::move(rows), encoding, workers)) {}

Feeder::~Feeder() = default;

void Feeder::plan(std::vector<std::uint32_t> order, std::size_t batch_size) {
  ring_->plan(std::move(order), batch_size);
}

const Batch& Feeder::batch(std::size_t index) {
  return ring_->batch(index);
}

}  // namespace ansatz::data
