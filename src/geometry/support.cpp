#include "geometry/support.h"

namespace ansatz::geometry {

Support::Support(const Region& region)
    : region_(&region), dimension_(region.geometry ? region.geometry->dimension() : 0) {
  resolve_time();
  if (duration() == nullptr && moments_.empty()) {
    return;
  }
  if (region.geometry) {
    resolve_space();
  } else if (region.time) {
    const Candidate origin{cell_patch({})};
    pieces_.push_back({origin, {Cell()}, 1, 1});
  }
}

std::optional<double> Support::fixed(int input) const {
  return input < std::ssize(region_->fixed) ? region_->fixed[input] : std::nullopt;
}

const Interval* Support::duration() const {
  const std::optional<Interval>& time = region_->time;
  const bool at_ends = region_->boundary && dimension_ == 0;
  return time && time->min < time->max && !fixed(dimension_) && !at_ends ? &*time : nullptr;
}

void Support::resolve_time() {
  if (!region_->time) {
    moments_ = {0};
    return;
  }
  const auto [start, end] = *region_->time;
  // Without space, the only boundary is the two ends of the time span.
  const bool at_ends = region_->boundary && dimension_ == 0;
  if (const std::optional<double> moment = fixed(dimension_)) {
    if (at_ends ? *moment == start || *moment == end : start <= *moment && *moment <= end) {
      moments_ = {*moment};
    }
  } else if (at_ends && start < end) {
    moments_ = {start, end};
  }
}

// A slice may leave pieces of several dimensions: x = 0 on a square's boundary is one edge and an
// end of two others. Only those of the highest dimension have any measure.
void Support::resolve_space() {
  selection_.emplace(region_->geometry->assembly(), region_->boundary, region_->parts);
  std::vector<Candidate> candidates = selection_->candidates();
  for (int axis = 0; axis < dimension_; ++axis) {
    if (!fixed(axis)) {
      continue;
    }
    std::vector<Candidate> sliced;
    for (const Candidate& candidate : candidates) {
      for (auto& patch : candidate.patch->slice(axis, *fixed(axis), tolerance())) {
        sliced.push_back({std::move(patch), candidate.face});
      }
    }
    candidates = std::move(sliced);
  }
  for (int dimension = dimension_; dimension >= 0 && pieces_.empty(); --dimension) {
    for (const Candidate& candidate : candidates) {
      if (candidate.patch->parameters().dimension() == dimension) {
        std::ranges::move(pieces_of(*selection_, candidate), std::back_inserter(pieces_));
      }
    }
  }
}

int Support::free_dimensions() const {
  return pieces_.empty() ? -1 : piece_dimension() + (duration() != nullptr ? 1 : 0);
}

double Support::tolerance() const {
  return selection_ ? selection_->assembly().tolerance() : 0;
}

std::optional<Spot> Support::spot(const Piece& piece, const Vector& parameter) const {
  Spot spot = piece.candidate.patch->at(parameter);
  const int orientation =
      piece.orientation != 0 ? piece.orientation : selection_->accept(piece.candidate, spot);
  if (orientation == 0) {
    return std::nullopt;
  }
  // Adding zeros turns -0 into 0.
  spot.normal = orientation * spot.normal + Vector();
  return spot;
}

Points Support::columns(std::size_t count) const {
  Points points;
  points.coordinates.resize(dimension_ + (region_->time ? 1 : 0));
  points.normals.resize(region_->boundary ? dimension_ : 0);
  for (auto* columns : {&points.coordinates, &points.normals}) {
    for (std::vector<double>& column : *columns) {
      column.reserve(count);
    }
  }
  return points;
}

void Support::append(Points& points, const Spot& spot, double time) const {
  for (int axis = 0; axis < dimension_; ++axis) {
    points.coordinates[axis].push_back(fixed(axis).value_or(spot.point[axis]));
    if (region_->boundary) {
      points.normals[axis].push_back(spot.normal[axis]);
    }
  }
  if (region_->time) {
    points.coordinates[dimension_].push_back(time);
  }
}

void Patience::give_up() {
  throw core::InputError(
      core::tr("the region is too thin to fill with points; thicken it, or list the points"));
}

}  // namespace ansatz::geometry
