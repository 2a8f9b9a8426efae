// The automatic choices of a job as settings of a project's own.
#pragma once

#include "run/job.h"

namespace ansatz::run {

// The automatic network of a job, without the nodes for its exact conditions. Every check puts
// those in afresh, so a copy in the project could only go stale.
model::Graph automatic_network(const Job& job);

// The job's draft with all that it has chosen. It checks to the same job.
project::Project spelled_out(const Job& job);

}  // namespace ansatz::run
