// Times a training step in float32 of the model in a project file, on 128 random pictures of
// 28 x 28 in ten classes. Each figure is a median.
#include "engine/batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "core/descriptor.h"
#include "io/json.h"
#include "optim/first_order.h"

namespace ansatz {
namespace {

constexpr std::size_t samples = 128;
constexpr int side = 28;
constexpr int classes = 10;

// The cross-entropy of one batch, with a stopwatch on its parts.
class TimedLoss final : public optim::Objective {
 public:
  TimedLoss(const model::Network& network, std::vector<double> buffers, int threads)
      : buffers_(std::move(buffers)),
        threads_(threads),
        runner_(engine::batch_runner(network, engine::Precision::float32, threads)) {
    std::iota(rows_.begin(), rows_.end(), 0);
    for (std::size_t index = 0; index < pictures_.size(); ++index) {
      pictures_[index] = core::Random(1).uniform(index);
    }
  }

  double gradient(std::span<const double> point, std::span<double> gradient) override {
    runner_->load(point, buffers_);
    lap(0);
    runner_->forward(pictures_, engine::Mode::training, {core::Random(laps_[0].size()), rows_},
                     scores_);
    lap(1);
    // New labels at every step keep the gradient from vanishing.
    const core::Random labels(laps_[0].size());
    double loss = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
      double* scores = &scores_[sample * classes];
      double total = 0;
      for (int index = 0; index < classes; ++index) {
        total += scores[index] = std::exp(scores[index]);
      }
      const int label = static_cast<int>(labels.bits(sample) % classes);
      loss -= std::log(scores[label] / total) / samples;
      for (int index = 0; index < classes; ++index) {
        scores[index] = (scores[index] / total - (index == label ? 1 : 0)) / samples;
      }
    }
    runner_->backward(scores_, gradient);
    lap(2);
    return loss;
  }

  [[nodiscard]] kernels::Crew crew() const override { return {.threads = threads_}; }

  void lap(std::size_t part) {
    const auto now = std::chrono::steady_clock::now();
    laps_[part].push_back(std::chrono::duration<double, std::milli>(now - start_).count());
    start_ = now;
  }

  double median(std::size_t part) {
    std::ranges::sort(laps_[part]);
    return laps_[part][laps_[part].size() / 2];
  }

 private:
  std::vector<double> buffers_;
  int threads_;
  std::unique_ptr<engine::BatchRunner> runner_;
  std::vector<std::uint32_t> rows_ = std::vector<std::uint32_t>(samples);
  std::vector<double> pictures_ = std::vector<double>(samples * side * side);
  std::vector<double> scores_ = std::vector<double>(samples * classes);
  std::array<std::vector<double>, 4> laps_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

void measure(const char* project, int threads) {
  const model::Signature signature{
      .inputs = {"image"},
      .outputs = {"class"},
      .input_ports = {{.shape = {1, side, side}, .mean = {0.5}, .deviation = {0.3}}},
      .output_ports = {{.shape = {classes}}}};
  const auto graph = core::from_value<model::Graph>(io::read_json(project).at("model"));
  const model::Network network = model::lower(graph, signature).network.value();
  model::Weights weights = model::initial_weights(network, core::Random(0));
  TimedLoss loss(network, weights.buffers, threads);
  const auto stepper = optim::Adam().start({network.parameter_count, network.parameter_count});
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (std::chrono::steady_clock::now() < end) {
    stepper->step(loss, weights.parameters, 1);
    loss.lap(3);
  }
  fmt::print(
      "{} threads: load {:.2f} + forward {:.2f} + loss and backward {:.2f} + Adam {:.2f} = "
      "{:.2f} ms, in {:.0f} MB\n",
      threads, loss.median(0), loss.median(1), loss.median(2), loss.median(3),
      loss.median(0) + loss.median(1) + loss.median(2) + loss.median(3),
      engine::batch_bytes(network, engine::Precision::float32, samples) / 1e6);
}

}  // namespace
}  // namespace ansatz

int main(int argc, char** argv) try {
  if (argc != 3) {
    fmt::print(stderr, "usage: ansatz-benchmark-batch PROJECT THREADS\n");
    return 2;
  }
  ansatz::measure(argv[1], std::stoi(argv[2]));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
