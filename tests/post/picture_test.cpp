#include "post/picture.h"

#include "io/scratch_folder.h"
#include "post/linear_solution.h"
#include "support/suite.h"

namespace ansatz::post {
namespace {

using testing::linear_solution;

constexpr const char* pictured_square = R"("space": ["x", "y"],
    "shape": {"type": "box", "name": "square", "min": [0, 0], "max": [4, 4]}, )";
constexpr const char* pictured_rod_in_time = R"("space": ["x"], "time": {"min": 0, "max": 2},
    "shape": {"type": "box", "name": "rod", "min": [-1], "max": [1]}, "fields": ["u"])";
constexpr const char* pictured_cube = R"("space": ["x", "y", "z"], "fields": ["u"],
    "shape": {"type": "box", "name": "cube", "min": [0, 0, 0], "max": [1, 1, 1]})";

// Of "u", unless the request names another quantity.
Picture picture_for(const run::Solution& solution, PictureRequest request) {
  request.quantity = request.quantity.empty() ? "u" : request.quantity;
  return picture_of({&solution, 1}, request);
}

}  // namespace

class PictureTest : public QObject {
  Q_OBJECT

 private slots:
  void an_ode_is_a_line_beside_its_exact_formula() {
    const run::Solution solution = linear_solution(
        R"("time": {"min": 0, "max": 2}, "fields": ["u"], "exact": {"u": "t^2"})", {3, 1});
    const Picture picture = picture_for(solution, {.resolution = 3});
    QVERIFY(!picture.is_map());
    QCOMPARE(picture.line.positions, (std::vector<double>{0, 1, 2}));
    QCOMPARE(picture.line.values, (std::vector<double>{1, 4, 7}));
    QCOMPARE(picture.truth.values, (std::vector<double>{0, 1, 4}));
    QCOMPARE(picture_for(solution, {.showing = Showing::error, .resolution = 3}).line.values,
             (std::vector<double>{1, 3, 3}));
  }

