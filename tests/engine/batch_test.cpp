// Every operation that is not random, against the scalar oracle and its finite differences.
#include "engine/batch.h"

#include <map>
#include <numeric>

#include "engine/batch_draft.h"
#include "engine/batch_oracle.h"
#include "support/suite.h"

namespace ansatz::engine {
namespace {

using model::Operation;
using testing::Draft;
using Kind = model::Transform::Kind;

Draft windowed(Operation operation, const std::vector<int>& from, const std::vector<int>& to,
               const model::Window& window) {
  Draft draft(from);
  if (operation == Operation::convolution || operation == Operation::transposed_convolution) {
    draft.convolution(operation, to, window);
  } else {
    draft.add({.operation = operation, .shape = to, .window = window});
  }
  return draft;
}

void add_window_drafts(std::map<std::string, Draft>& drafts) {
  const auto both_ways = [&](const std::string& name, const std::vector<int>& wide,
                             const std::vector<int>& narrow, const model::Window& window) {
    drafts.emplace("convolution, " + name, windowed(Operation::convolution, wide, narrow, window));
    drafts.emplace("transposed, " + name,
                   windowed(Operation::transposed_convolution, narrow, wide, window));
  };
  both_ways("padded", {1, 7, 5}, {7, 7, 5}, {{3, 3}, {1, 1}, {1, 1}});
  both_ways("more padding after", {5, 6, 5}, {3, 3, 5}, {{3, 4}, {2, 1}, {0, 1}});
  both_ways("strides with gaps", {2, 8, 9}, {5, 3, 2}, {{2, 2}, {3, 4}, {0, 0}});
  both_ways("windows all in the padding", {2, 2, 3}, {2, 7, 3}, {{2, 3}, {1, 2}, {3, 2}});
  both_ways("one place", {3, 1, 1}, {2, 1, 1}, {{1, 1}, {3, 3}, {1, 1}});
  both_ways("a long line", {2, 123}, {2, 62}, {{1, 5}, {1, 2}, {0, 2}});
  both_ways("many channels", {2, 3}, {101, 2}, {{1, 2}, {1, 1}, {0, 0}});
  both_ways("several squares of channels", {10, 3, 4}, {18, 3, 4}, {{3, 3}, {1, 1}, {1, 1}});
  for (const auto& [name, operation] :
       {std::pair{std::string("max"), Operation::max_pool},
        std::pair{std::string("average"), Operation::average_pool}}) {
    drafts.emplace(name, windowed(operation, {3, 4, 6}, {3, 2, 3}, {{2, 2}, {2, 2}}));
    drafts.emplace(name + ", with a rest",
                   windowed(operation, {2, 5, 7}, {2, 2, 3}, {{2, 2}, {2, 2}}));
    drafts.emplace(name + ", overlapping",
                   windowed(operation, {2, 5, 6}, {2, 2, 5}, {{3, 2}, {2, 1}}));
    drafts.emplace(name + ", a line", windowed(operation, {3, 11}, {3, 3}, {{1, 3}, {1, 4}}));
  }
  drafts.emplace("upsample", windowed(Operation::upsample, {2, 3, 2}, {2, 6, 6}, {{2, 3}}));
  drafts.emplace("upsample, a line", windowed(Operation::upsample, {3, 5}, {3, 10}, {{1, 2}}));
}

// These three run as one step, unless another reads a value between them.
Draft pooled_norm(const std::vector<int>& from, const std::vector<int>& to,
                  const model::Window& window) {
  Draft draft(from);
  draft.batch_norm(0.1);
  draft.activation(kernels::Activation::tanh);
  draft.add({.operation = Operation::max_pool, .shape = to, .window = window});
  return draft;
}

Draft branches() {
  Draft draft({7});
  const auto scale = [&](int width, std::uint64_t seed) {
    return draft.add({.operation = Operation::scale,
                      .factor = testing::normal_numbers(width, seed),
                      .offset = testing::normal_numbers(width, seed + 1)});
  };
  draft.add({.operation = Operation::slice, .first = 2, .shape = {4}});
  const int scaled = scale(4, 3);
  draft.dense(4);
  const int hidden = draft.activation(kernels::Activation::tanh);
  model::Primitive again = draft.network.primitives[hidden - 1];
  again.operands = {hidden};
  draft.add(again);
  draft.add({.operation = Operation::multiply, .operands = {draft.latest(), hidden}});
  draft.add({.operation = Operation::multiply, .operands = {draft.latest(), draft.latest()}});
  draft.add({.operation = Operation::add, .operands = {scaled, draft.latest()}});
  draft.add({.operation = Operation::reshape, .shape = {2, 2}});
  const int last = scale(4, 5);
  draft.add({.operation = Operation::concatenate, .operands = {0, last, hidden}, .shape = {15}});
  draft.add({.operation = Operation::slice, .first = 5, .shape = {9}});
  return draft;
}

std::map<std::string, Draft> all_drafts() {
  std::map<std::string, Draft> drafts{{"branches", branches()}};
  const auto start = [&](const std::string& name, const std::vector<int>& shape) -> Draft& {
    return drafts.emplace(name, Draft(shape)).first->second;
  };
  add_window_drafts(drafts);
  start("dense", {3}).dense(1);
  start("dense, no bias", {41}).dense(13, false);
  start("dense, large", {83}).dense(29);
  start("relu, wide", {1100}).activation(kernels::Activation::relu);
  start("batch norm", {5}).batch_norm(0.1);
  start("batch norm, images", {3, 5, 7}).batch_norm(0.1);
  start("batch norm, fixed", {3, 4}).batch_norm(0);
  drafts.emplace("pooled norm", pooled_norm({2, 6, 23}, {2, 3, 11}, {{2, 2}, {2, 2}}));
  drafts.emplace("pooled norm, a line", pooled_norm({2, 9}, {2, 4}, {{1, 3}, {1, 2}}));
  drafts.emplace("pooled norm, overlapping", pooled_norm({2, 5, 2}, {2, 2, 1}, {{3, 2}, {2, 2}}));
  drafts.emplace("pooled norm, read twice", pooled_norm({2, 4}, {2, 2}, {{1, 2}, {1, 2}}))
      .first->second.add({.operation = Operation::concatenate, .operands = {3, 1}, .shape = {12}});
  start("layer norm", {3, 13}).layer_norm();
  start("softmax", {37}).add({.operation = Operation::softmax});
  start("round", {9}).transform({.kind = Kind::round, .precision = 4});
  start("clamp", {9}).transform({.kind = Kind::clamp, .min = -0.5, .max = 1});
  for (const double order : {0.0, 1.0, 1.5, 2.0, 3.0, 4.5}) {
    start("normalise " + core::number_text(order), {35})
        .transform({.kind = Kind::normalise, .order = order});
  }
  Draft& frozen = start("frozen", {4});
  frozen.dense(3);
  frozen.add({.operation = Operation::dense,
              .weight = frozen.tensor({2, 3}, false),
              .bias = frozen.tensor({2}, false),
              .shape = {2}});
  frozen.tensor({5});
  return drafts;
}

double inner(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// The slope of seeds · outputs along a random direction in some parameters, or in the inputs.
struct Slope {
  bool of_inputs = false;
  std::size_t first = 0;
  std::vector<double> direction;
  double value = 0;
};

std::vector<Slope> oracle_slopes(const Draft& draft, const testing::Samples& samples) {
  std::vector<Slope> slopes{{true, 0, testing::normal_numbers(samples.inputs.size(), 8)}};
  for (const model::Tensor& tensor : draft.network.tensors) {
    if (tensor.trainable) {
      slopes.push_back({false, tensor.offset, testing::normal_numbers(tensor.size(), 9)});
    }
  }
  constexpr double step = 1e-7;
  for (Slope& slope : slopes) {
    for (const double sign : {1, -1}) {
      model::Weights weights = draft.weights;
      std::vector<double> inputs = samples.inputs;
      for (std::size_t i = 0; i < slope.direction.size(); ++i) {
        (slope.of_inputs ? inputs : weights.parameters)[slope.first + i] +=
            sign * step * slope.direction[i];
      }
      const auto outputs = testing::batch_oracle(draft.network, weights, inputs, Mode::training);
      slope.value += sign * inner(outputs, samples.seeds) / (2 * step);
    }
  }
  return slopes;
}

void compare_numbers(const std::vector<double>& got, const std::vector<double>& want,
                     Precision precision) {
  QCOMPARE(got.size(), want.size());
  const double tolerance = precision == Precision::float32 ? 2e-5 : 1e-12;
  for (std::size_t i = 0; i < want.size(); ++i) {
    if (!(std::abs(got[i] - want[i]) <= tolerance)) {
      VERIFY_NEAR(got[i], want[i], tolerance * std::abs(want[i]));
    }
  }
}

void compare_with_oracle(const Draft& draft, std::size_t count) {
  const testing::Samples samples = testing::random_samples(draft, count);
  const auto oracle = [&](Mode mode) {
    return testing::batch_oracle(draft.network, draft.weights, samples.inputs, mode);
  };
  const std::vector<double> trained = oracle(Mode::training);
  const std::vector<double> evaluated = oracle(Mode::evaluation);
  const std::vector<Slope> slopes = oracle_slopes(draft, samples);
  testing::on_every_target([&](Precision precision) {
    const auto runner = batch_runner(draft.network, precision, 1);
    compare_numbers(run_passes(*runner, draft, samples, Mode::evaluation).outputs, evaluated,
                    precision);
    const testing::Passes passes = run_passes(*runner, draft, samples);
    compare_numbers(passes.outputs, trained, precision);
    for (const Slope& slope : slopes) {
      const auto part = std::span(slope.of_inputs ? passes.input_gradient : passes.gradient)
                            .subspan(slope.first, slope.direction.size());
      const double size = 1 + std::sqrt(inner(part, part));
      VERIFY_NEAR(inner(part, slope.direction), slope.value,
                  size * (precision == Precision::float32 ? 2e-5 : 2e-6));
    }
  });
}

// Large enough for threads to share every step.
Draft everything(bool with_batch_norm) {
  Draft draft({2, 12, 12});
  draft.transform({.kind = Kind::poisson_noise, .magnitude = 0.05});
  draft.convolution(Operation::convolution, {9, 12, 12}, {{3, 3}, {1, 1}, {1, 1}});
  draft.batch_norm(with_batch_norm ? 0.1 : 0);
  draft.activation(kernels::Activation::relu);
  draft.add({.operation = Operation::max_pool, .shape = {9, 6, 6}, .window = {{2, 2}, {2, 2}}});
  draft.convolution(Operation::transposed_convolution, {3, 12, 12}, {{2, 2}, {2, 2}});
  draft.layer_norm();
  draft.add({.operation = Operation::dropout, .amount = 0.2});
  draft.transform({.kind = Kind::gaussian_noise, .magnitude = 0.1});
  draft.dense(60);
  draft.network.primitives.back().weight_transforms = {
      {.kind = Kind::laplacian_noise, .magnitude = 0.01}};
  draft.dense(70);
  draft.transform({.kind = Kind::normalise});
  draft.add({.operation = Operation::softmax});
  return draft.derive();
}

// The passes of a network on given numbers, with seeds of 1.
testing::Passes passes_on(Draft draft, const std::vector<double>& inputs, Precision precision) {
  draft.derive();
  testing::Samples samples =
      testing::random_samples(draft, inputs.size() / draft.network.primitives[0].width);
  samples.inputs = inputs;
  std::ranges::fill(samples.seeds, 1);
  return run_passes(*batch_runner(draft.network, precision, 1), draft, samples);
}

}  // namespace

class BatchTest : public QObject {
  Q_OBJECT

