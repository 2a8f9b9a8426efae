// The clock of one sitting: the time limit, pauses, and the moment at which work must be dropped.
#pragma once

#include <chrono>
#include <optional>

#include "core/team.h"
#include "train/control.h"

namespace ansatz::train {

class Timer {
 public:
  using Clock = std::chrono::steady_clock;

  // The control and the team must outlive it. Several processes go by their team's clock and Stop.
  Timer(const Control& control, Clock::time_point started, std::optional<double> limit,
        core::Team& team = core::Team::alone());

  // Seconds since the start, without pauses.
  [[nodiscard]] double elapsed() const;
  // Until the limit; infinite without one.
  [[nodiscard]] double left() const { return limit_ - elapsed(); }
  [[nodiscard]] bool stopped() const {
    return team_.together() ? team_.stopped() : control_.stopped();
  }

  void wait_while_paused();

  // From now on only the closing work remains: the last validation, the test and the errors. It
  // may overrun the limit a little, and gets a moment after Stop.
  void begin_closing();

  // Whether the evaluation in progress must be abandoned. Any thread may ask.
  [[nodiscard]] bool interrupt() const;

 private:
  const Control& control_;
  const core::Team& team_;
  Clock::time_point started_;
  double team_offset_ = 0;  // from the team's clock to this one
  double limit_;
  std::optional<double> closing_since_;
};

}  // namespace ansatz::train
