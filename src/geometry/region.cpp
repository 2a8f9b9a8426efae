#include "geometry/region.h"

#include "geometry/support.h"

namespace ansatz::geometry {

int free_dimensions(const Region& region) {
  return Support(region).free_dimensions();
}

double measure(const Region& region) {
  return Support(region).measure();
}

Points sample(const Region& region, const Sampler& sampler, const core::Random& random) {
  const Support support(region);
  if (support.inputs() > max_inputs) {
    throw core::InputError(
        core::tr("space, time and parameters may be %1 inputs in all, but there are %2")
            .with(max_inputs, support.inputs()));
  }
  if (support.free_dimensions() < 0) {
    throw core::InputError(
        core::tr("the region is empty, or too thin to find; check its parts and its slice"));
  }
  if (support.free_dimensions() == 0) {
    Points points = support.columns(support.pieces().size());
    for (const Piece& piece : support.pieces()) {
      support.append(points, *support.spot(piece, piece.cells[0].min), {});
    }
    return points;
  }
  if (sampler->points < 1 || sampler->points > max_points) {
    throw core::InputError(core::tr("the number of points must be from 1 to %1, but is %2")
                               .with(max_points, sampler->points));
  }
  return sampler->spread(support, random);
}

}  // namespace ansatz::geometry
