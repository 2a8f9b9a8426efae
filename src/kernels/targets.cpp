#include "kernels/targets.h"

#include <hwy/targets.h>

#include <stdexcept>

namespace ansatz::kernels {
namespace {

const std::vector<std::int64_t>& all_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

std::vector<std::string> available_targets() {
  std::vector<std::string> names;
  for (const std::int64_t target : all_targets()) {
    names.emplace_back(hwy::TargetName(target));
  }
  return names;
}

std::string current_target() {
  return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
}

void use_target(const std::string& name) {
  for (const std::int64_t target : all_targets()) {
    if (name == hwy::TargetName(target)) {
      hwy::SetSupportedTargetsForTest(target);
      hwy::GetChosenTarget().Update(target);
      return;
    }
  }
  throw std::invalid_argument("this processor has no " + name);
}

}  // namespace ansatz::kernels
