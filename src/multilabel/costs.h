// What a miss costs on each label's positive and negative rows.
#pragma once

#include "multilabel/encoding.h"

namespace ansatz::multilabel {

// 1/p of Jain, Prabhu and Varma (2016), where p is the chance that a true label was written down:
// 1 + (ln rows - 1) ((B + 1) / (the label's rows + B))^A.
double inverse_propensity(const Classifier& classifier, const Encoding& encoding,
                          std::size_t label);

struct Cost {
  float positive = 1;
  float negative = 1;
};

// By label, with C included. Throws InputError for a faulty weighting file.
std::vector<Cost> costs_of(const Classifier& classifier, const Encoding& encoding,
                           const std::filesystem::path& folder);

}  // namespace ansatz::multilabel
