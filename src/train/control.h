// Pause and Stop, pressed on one thread and obeyed on another.
#pragma once

#include <atomic>

namespace ansatz::train {

class Control {
 public:
  // Ends a pause too. Safe in a signal handler.
  void stop() { stopped_ = true; }
  void set_paused(bool paused) { paused_ = paused; }

  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] bool paused() const { return paused_; }

 private:
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> paused_ = false;
};

}  // namespace ansatz::train
