// What is chosen for a problem on data wherever the project is silent. It depends on the samples
// and the time limit, and never on the machine.
#pragma once

#include "run/job.h"

namespace ansatz::run {

// Convolutions for each input that has a shape, then dense layers. `rows` train.
model::Graph automatic_data_model(const data::SourceKind& source, const data::Encoding& encoding,
                                  const model::Signature& signature, std::size_t rows);

// The job has its network.
void choose_data_training(Job& job, const data::ByPart<std::size_t>& rows);

}  // namespace ansatz::run
