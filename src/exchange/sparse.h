// A multi-label model, written for other programs. A row holds a label's weights, with the bias
// last, and is empty if the label was not trained.
#pragma once

#include "multilabel/encoding.h"
#include "multilabel/weights_file.h"

namespace ansatz::exchange {

// All are atomic, and throw Error.

// DiSMEC++'s sparse text, and beside it PATH.json, the file that DiSMEC++ is given as the model.
void write_dismec(const multilabel::WeightsFile& model, const std::filesystem::path& path);

// What scipy.sparse.load_npz() reads, with the arrays "labels" and "idf", and ansatz.json.
void write_sparse_npz(const multilabel::WeightsFile& model, const multilabel::Problem& problem,
                      const multilabel::Encoding& encoding, const std::filesystem::path& path);

}  // namespace ansatz::exchange
