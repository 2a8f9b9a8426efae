// Puts a typed solution into every condition, so that a wrong equation shows before training.
#pragma once

#include <filesystem>

#include "project/project.h"

namespace ansatz::run {

// A condition is unchecked if it reads a field without a formula or an unknown without a value.
enum class Verdict { holds, fails, unchecked };
std::vector<core::Choice> choices_of(Verdict);

struct ConditionCheck {
  core::Text name;
  Verdict verdict = Verdict::unchecked;
  // Of left - right. With integrals that is one number, and both are its magnitude.
  double rms = 0;
  double largest = 0;
  double relative = 0;        // `rms` over the size of the equation's terms
  core::Named<double> where;  // the point of `largest`; empty with integrals
  core::Text lack;            // why it is unchecked
};

// One entry for each condition, then for each field and periodic coordinate one of the value and
// one of the slope. Samplers, weights, `exact` and `reference` play no part. Throws InputError; the
// fault of a formula has the path "formulas.FIELD".
std::vector<ConditionCheck> check_formula(const project::Project& project,
                                          const std::filesystem::path& folder,
                                          const core::Named<core::Formula>& formulas,
                                          const core::Named<double>& unknowns = {});

// "x = 0.5, t = 1", or why the condition is unchecked.
core::Text remark_of(const ConditionCheck& check);

}  // namespace ansatz::run
