// The widths of encoded rows, and the descriptors by which a run stores its encoding.
#include "data/encoding.h"

#include <functional>
#include <numeric>

#include "core/descriptor.h"

namespace ansatz::data {

std::size_t Variable::size() const {
  return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies<>());
}

const core::Properties& Variable::properties() {
  static const core::Properties all =
      core::Describe<Variable>()
          .add("name", &Variable::name, core::tr("Name"), core::tr("The column or array."))
          .required()
          .add("shape", &Variable::shape, core::tr("Shape"),
               core::tr("The shape of one sample, channels first."))
          .at_least(1)
          .add("classes", &Variable::classes, core::tr("Classes"),
               core::tr("The names of its classes, if it has any."))
          .add("mean", &Variable::mean, core::tr("Mean"),
               core::tr("What is subtracted before the model sees it."))
          .add("deviation", &Variable::deviation, core::tr("Deviation"),
               core::tr("What it is then divided by."))
          .positive()
          .add("fill", &Variable::fill, core::tr("Fill"),
               core::tr("The number that stands in for an empty cell."))
          .unset(core::tr("none"))
          .record();
  return all;
}

std::size_t Encoding::input_width() const {
  std::size_t width = 0;
  for (const Variable& input : inputs) {
    width += input.classes.empty() ? input.size() : input.classes.size();
  }
  return width;
}

std::size_t Encoding::target_width() const {
  std::size_t width = 0;
  for (const Variable& target : targets) {
    width += target.size();
  }
  return width;
}

const core::Properties& Encoding::properties() {
  static const core::Properties all =
      core::Describe<Encoding>()
          .add("inputs", &Encoding::inputs, core::tr("Inputs"),
               core::tr("The variables that the model reads, in order."))
          .add("targets", &Encoding::targets, core::tr("Targets"),
               core::tr("The variables that it predicts, in order."))
          .record();
  return all;
}

}  // namespace ansatz::data
