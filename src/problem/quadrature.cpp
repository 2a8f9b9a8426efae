#include "problem/quadrature.h"

#include <map>
#include <numbers>
#include <numeric>

#include "geometry/support.h"

namespace ansatz::problem {
namespace {

using geometry::Cell;
using geometry::Piece;
using geometry::Region;
using geometry::Support;

// By the count of free dimensions. Beyond four, a product has too few nodes on each axis.
constexpr std::array<double, 5> nodes_on_an_axis{1, 128, 40, 20, 11};
constexpr std::int64_t net_points = 16'384;
constexpr int least_nodes = 8;         // on a stretch, however short
constexpr int most_panel_nodes = 128;  // longer rules are made of several panels
// About the error of the net. A product that is less sure of itself gives way to it.
constexpr double most_doubt = 1e-4;

struct Abscissa {
  double position = 0;
  double weight = 0;
};
using LineRule = std::vector<Abscissa>;

// On [0, 1]. The roots of the Legendre polynomial are found by Newton's method.
LineRule gauss_legendre(int count) {
  const int panels = (count + most_panel_nodes - 1) / most_panel_nodes;
  const int degree = (count + panels - 1) / panels;
  LineRule rule;
  rule.reserve(static_cast<std::size_t>(panels) * degree);
  for (int root = 0; root < degree; ++root) {
    double x = -std::cos(std::numbers::pi * (root + 0.75) / (degree + 0.5));
    double slope = 0;
    for (int iteration = 0; iteration < 6; ++iteration) {
      const double value = std::legendre(degree, x);
      slope = degree * (std::legendre(degree - 1, x) - x * value) / (1 - x * x);
      x -= value / slope;
    }
    for (int panel = 0; panel < panels; ++panel) {
      rule.push_back({(panel + (1 + x) / 2) / panels, 1 / ((1 - x * x) * slope * slope * panels)});
    }
  }
  return rule;
}

double cells_measure(const Support& support) {
  double sum = 0;
  for (const Piece& piece : support.pieces()) {
    for (const Cell& cell : piece.cells) {
      sum += cell.measure();
    }
  }
  return sum;
}

int space_dimension(const Region& region) {
  return region.geometry ? region.geometry->dimension() : 0;
}

double duration_of(const Region& region) {
  const bool lasts = region.time && !region.fixed[space_dimension(region)] &&
                     (region.geometry || !region.boundary);
  return lasts ? region.time->max - region.time->min : 1;
}

// Whether no part of the pieces' cells is waste.
bool fills_its_cells(const Region& region, const Support& support) {
  const double whole = (1 - 1e-12) * cells_measure(support);
  double estimate = 0;
  for (const Piece& piece : support.pieces()) {
    estimate += piece.measure;
  }
  return estimate >= whole && support.measure() >= whole * duration_of(region);
}

// The levels along an axis between which the slices of an interior change smoothly: where a face
// begins, ends or crosses another.
std::vector<double> slice_breaks(const Region& region, int axis) {
  const geometry::Assembly& assembly = region.geometry->assembly();
  const geometry::Selection interior(assembly, geometry::Stratum::interior, {});
  geometry::Patches patches;
  patches.reserve(assembly.faces().size());
  for (const auto& face : assembly.faces()) {
    patches.push_back(face.face.patch);
  }
  for (int held = 0; held < assembly.dimension(); ++held) {
    if (region.fixed[held]) {
      for (const auto& patch : std::exchange(patches, {})) {
        std::ranges::move(patch->slice(held, *region.fixed[held], assembly.tolerance()),
                          std::back_inserter(patches));
      }
    }
  }
  std::vector<double> breaks;
  for (const auto& patch : patches) {
    const Cell bounds = patch->enclose(patch->parameters());
    breaks.insert(breaks.end(), {bounds.min[axis], bounds.max[axis]});
    if (patch->parameters().dimension() == 1) {
      const std::vector<Cell> stretches = geometry::stretches_of(interior, {patch});
      for (std::size_t index = 1; index < stretches.size(); ++index) {
        breaks.push_back(patch->at(stretches[index].min).point[axis]);
      }
    }
  }
  std::erase_if(breaks, [&](double level) {
    return level < assembly.bounds().min[axis] - assembly.tolerance() ||
           level > assembly.bounds().max[axis] + assembly.tolerance();
  });
  std::ranges::sort(breaks);
  const auto close = [&](double a, double b) { return b - a <= 64 * assembly.tolerance(); };
  breaks.erase(std::unique(breaks.begin(), breaks.end(), close), breaks.end());
  return breaks;
}

// Lays a product rule. Its shares are still weights of space, which add up to the measure.
class ProductRule {
 public:
  ProductRule(const Support& support, double nodes, int extra_nodes)
      : nodes_(nodes),
        extra_nodes_(extra_nodes),
        room_(std::max<double>(2 * net_points, 4 * std::pow(nodes, support.free_dimensions()))),
        laid_{.points = support.columns(0)} {}

  // Nothing if it took too many points.
  std::optional<Quadrature> take() {
    return room_ >= 0 && !laid_.shares.empty() ? std::optional(std::move(laid_)) : std::nullopt;
  }

  void add_cells(const Support& support, double weight) {
    const double whole = cells_measure(support);
    for (const Piece& piece : support.pieces()) {
      for (const Cell& cell : piece.cells) {
        const double share = std::pow(cell.measure() / whole, 1.0 / std::max(1, cell.dimension()));
        std::vector<const LineRule*> rules(cell.dimension(), &rule_for(share));
        rules.resize(rules.size() + support.free_spans(), &rule_for(1));
        add_cell(support, piece, cell, rules, weight * cell.measure());
      }
    }
  }

