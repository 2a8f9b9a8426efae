// How good a ranking of labels is.
#pragma once

#include <array>
#include <functional>

#include "core/value.h"
#include "multilabel/sparse.h"

namespace ansatz::multilabel {

inline constexpr std::array<std::size_t, 3> metric_depths{1, 3, 5};
inline constexpr std::array metric_names{"P", "R", "nDCG", "PSP", "PSR", "PSnDCG", "coverage"};

// "P@1" and so on, in percent, over `count` rows from `first`. `worth` is a label's inverse
// propensity. docs/multilabel.md has the formulas.
core::Named<double> ranking_metrics(const Lists& ranking, const Lists& truth, std::size_t first,
                                    std::size_t count,
                                    const std::function<double(std::uint32_t label)>& worth);

}  // namespace ansatz::multilabel
