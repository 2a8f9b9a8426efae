#include "geometry/sampler.h"

#include <boost/random/sobol.hpp>

#include "core/descriptor.h"
#include "geometry/lattice.h"

namespace ansatz::geometry {
namespace {

// Draws from `next(unit)` until `count` points are accepted.
template <class Next>
Points scatter(const Support& support, std::int64_t count, Next next) {
  Tiling tiling;
  std::vector<const Piece*> owners;
  for (const Piece& piece : support.pieces()) {
    for (const Cell& cell : piece.cells) {
      tiling.add(cell);
      owners.push_back(&piece);
    }
  }
  Points points = support.columns(count);
  Patience patience;
  for (std::int64_t found = 0; found < count;) {
    Unit unit{};
    next(unit);
    const auto [cell, parameter] = tiling.map(unit);
    const std::optional<Spot> spot = support.spot(*owners[cell], parameter);
    patience.count(spot.has_value());
    if (spot) {
      support.append(points, *spot, std::span(unit).subspan(support.piece_dimension()));
      ++found;
    }
  }
  return points;
}

template <Spacing spacing>
struct LatticeSampler final : SamplerKind {
  [[nodiscard]] Points spread(const Support& support, const core::Random&) const override {
    return lay_lattice(support, points, spacing);
  }
};

struct RandomSampler final : SamplerKind {
  [[nodiscard]] Points spread(const Support& support, const core::Random& random) const override {
    const int dimensions = support.free_dimensions();
    std::uint64_t position = 0;
    return scatter(support, points, [&](Unit& unit) {
      for (int axis = 0; axis < dimensions; ++axis) {
        unit[axis] = random.uniform(position++);
      }
    });
  }
};

// One design fills a box. Other shapes reject some of its points, and take further designs.
struct LatinSampler final : SamplerKind {
  [[nodiscard]] Points spread(const Support& support, const core::Random& random) const override {
    std::vector<std::vector<std::uint32_t>> strata(support.free_dimensions());
    std::uint64_t position = 0;
    std::int64_t row = 0;
    return scatter(support, points, [&](Unit& unit) {
      for (std::size_t axis = 0; axis < strata.size(); ++axis) {
        if (row == 0) {
          strata[axis] = random.fork(position).permutation(points);
        }
        unit[axis] = (strata[axis][row] + random.uniform(position++)) / static_cast<double>(points);
      }
      row = (row + 1) % points;
    });
  }
};

// The digital shift (exclusive or with random bits) keeps every 2^m points a net.
struct SobolSampler final : SamplerKind {
  [[nodiscard]] Points spread(const Support& support, const core::Random& random) const override {
    const int dimensions = support.free_dimensions();
    boost::random::sobol_engine<std::uint64_t, 64> sequence(dimensions);
    // Boost leaves out the origin, with which the net starts.
    bool at_origin = true;
    return scatter(support, points, [&](Unit& unit) {
      for (int axis = 0; axis < dimensions; ++axis) {
        const std::uint64_t digits = (at_origin ? 0 : sequence()) ^ random.bits(axis);
        unit[axis] = static_cast<double>(digits >> 11) * 0x1p-53;
      }
      at_origin = false;
    });
  }
};

// The digits of `index` mirrored about the point.
template <std::uint64_t base>
double radical_inverse(std::uint64_t index) {
  std::uint64_t mirrored = 0;
  std::uint64_t power = 1;
  for (; index > 0; index /= base) {
    mirrored = mirrored * base + index % base;
    power *= base;
  }
  return static_cast<double>(mirrored) / static_cast<double>(power);
}

// Shifted around the unit interval by a random amount per axis (Cranley and Patterson).
struct HaltonSampler final : SamplerKind {
  [[nodiscard]] Points spread(const Support& support, const core::Random& random) const override {
    constexpr std::array inverses{radical_inverse<2>,  radical_inverse<3>,  radical_inverse<5>,
                                  radical_inverse<7>,  radical_inverse<11>, radical_inverse<13>,
                                  radical_inverse<17>, radical_inverse<19>};
    static_assert(inverses.size() == max_inputs);
    const int dimensions = support.free_dimensions();
    std::uint64_t index = 0;
    return scatter(support, points, [&](Unit& unit) {
      for (int axis = 0; axis < dimensions; ++axis) {
        const double shifted = inverses[axis](index) + random.uniform(axis);
        unit[axis] = shifted < 1 ? shifted : shifted - 1;
      }
      ++index;
    });
  }
};

template <class Kind>
core::Type sampler_type(const char* name, const core::Text& label, const core::Text& help) {
  return core::Describe<Kind>()
      .add("points", &Kind::points, core::tr("Points"),
           core::tr("How many points to generate, before they are split for training and tests. "
                    "Raise it if the validation loss stays far above the training loss; lower it "
                    "for faster steps."))
      .range(1, max_points)
      .type(name, label, help);
}

}  // namespace

const core::Family& SamplerKind::family() {
  static const core::Family types{
      core::Describe<SobolSampler>().type(
          "auto", core::tr("Automatic"),
          core::tr("The sampler and the count are chosen when training starts.")),
      sampler_type<LatticeSampler<Spacing::even>>(
          "grid", core::tr("Grid"), core::tr("An even lattice. Resampling gives the same points.")),
      sampler_type<RandomSampler>(
          "random", core::tr("Random"),
          core::tr("Independent points, with the gaps that chance leaves.")),
      sampler_type<LatinSampler>(
          "latin_hypercube", core::tr("Latin hypercube"),
          core::tr("Random points, one in each of as many equal strips of every coordinate.")),
      sampler_type<SobolSampler>(
          "sobol", core::tr("Sobol"),
          core::tr("A sequence that fills space evenly, best with a power of two of points.")),
      sampler_type<HaltonSampler>("halton", core::tr("Halton"),
                                  core::tr("A sequence that fills space evenly at any count.")),
      sampler_type<LatticeSampler<Spacing::chebyshev>>(
          "chebyshev", core::tr("Chebyshev"),
          core::tr("A lattice that is denser towards the ends of each coordinate."))};
  return types;
}

}  // namespace ansatz::geometry
