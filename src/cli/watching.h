// Work under bars in the terminal, which a signal can stop.
#pragma once

#include "cli/commands.h"
#include "cli/console.h"
#include "run/solution.h"

namespace ansatz::cli {

const train::Control& interruption();
void stop_on_signals();

Console console_for(const run::Job& job);

// The bars are gone from the terminal by the time that the result is printed.
template <class Work>
auto watched(const run::Job& job, const Arguments& arguments, const Work& work) {
  Console console = console_for(job);
  return work(run::Watch{console, interruption(), arguments.threads});
}

}  // namespace ansatz::cli