  // Slices an interior down to lines, which the geometry trims exactly.
  void add_slices(Region region, double weight) {
    const std::span held = std::span(region.fixed).first(space_dimension(region));
    room_ -= 1;
    if (std::ranges::count_if(held, std::logical_not()) == 1) {
      add_cells(Support(region), weight);
      return;
    }
    const int axis = std::ranges::find_if(held, std::logical_not()) - held.begin();
    const std::vector<double> breaks = slice_breaks(region, axis);
    for (std::size_t end = 1; end < breaks.size(); ++end) {
      const double width = breaks[end] - breaks[end - 1];
      for (const Abscissa& node : rule_for(width / (breaks.back() - breaks.front()))) {
        if (room_ < 0) {
          return;
        }
        // A slice grows like a square root from a round face. In the angle, that is smooth.
        const double angle = std::numbers::pi * node.position;
        held[axis] = breaks[end - 1] + width * (1 - std::cos(angle)) / 2;
        add_slices(region, weight * node.weight * width * std::numbers::pi * std::sin(angle) / 2);
      }
    }
  }

 private:
  // For a stretch that is this share of its axis.
  const LineRule& rule_for(double share) {
    const int count = std::max<int>(least_nodes, std::lround(share * nodes_)) + extra_nodes_;
    LineRule& rule = rules_[count];
    if (rule.empty()) {
      rule = gauss_legendre(count);
    }
    return rule;
  }

  void add_cell(const Support& support, const Piece& piece, const Cell& cell,
                const std::vector<const LineRule*>& rules, double weight) {
    std::size_t count = 1;
    for (const LineRule* rule : rules) {
      count *= rule->size();
    }
    room_ -= static_cast<double>(count);
    for (std::size_t index = 0; index < count && room_ >= 0; ++index) {
      geometry::Unit unit{};
      double product = weight;
      for (std::size_t axis = 0, rest = index; axis < rules.size(); ++axis) {
        const Abscissa& node = (*rules[axis])[rest % rules[axis]->size()];
        rest /= rules[axis]->size();
        unit[axis] = node.position;
        product *= node.weight;
      }
      geometry::Vector parameter = cell.min;
      std::size_t used = 0;
      for (int axis = 0; axis < geometry::max_dimension; ++axis) {
        parameter[axis] += cell.flat(axis) ? 0 : unit[used++] * cell.extent(axis);
      }
      if (const auto spot = support.spot(piece, parameter)) {
        support.append(laid_.points, *spot, std::span(unit).subspan(used));
        laid_.shares.push_back(product);
      }
    }
  }

  double nodes_;  // on a whole axis
  int extra_nodes_;
  double room_;  // for further points
  std::map<int, LineRule> rules_;
  Quadrature laid_;
};

// Whether two rules give the same integrals of exp(x), exp(y) and exp(z), scaled to the shape.
bool rules_agree(const Region& region, const Quadrature& first, const Quadrature& second) {
  for (int axis = 0; axis < space_dimension(region); ++axis) {
    const Cell& bounds = region.geometry->assembly().bounds();
    const auto integral = [&](const Quadrature& rule) {
      return std::inner_product(
          rule.shares.begin(), rule.shares.end(), rule.points.coordinates[axis].begin(), 0.0,
          std::plus(), [&](double weight, double x) {
            return weight * std::exp((x - bounds.min[axis]) / bounds.extent(axis));
          });
    };
    if (std::abs(integral(first) / integral(second) - 1) > most_doubt) {
      return false;
    }
  }
  return true;
}

std::optional<Quadrature> product_rule(const Region& region, std::int64_t least_points) {
  const Support support(region);
  const int dimensions = support.free_dimensions();
  if (dimensions < 0 || dimensions >= std::ssize(nodes_on_an_axis)) {
    return std::nullopt;
  }
  const bool filled = fills_its_cells(region, support);
  if (!filled && (region.boundary || region.interface)) {
    return std::nullopt;
  }
  const double nodes =
      std::max(nodes_on_an_axis[dimensions], std::pow(least_points, 1.0 / std::max(1, dimensions)));
  const auto lay = [&](int extra_nodes) {
    ProductRule product(support, nodes, extra_nodes);
    if (filled) {
      product.add_cells(support, 1);
    } else {
      product.add_slices(region, 1);
    }
    return product.take();
  };
  std::optional<Quadrature> rule = lay(0);
  const std::optional<Quadrature> finer = rule ? lay(1) : std::nullopt;
  if (!finer || !rules_agree(region, *rule, *finer)) {
    return std::nullopt;
  }
  const double sum = std::accumulate(rule->shares.begin(), rule->shares.end(), 0.0);
  for (double& share : rule->shares) {
    share /= sum;
  }
  rule->measure = sum * duration_of(region);
  return rule;
}

}  // namespace

Quadrature quadrature_of(const Region& region, std::int64_t least_points) {
  if (std::optional<Quadrature> rule = product_rule(region, least_points)) {
    return std::move(*rule);
  }
  geometry::Sampler sampler("sobol");
  sampler->points = std::max(net_points, least_points);
  Quadrature net{.points = geometry::sample(region, sampler, core::Random(0).fork("quadrature")),
                 .measure = geometry::measure(region)};
  net.shares.assign(net.points.size(), 1 / static_cast<double>(net.points.size()));
  return net;
}

}  // namespace ansatz::problem
