// One task of a Session, as its worker sees it.
#pragma once

#include "gui/training/mailbox.h"
#include "gui/training/session.h"
#include "run/training.h"

namespace ansatz::gui {

// The worker touches the session only through post().
class Session::Work : public std::enable_shared_from_this<Work> {
 public:
  Work(Session& session, const train::BarOptions& bars) : session_(session), bars_(bars) {}

  // Runs `action` on the window's thread, unless the task has been abandoned by then.
  template <class Action>
  void post(Action action) {
    QMetaObject::invokeMethod(
        &session_,
        [self = shared_from_this(), action = std::move(action)]() mutable {
          if (self->session_.work_ == self) {
            action(self->session_);
          }
        },
        Qt::QueuedConnection);
  }

  static Current read_run(const run::RunFolder& folder, bool with_weights = true);
  void show(Current current);
  // From here on the task is running, and what the returned observer hears reaches the window.
  Mailbox& watch(const std::shared_ptr<const run::Job>& job);
  // The same for work that run::Watch describes.
  run::Watch watched(const std::shared_ptr<const run::Job>& job);

  run::Summary train(const std::shared_ptr<const run::Job>& job, const run::RunFolder& folder,
                     run::TrainOptions options);
  // Shows the run, and follows it for as long as another process trains it.
  void open(const run::RunFolder& folder);

  train::Control control;

 private:
  void conclude(const run::RunFolder& folder, const run::Summary& summary,
                const std::shared_ptr<const run::Solution>& solution);

  Session& session_;
  train::BarOptions bars_;
  std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace ansatz::gui
