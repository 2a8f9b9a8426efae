// Where a picture is evaluated: at its nodes, or at the rows of a reference table that lie near
// them.
#pragma once

#include <limits>

#include "post/picture.h"

namespace ansatz::post {

constexpr std::size_t no_source = std::numeric_limits<std::size_t>::max();

// The points to evaluate, and which of them each node of the picture shows.
struct Sites {
  geometry::Points points;
  std::vector<double> truth;         // by point, if they are a table's
  std::vector<std::size_t> sources;  // by node; no_source where it is masked

  // A node at `point`, which is masked if that lies outside the shape.
  void add_node(const problem::System& system, std::span<const double> point);
  // By node, from values by point. Those that are masked or not finite are NaN.
  [[nodiscard]] std::vector<double> at_nodes(const std::vector<double>& values) const;
};

bool is_line(const problem::System& system, const PictureRequest& request);
double node_position(const geometry::Interval& span, int node, int resolution);
// A layer of a table has some thickness, because scattered points have no two coordinates alike.
double layer_reach(const geometry::Interval& span);

// The other inputs have their values in `point`.
Sites grid_sites(const problem::System& system, const PictureRequest& request,
                 std::vector<double> point);
Sites cut_sites(const problem::System& system, const PictureRequest& request,
                std::vector<double> point, int count);
// From the table's layer that is nearest to the slice `at`, which is moved onto that layer.
Sites table_sites(const problem::System& system, const PictureRequest& request, std::size_t field,
                  std::vector<double>& at);

}  // namespace ansatz::post
