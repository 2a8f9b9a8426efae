#include "train/timer.h"

#include <cmath>
#include <thread>

namespace ansatz::train {
namespace {

constexpr double closing_grace = 0.25;    // seconds
constexpr double closing_overrun = 0.05;  // of the limit

double seconds_since(Timer::Clock::time_point moment) {
  return std::chrono::duration<double>(Timer::Clock::now() - moment).count();
}

}  // namespace

Timer::Timer(const Control& control, Clock::time_point started, std::optional<double> limit,
             core::Team& team)
    : control_(control), team_(team), started_(started), limit_(limit.value_or(HUGE_VAL)) {
  double leaders = team.leads() ? seconds_since(started) : 0;
  team.sum({&leaders, 1});
  team_offset_ = leaders - team.seconds();
}

double Timer::elapsed() const {
  return team_.together() ? team_offset_ + team_.seconds() : seconds_since(started_);
}

void Timer::wait_while_paused() {
  while (control_.paused() && !control_.stopped()) {
    const Clock::time_point before = Clock::now();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    started_ += Clock::now() - before;
  }
}

void Timer::begin_closing() {
  closing_since_ = elapsed();
}

bool Timer::interrupt() const {
  if (!closing_since_) {
    return stopped() || (std::isfinite(limit_) && elapsed() > limit_);
  }
  const double now = elapsed();
  return now > *closing_since_ + closing_grace &&
         (stopped() || now > limit_ * (1 + closing_overrun));
}

}  // namespace ansatz::train