  void a_line_is_drawn_at_the_values_of_the_parameters() {
    const testing::ScratchFolder folder;
    (void)folder.file("r.csv", "a,t,u\n1,0,10\n1,2,11\n3,2,31\n3,0,30\n");
    const run::Solution solution = linear_solution(R"("time": {"min": 0, "max": 2}, "fields": ["u"],
        "parameters": [{"name": "a", "min": 1, "max": 3}], "reference": "r.csv")",
                                                   {1, 10, 0}, folder.path());
    const Picture middle = picture_for(solution, {.up = 0, .resolution = 3});
    QCOMPARE(middle.line.values, (std::vector<double>{20, 21, 22}));
    QVERIFY(middle.truth.values.empty());
    const Picture top = picture_for(solution, {.up = 0, .at = {0, 3}, .resolution = 3});
    QCOMPARE(top.line.values, (std::vector<double>{30, 31, 32}));
    QCOMPARE(top.truth.values, (std::vector<double>{30, 31}));
    QCOMPARE(
        picture_for(solution, {.showing = Showing::error, .up = 0, .at = {0, 1.2}}).line.values,
        (std::vector<double>{0, 1}));
  }

  void a_line_breaks_between_two_rods() {
    const run::Solution solution = linear_solution(R"("space": ["x"], "fields": ["u"],
        "shape": {"type": "union", "of": [{"type": "box", "name": "a", "min": [0], "max": [1]},
                                          {"type": "box", "name": "b", "min": [3], "max": [4]}]})",
                                                   {1, 0});
    const Picture picture = picture_for(solution, {.resolution = 5});
    QCOMPARE(picture.line.values[1], 1.0);
    QVERIFY(std::isnan(picture.line.values[2]));
    QCOMPARE(picture.line.values[3], 3.0);
    QCOMPARE(picture.non_finite, 0U);
  }

  void a_map_runs_in_rows_from_the_least_corner() {
    const Picture picture =
        picture_for(linear_solution(pictured_rod_in_time, {1, 10, 0}), {.resolution = 3});
    QCOMPARE(picture.map.values, (std::vector<double>{-1, 0, 1, 9, 10, 11, 19, 20, 21}));
    QCOMPARE(picture.range->min, -1.0);
    QCOMPARE(picture.range->max, 21.0);
  }

  void a_hole_is_masked_and_its_rim_is_not() {
    const run::Solution solution = linear_solution(R"("space": ["x", "y"], "fields": ["u"],
        "shape": {"type": "difference", "of": [
          {"type": "box", "name": "plate", "min": [0, 0], "max": [4, 4]},
          {"type": "ball", "name": "hole", "center": [2, 2], "radius": 1}]})",
                                                   {1, 0, 0});
    const Picture picture = picture_for(solution, {.resolution = 9});
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        const bool in_hole = std::hypot(column - 4, row - 4) < 2;
        QCOMPARE(picture.map.values[row * 9 + column], in_hole ? NAN : column / 2.0);
      }
    }
  }

  void the_chosen_field_is_drawn() {
    const run::Solution solution = linear_solution(
        pictured_square + std::string(R"("fields": ["u", "v"], "exact": {"v": "y + x"})"),
        {1, 0, 0, 1, 0, 0});
    QCOMPARE(picture_for(solution, {.quantity = "v", .resolution = 2}).map.values,
             (std::vector<double>{0, 0, 4, 4}));
    QCOMPARE(picture_for(solution, {.quantity = "v", .showing = Showing::error, .resolution = 2})
                 .map.values,
             (std::vector<double>{0, 4, 0, 4}));
    VERIFY_CONTAINS(testing::error_of([&] { picture_for(solution, {.showing = Showing::error}); }),
                    "the error of \"u\" is not known");
  }

  void a_solid_is_sliced_in_the_middle_or_where_asked() {
    const run::Solution solution = linear_solution(pictured_cube, {1, 10, 100, 0});
    QCOMPARE(picture_for(solution, {.resolution = 2}).map.values,
             (std::vector<double>{50, 51, 60, 61}));
    QCOMPARE(picture_for(solution, {.across = 1, .up = 2, .at = {0.25, 0, 0}, .resolution = 2})
                 .map.values,
             (std::vector<double>{0.25, 10.25, 100.25, 110.25}));
  }

  void a_slice_beside_the_shape_is_empty() {
    const Picture picture = picture_for(linear_solution(pictured_cube, {1, 1, 1, 0}),
                                        {.at = {0, 0, 2}, .resolution = 4});
    QVERIFY(!picture.range);
    QCOMPARE(picture.map.values.size(), 16U);
  }

  void the_error_against_a_table_shows_only_near_its_points() {
    const testing::ScratchFolder folder;
    std::ignore = folder.file("truth.csv", "y,x,u\n1,3,5\n3,1,0.5\n");
    const run::Solution solution = linear_solution(
        pictured_square + std::string(R"("fields": ["u"], "reference": "truth.csv")"), {1, 0, 0},
        folder.path());
    const Picture picture = picture_for(solution, {.showing = Showing::error, .resolution = 41});
    QCOMPARE(picture.map.values[10 * 41 + 30], 2.0);
    QCOMPARE(picture.map.values[30 * 41 + 10], 0.5);
    QVERIFY(std::isnan(picture.map.values[20 * 41 + 20]));
  }

  void a_slice_of_a_table_moves_to_its_nearest_layer() {
    const testing::ScratchFolder folder;
    std::ignore = folder.file("truth.csv", "x,y,z,u\n0.5,0.5,0.25,1\n0.5,0.5,1,7\n");
    const run::Solution solution = linear_solution(
        pictured_cube + std::string(R"(, "reference": "truth.csv")"), {0, 0, 1, 0}, folder.path());
    const Picture picture = picture_for(solution, {.showing = Showing::error, .resolution = 3});
    QCOMPARE(picture.at[2], 0.25);
    QCOMPARE(picture.map.values[4], 0.75);
  }

  void a_table_on_a_line_is_put_in_order() {
    const testing::ScratchFolder folder;
    std::ignore = folder.file("truth.csv", "t,u\n1,3\n0,0\n0.5,1\n");
    const run::Solution solution = linear_solution(
        R"("time": {"min": 0, "max": 1}, "fields": ["u"], "reference": "truth.csv")", {1, 0},
        folder.path());
    QCOMPARE(picture_for(solution, {}).truth.values, (std::vector<double>{0, 1, 3}));
    const Picture error = picture_for(solution, {.showing = Showing::error});
    QCOMPARE(error.line.positions, (std::vector<double>{0, 0.5, 1}));
    QCOMPARE(error.line.values, (std::vector<double>{0, 0.5, 2}));
  }

  void an_expression_has_derivatives_constants_and_an_exact_counterpart() {
    const run::Solution solution =
        linear_solution(pictured_square + std::string(R"("fields": ["u"], "constants": {"k": 2},
            "definitions": {"flux": "-k*u_x"}, "exact": {"u": "x^2*y"})"),
                        {3, 4, 0});
    const auto corner = [&](const std::string& quantity, Showing showing = Showing::value) {
      return picture_for(solution, {quantity, showing, 0, 1, {}, 2}).map.values.back();
    };
    QCOMPARE(corner("sqrt(u_x^2 + u_y^2)"), 5.0);
    QCOMPARE(corner("flux"), -6.0);
    QCOMPARE(corner("lap(u^2)"), 50.0);
    QCOMPARE(corner("u_y = x - 1"), 1.0);
    // The exact flux is -2 * 2xy, which is -64 at (4, 4).
    QCOMPARE(corner("flux", Showing::error), 58.0);
    VERIFY_CONTAINS(testing::error_of([&] { corner("u + w"); }), "unknown name \"w\"");
  }

  void a_cut_runs_over_the_distance_from_its_start() {
    const run::Solution solution =
        linear_solution(pictured_square + std::string(R"("fields": ["u"])"), {1, 10, 0});
    const Picture picture = picture_for(solution, {.resolution = 2, .cut = Cut{{0, 0}, {3, 4}}});
    QCOMPARE(picture.line.positions, (std::vector<double>{0, 2.5, 5}));
    QCOMPARE(picture.line.values, (std::vector<double>{0, 21.5, 43}));
  }

  void a_line_along_space_can_take_its_range_from_all_times() {
    const run::Solution solution = linear_solution(pictured_rod_in_time, {1, 10, 0});
    PictureRequest request{.up = 0, .at = {0, 1}, .resolution = 3};
    QCOMPARE(picture_for(solution, request).line.values, (std::vector<double>{9, 10, 11}));
    request.range_over_time = true;
    QCOMPARE(picture_for(solution, request).range->min, -1.0);
    QCOMPARE(picture_for(solution, request).range->max, 21.0);
  }

  void several_solutions_give_their_mean_and_sample_deviation() {
    std::vector<run::Solution> seeds;
    for (const double slope : {1, 2, 6}) {
      seeds.push_back(
          linear_solution(R"("time": {"min": 0, "max": 2}, "fields": ["u"])", {slope, 0}));
    }
    const Picture mean = picture_of(seeds, {.quantity = "u", .resolution = 2});
    QCOMPARE(mean.line.values, (std::vector<double>{0, 6}));
    QCOMPARE(mean.line.spread[1], 2 * std::sqrt(7.0));
    QCOMPARE(picture_of(seeds, {"u", Showing::spread, 0, 0, {}, 2}).line.values, mean.line.spread);
  }

  void diverged_weights_are_counted_and_not_taken_for_a_hole() {
    const Picture picture =
        picture_for(linear_solution(pictured_rod_in_time, {1, 1, NAN}), {.resolution = 3});
    QCOMPARE(picture.non_finite, 9U);
    QVERIFY(!picture.range);
  }
};

ANSATZ_SUITE(PictureTest)

}  // namespace ansatz::post

#include "picture_test.moc"
