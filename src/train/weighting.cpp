#include "train/weighting.h"

#include <cmath>

#include "core/descriptor.h"
#include "problem/loss.h"

namespace ansatz::train {
namespace {

class NtkBalancer final : public ControllerState {
 public:
  explicit NtkBalancer(NtkWeights options) : options_(std::move(options)) {}

  void before_first_step(Levers& levers) override {
    problem::Loss& loss = levers.loss();
    loss.set_weights(balanced_weights(loss));
    levers.changed();
  }

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    if (epochs % options_.every == 0) {
      before_first_step(levers);
    }
  }

 private:
  NtkWeights options_;
};

}  // namespace

std::vector<double> balanced_weights(problem::Loss& loss) {
  std::vector<problem::Slice> slices = loss.samples().slices(data::Part::train);
  for (problem::Slice& slice : slices) {
    slice.emphasised = false;
  }
  const std::vector<double> sensitivities = loss.evaluator().sensitivities(slices, loss.moving());
  std::vector<double> weights = loss.stated_weights();
  for (std::size_t condition = 0; condition < weights.size(); ++condition) {
    weights[condition] = std::isnormal(sensitivities[condition])
                             ? weights[condition] / sensitivities[condition]
                             : loss.weights()[condition];
  }
  return weights;
}

std::unique_ptr<ControllerState> NtkWeights::start() const {
  return std::make_unique<NtkBalancer>(*this);
}

core::Type ntk_weights_type() {
  return core::Describe<NtkWeights>()
      .add("every", &NtkWeights::every, core::tr("Every"),
           core::tr("The epochs between two updates of the weights."))
      .at_least(1)
      .type("ntk_weights", core::tr("NTK weights"),
            core::tr("Divides each condition's weight by the mean diagonal of its neural tangent "
                     "kernel. All then learn at a like pace, whatever their units."));
}

}  // namespace ansatz::train
