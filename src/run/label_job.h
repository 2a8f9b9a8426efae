// The job of a multi-label problem.
#pragma once

#include "multilabel/data_set.h"
#include "run/job.h"

namespace ansatz::run {

// Reads the rows and fits the encoding, unless the job has one.
void compile_labels(Job& job, Checked& checked);

// Throws InputError if the rows are no longer those that the encoding was fitted on.
multilabel::DataSet label_set_of(const Job& job);

}  // namespace ansatz::run
