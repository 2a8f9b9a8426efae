#include "cli/watching.h"

#include "platform/process.h"

namespace ansatz::cli {
namespace {

// A signal handler can reach nothing but a global.
train::Control signalled;

}  // namespace

const train::Control& interruption() {
  return signalled;
}

void stop_on_signals() {
  platform::on_stop_request([](int /*signal*/) { signalled.stop(); });
}

bool stop_asked() {
  return signalled.stopped();
}

Console console_for(const run::Job& job) {
  const train::Settings& settings = job.project.training;
  return {settings.bars, run::legend_of(job), settings.stages ? settings.stages->size() : 1};
}

}  // namespace ansatz::cli
