#include "geometry/support.h"

namespace ansatz::geometry {
namespace {

Piece point_piece(const Cell& point) {
  const Candidate candidate{cell_patch(point)};
  return {candidate, {point}, 1, 1};
}

}  // namespace

Support::Support(const Region& region)
    : region_(&region),
      dimension_(region.geometry ? region.geometry->dimension() : 0),
      leading_(dimension_ == 0 && region.boundary && region.time ? 1 : dimension_) {
  const bool at_ends = leading_ > dimension_;
  bool filled = !region.time || at_ends || add_span(*region.time);
  for (const Interval& parameter : region.parameters) {
    filled = add_span(parameter) && filled;
  }
  if (!filled || (region.interface && !region.geometry)) {
    return;
  }
  if (region.geometry) {
    resolve_space();
  } else if (at_ends) {
    resolve_time_ends();
  } else if (!spans_.empty() && !region.boundary) {
    pieces_.push_back(point_piece({}));
  }
}

std::optional<double> Support::fixed(int input) const {
  return input < std::ssize(region_->fixed) ? region_->fixed[input] : std::nullopt;
}

// False if the input can have no value.
bool Support::add_span(const Interval& span) {
  const std::optional<double> value = fixed(inputs());
  spans_.push_back(value ? Interval{*value, *value} : span);
  return value ? span.min <= *value && *value <= span.max : span.min < span.max;
}

// Without space, the only boundary is the two ends of the time span.
void Support::resolve_time_ends() {
  const auto [start, end] = *region_->time;
  for (const double moment : {start, end}) {
    if (start < end && fixed(0).value_or(moment) == moment) {
      const Cell point{{moment}, {moment}};
      pieces_.push_back(point_piece(point));
    }
  }
}

// A slice may leave pieces of several dimensions: x = 0 on a square's boundary is one edge and an
// end of two others. Only those of the highest dimension have any measure.
void Support::resolve_space() {
  const Stratum plain = region_->boundary ? Stratum::boundary : Stratum::interior;
  selection_.emplace(region_->geometry->assembly(),
                     region_->interface ? Stratum::interfaces : plain, region_->parts);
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
  if (!pieces_.empty() && piece_dimension() == 0) {
    drop_repeated_points();
  }
}

// Slices through a seam between the facets of one face give a point for each.
void Support::drop_repeated_points() {
  std::vector<Piece> distinct;
  for (const Piece& piece : pieces_) {
    const auto same = [&](const Piece& other) {
      return touches(piece.cells[0], other.cells[0], tolerance());
    };
    if (std::ranges::none_of(distinct, same)) {
      distinct.push_back(piece);
    }
  }
  pieces_ = std::move(distinct);
}

int Support::free_dimensions() const {
  return pieces_.empty() ? -1 : piece_dimension() + free_spans();
}

int Support::free_spans() const {
  return static_cast<int>(
      std::ranges::count_if(spans_, [](const Interval& span) { return span.min < span.max; }));
}

double Support::measure() const {
  if (pieces_.empty()) {
    return 0;
  }
  const bool lasts = region_->time && leading_ == dimension_ && spans_[0].min < spans_[0].max;
  const double duration = lasts ? spans_[0].max - spans_[0].min : 1;
  if (selection_ && piece_dimension() == dimension_) {
    if (const Solid* solid = selection_->whole_solid()) {
      return duration * solid->measure();
    }
  }
  double sum = 0;
  for (const Piece& piece : pieces_) {
    sum += piece.orientation != 0 ? piece.measure : measure_of(*selection_, piece);
  }
  return duration * sum;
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
  points.coordinates.resize(inputs());
  points.normals.resize(region_->boundary || region_->interface ? dimension_ : 0);
  for (auto* columns : {&points.coordinates, &points.normals}) {
    for (std::vector<double>& column : *columns) {
      column.reserve(count);
    }
  }
  return points;
}

void Support::append(Points& points, const Spot& spot, std::span<const double> shares) const {
  for (int axis = 0; axis < leading_; ++axis) {
    points.coordinates[axis].push_back(fixed(axis).value_or(spot.point[axis]));
  }
  for (int axis = 0; axis < std::ssize(points.normals); ++axis) {
    points.normals[axis].push_back(spot.normal[axis]);
  }
  std::size_t input = leading_;
  std::size_t used = 0;
  for (const auto& [min, max] : spans_) {
    points.coordinates[input++].push_back(min < max ? std::lerp(min, max, shares[used++]) : min);
  }
}

void Patience::give_up() {
  throw core::InputError(
      core::tr("the region is too thin to fill with points; thicken it, or list the points"));
}

}  // namespace ansatz::geometry
