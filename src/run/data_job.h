// The part of checking a project that is particular to problems on data.
#pragma once

#include "run/job.h"
#include "supervised/data_task.h"

namespace ansatz::run {

// Fills the job, and the findings of `checked`. If the job has an encoding, no sample is read.
void compile_data(Job& job, Checked& checked);

std::vector<supervised::Target> targets_of(const Job& job);

// Throws InputError, also if the samples no longer give the job's encoding.
data::DataSet data_set_of(const Job& job);

}  // namespace ansatz::run
