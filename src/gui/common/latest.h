// Runs one job at a time on a worker. A result that a newer job has overtaken is dropped.
#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <utility>

namespace ansatz::gui {

template <class Result>
class Latest {
 public:
  // `ready` is called on this thread whenever result() is new.
  explicit Latest(std::function<void()> ready) : ready_(std::move(ready)) {
    QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] { finish(); });
  }

  // The job must not throw.
  void request(std::function<Result()> job) {
    wanted_ = true;
    if (std::exchange(running_, true)) {
      waiting_ = std::move(job);
    } else {
      watcher_.setFuture(QtConcurrent::run(std::move(job)));
    }
  }

  // Forgets the result, and that of any job at work.
  void clear() {
    result_ = {};
    waiting_ = nullptr;
    wanted_ = false;
  }

  [[nodiscard]] const Result& result() const { return result_; }
  [[nodiscard]] bool pending() const { return wanted_; }

 private:
  void finish() {
    running_ = false;
    if (waiting_) {
      request(std::exchange(waiting_, nullptr));
    } else if (std::exchange(wanted_, false)) {
      result_ = watcher_.result();
      ready_();
    }
  }

  std::function<void()> ready_;
  Result result_;
  QFutureWatcher<Result> watcher_;
  std::function<Result()> waiting_;
  bool running_ = false;
  bool wanted_ = false;
};

}  // namespace ansatz::gui
