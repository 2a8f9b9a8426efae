#include "geometry/sampler.h"

#include "core/descriptor.h"

namespace ansatz::geometry {
namespace {

template <class Kind>
core::Type sampler_type(const char* name, const core::Text& label, const core::Text& help) {
  return core::Describe<Kind>()
      .add("points", &Kind::points, core::tr("Points"),
           core::tr("How many points to generate, before they are split for training and tests."))
      .range(1, max_points)
      .type(name, label, help);
}

}  // namespace

const core::Family& SamplerKind::family() {
  static const core::Family types{
      core::Describe<SamplerKind>().type(
          "auto", core::tr("Automatic"),
          core::tr("The sampler and the count are chosen when training starts.")),
      sampler_type<SamplerKind>("grid", core::tr("Grid"),
                                core::tr("An even lattice. Resampling gives the same points.")),
      sampler_type<SamplerKind>("random", core::tr("Random"),
                                core::tr("Independent points, with the gaps that chance leaves.")),
      sampler_type<SamplerKind>(
          "latin_hypercube", core::tr("Latin hypercube"),
          core::tr("Random points, one in each of as many equal strips of every coordinate.")),
      sampler_type<SamplerKind>(
          "sobol", core::tr("Sobol"),
          core::tr("A sequence that fills space evenly, best with a power of two of points.")),
      sampler_type<SamplerKind>("halton", core::tr("Halton"),
                                core::tr("A sequence that fills space evenly at any count.")),
      sampler_type<SamplerKind>(
          "chebyshev", core::tr("Chebyshev"),
          core::tr("A lattice that is denser towards the ends of each coordinate."))};
  return types;
}

}  // namespace ansatz::geometry
