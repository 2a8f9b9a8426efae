// Short ways to state shapes and regions, and an inside test that shares no code with the product.
#pragma once

#include "geometry/region.h"

namespace ansatz::geometry::shapes {

using Numbers = std::vector<double>;
using Names = std::vector<std::string>;

Shape box(std::string name, Numbers min, Numbers max);
Shape ball(std::string name, Numbers center, double radius);
Shape polygon(std::string name, std::vector<Numbers> vertices);
Shape ellipse(std::string name, Numbers center, Numbers semi_axes, double angle = 0);
Shape simplex(std::string name, std::vector<Numbers> vertices);
Shape cylinder(std::string name, Numbers bottom, Numbers top, double radius);
Shape from_file(const char* type, const std::filesystem::path& file);
Shape combined(const char* operation, std::vector<Shape> of);

Shape plate_with_holes();

// Up to three levels of compounds. On a lattice, faces coincide and balls touch all the time.
Shape random_shape(int dimension, bool on_lattice, const core::Random& random);

// The same, with ellipses, simplices and cylinders too.
Shape varied_shape(int dimension, bool on_lattice, const core::Random& random);

// In the coordinates x, y, z. Throws InputError.
std::shared_ptr<const Geometry> compiled(const Shape& shape, int dimension);

Region interior(const Shape& shape, int dimension, Names parts = {});
Region boundary(const Shape& shape, int dimension, Names parts = {});

const Names& sampler_names();
Points drawn(const Region& region, const std::string& sampler, int count, int seed = 0);

// Of each input, what is fixed.
Region slice_of(Region region, std::vector<std::optional<double>> fixed);

// The first `dimension` columns at one row.
Vector row_of(const std::vector<Numbers>& columns, std::size_t row, int dimension);
int count_below(const Numbers& column, double level);

// Undefined on the faces of the primitives.
bool truly_inside(const Shape& shape, const Vector& point);

}  // namespace ansatz::geometry::shapes