 private slots:
  void operations_match_the_oracle_data() {
    QTest::addColumn<QString>("name");
    for (const auto& [name, draft] : all_drafts()) {
      QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
  }

  void operations_match_the_oracle() {
    QFETCH(QString, name);
    Draft draft = all_drafts().at(name.toStdString());
    draft.derive();
    for (const std::size_t count : {1, 5, 70, 130}) {
      compare_with_oracle(draft, count);
    }
  }

  void a_dense_gradient_sums_over_a_long_batch() {
    Draft draft({5});
    draft.dense(3);
    compare_with_oracle(draft.derive(), 600);
  }

  void every_activation_has_the_slope_of_its_values() {
    using kernels::Activation;
    constexpr double step = 1e-6;
    for (int function = 0; function <= static_cast<int>(Activation::atan); ++function) {
      Draft draft({3});
      draft.activation(static_cast<Activation>(function));
      const double x = static_cast<Activation>(function) < Activation::exp ? -0.75 : 0.75;
      const std::vector<double> inputs{x - step, x, x + step};
      const std::vector<double> y = passes_on(draft, inputs, Precision::float64).outputs;
      testing::on_every_target([&](Precision precision) {
        VERIFY_NEAR(passes_on(draft, inputs, precision).input_gradient[1],
                    (y[2] - y[0]) / (2 * step), 1e-5);
      });
    }
  }

  void values_within_a_fused_step_are_those_of_separate_steps() {
    Draft fused = pooled_norm({2, 4, 4}, {2, 2, 2}, {{2, 2}, {2, 2}});
    fused.derive();
    Draft separate = fused;
    separate.back({.operation = Operation::add, .operands = {1, 2}, .width = 32});
    const auto runner = batch_runner(fused.network, Precision::float32, 1);
    const auto plain = batch_runner(separate.network, Precision::float32, 1);
    for (const std::size_t count : {21, 3}) {
      const testing::Samples samples = testing::random_samples(fused, count);
      QVERIFY(run_passes(*runner, fused, samples) == run_passes(*plain, separate, samples));
      for (int index = fused.input_gradient; index >= 0; --index) {
        QCOMPARE(runner->value(index), plain->value(index));
      }
    }
  }

  void threads_change_no_bit() {
    const Draft draft = everything(true);
    const testing::Samples samples = testing::random_samples(draft, 130);
    testing::on_every_target([&](Precision precision) {
      const auto alone = run_passes(*batch_runner(draft.network, precision, 1), draft, samples);
      QVERIFY(alone == run_passes(*batch_runner(draft.network, precision, 3), draft, samples));
    });
  }

  void a_sample_does_not_depend_on_its_batch() {
    const Draft draft = everything(false);
    const testing::Samples all = testing::random_samples(draft, 70);
    const auto some = [](const std::vector<double>& numbers) {
      const std::size_t width = numbers.size() / 70;
      std::vector<double> taken;
      for (const std::size_t row : {69, 3, 40}) {
        taken.insert(taken.end(), &numbers[row * width], &numbers[row * width] + width);
      }
      return taken;
    };
    testing::on_every_target([&](Precision precision) {
      const auto runner = batch_runner(draft.network, precision, 1);
      const auto few = run_passes(*runner, draft, {{69, 3, 40}, some(all.inputs), some(all.seeds)});
      const auto many = run_passes(*runner, draft, all);
      QVERIFY(few.outputs == some(many.outputs));
      QVERIFY(few.input_gradient == some(many.input_gradient));
    });
  }

  void lanes_without_a_sample_reach_no_sum() {
    // The logarithm of the zeros there is infinite, and the layers make NaNs of that.
    Draft draft({2, 4});
    draft.activation(kernels::Activation::log);
    draft.convolution(Operation::convolution, {3, 3}, {{1, 2}});
    draft.batch_norm(0.1);
    draft.layer_norm();
    draft.dense(2);
    std::vector<double> repeated;
    for (int copy = 0; copy < 16; ++copy) {
      repeated.insert(repeated.end(), {1, 2, 3, 4, 8, 7, 6, 5});
    }
    testing::on_every_target([&](Precision precision) {
      testing::Passes full = passes_on(draft, repeated, precision);
      const testing::Passes one = passes_on(draft, {1, 2, 3, 4, 8, 7, 6, 5}, precision);
      for (double& sum : full.gradient) {
        sum /= 16;
      }
      compare_numbers(one.gradient, full.gradient, precision);
    });
  }

  void a_nan_propagates_and_stays_in_its_sample() {
    std::vector<Draft> drafts(10, Draft({1, 3}));
    drafts[0].activation(kernels::Activation::relu);
    drafts[1].add({.operation = Operation::max_pool, .shape = {1, 1}, .window = {{1, 3}}});
    drafts[2].add({.operation = Operation::softmax});
    drafts[3].add({.operation = Operation::dropout, .amount = 0.9});
    drafts[4].transform({.kind = Kind::clamp});
    drafts[5].transform({.kind = Kind::round});
    drafts[6].transform({.kind = Kind::stochastic_round});
    drafts[7].transform({.kind = Kind::normalise, .order = 0});
    drafts[8].transform({.kind = Kind::normalise, .order = 3});
    drafts[9].transform({.kind = Kind::poisson_noise, .magnitude = 1});
    testing::on_every_target([&](Precision precision) {
      for (const Draft& draft : drafts) {
        const auto y = passes_on(draft, {1, std::nan(""), 2, 1, 2, 3}, precision).outputs;
        QVERIFY(std::isnan(y[y.size() / 4]));
        QVERIFY(std::all_of(y.begin() + y.size() / 2, y.end(),
                            [](double value) { return std::isfinite(value); }));
      }
    });
  }

  void edge_cases_follow_their_definitions() {
    using Numbers = std::vector<double>;
    std::vector<Draft> drafts(4, Draft({1, 4}));
    drafts[0].add({.operation = Operation::max_pool, .shape = {1, 1}, .window = {{1, 4}}});
    drafts[1].transform({.kind = Kind::round, .precision = 2});
    drafts[2].transform({.kind = Kind::normalise});
    drafts[3].add({.operation = Operation::softmax});
    testing::on_every_target([&](Precision precision) {
      QCOMPARE(passes_on(drafts[0], {1, 3, 3, 2}, precision).input_gradient, Numbers({0, 1, 0, 0}));
      QCOMPARE(passes_on(drafts[1], {0.25, 0.75, -1.25, 1.75}, precision).outputs,
               Numbers({0, 1, -1, 2}));
      compare_numbers(passes_on(drafts[2], {0, 0, 0, 0, 3e30, 0, -4e30, 0}, precision).outputs,
                      {0, 0, 0, 0, 0.6, 0, -0.8, 0}, precision);
      compare_numbers(passes_on(drafts[3], {1e4, -1e4, 1e4, 0}, precision).outputs,
                      {0.5, 0, 0.5, 0}, precision);
    });
  }

  void the_outer_scales_keep_their_digits_in_single_precision() {
    Draft draft({1});
    const int standard =
        draft.add({.operation = Operation::scale, .factor = {0.01}, .offset = {-1.7e7}});
    draft.activation(kernels::Activation::relu);
    draft.add({.operation = Operation::scale, .factor = {100}, .offset = {1.7e9}});
    const auto runner = batch_runner(draft.network, Precision::float32, 1);
    const auto passes = run_passes(*runner, draft, {{0}, {1.7e9 + 37.25}, {0}});
    VERIFY_NEAR(runner->value(standard)[0], 0.3725, 1e-7);
    VERIFY_NEAR(passes.outputs[0], 1.7e9 + 37.25, 1e-5);
  }

  void only_training_moves_the_running_statistics() {
    Draft draft({1, 2});
    draft.batch_norm(0.25);
    draft.weights.buffers = {0, 1};
    const auto runner = batch_runner(draft.network, Precision::float64, 1);
    std::vector<double> buffers = draft.weights.buffers;
    run_passes(*runner, draft, {{0}, {9, 7}, {0, 0}}, Mode::evaluation);
    runner->update_statistics(buffers);
    QCOMPARE(buffers, draft.weights.buffers);
    // The mean is 4, and the squared distances add up to 34.
    run_passes(*runner, draft, {{0, 1, 2}, {1, 2, 3, 4, 6, 8}, std::vector<double>(6)});
    run_passes(*runner, draft, {{0}, {9, 7}, {0, 0}}, Mode::evaluation);
    runner->update_statistics(buffers);
    VERIFY_NEAR(buffers[0], 0.25 * 4, 1e-14);
    VERIFY_NEAR(buffers[1], 0.75 + 0.25 * 34 / 5, 1e-14);
  }

  void a_single_number_leaves_the_running_variance_alone() {
    Draft draft({1});
    draft.batch_norm(0.5);
    draft.weights.buffers = {0, 1};
    const auto runner = batch_runner(draft.network, Precision::float64, 1);
    run_passes(*runner, draft, {{0}, {6}, {0}});
    runner->update_statistics(draft.weights.buffers);
    QCOMPARE(draft.weights.buffers, std::vector<double>({3, 1}));
  }

  void gradients_pass_straight_through_weight_transforms() {
    Draft draft({7});
    draft.dense(5);
    const testing::Samples samples = testing::random_samples(draft.derive(), 5);
    Draft analog = draft;
    analog.network.primitives.back().weight_transforms = {{.kind = Kind::clamp, .max = 0.3},
                                                          {.kind = Kind::normalise, .order = 3},
                                                          {.kind = Kind::round, .precision = 16}};
    const auto want =
        testing::batch_oracle(analog.network, analog.weights, samples.inputs, Mode::training);
    testing::on_every_target([&](Precision precision) {
      const auto runner = batch_runner(analog.network, precision, 1);
      compare_numbers(run_passes(*runner, analog, samples, Mode::evaluation).outputs, want,
                      precision);
      const auto passes = run_passes(*runner, analog, samples);
      const auto clean = run_passes(*batch_runner(draft.network, precision, 1), draft, samples);
      QVERIFY(passes.gradient == clean.gradient);
      // The layer is affine, so its adjoint is the transpose of what it does to a change of input.
      const auto at_zero = testing::batch_oracle(analog.network, analog.weights,
                                                 std::vector<double>(35), Mode::training);
      VERIFY_NEAR(inner(passes.input_gradient, samples.inputs),
                  inner(want, samples.seeds) - inner(at_zero, samples.seeds), 1e-5);
    });
  }

  void a_backward_pass_may_hold_forward_operations() {
    // Feedback alignment: a fixed matrix takes the place of the second layer's transpose.
    Draft draft({1});
    const int first = draft.dense(2, false);
    const int second = draft.dense(1, false);
    const int feedback = draft.tensor({2, 1}, false);
    const int seed = draft.back({.operation = Operation::seed, .width = 1});
    draft.back({.operation = Operation::parameter_adjoint, .operands = {seed}, .of = second});
    const int fed = draft.back(
        {.operation = Operation::dense, .operands = {seed}, .width = 2, .weight = feedback});
    const int gated =
        draft.back({.operation = Operation::multiply, .operands = {fed, first}, .width = 2});
    draft.back({.operation = Operation::parameter_adjoint, .operands = {gated}, .of = first});
    draft.weights = {{1, 2, 3, 4}, {5, 6}};
    const auto runner = batch_runner(draft.network, Precision::float32, 1);
    const auto passes = run_passes(*runner, draft, {{0}, {2}, {10}});
    QCOMPARE(runner->value(fed), std::vector<double>({50, 60}));
    QCOMPARE(passes.gradient, std::vector<double>({200, 480, 20, 40}));
  }

  void memory_grows_with_the_batch() {
    Draft draft({1000});
    draft.activation(kernels::Activation::tanh);
    // The input, the value, and their gradients.
    const double bytes = 4.0 * 1000 * 4096 * sizeof(float);
    VERIFY_NEAR(batch_bytes(draft.derive().network, Precision::float32, 4096), bytes, bytes / 100);
  }
};

ANSATZ_SUITE(BatchTest)

}  // namespace ansatz::engine

#include "batch_test.moc"
