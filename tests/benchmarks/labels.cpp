// Times the training of a sample of labels beside LIBLINEAR, on one thread and without loading.
// Each of LIBLINEAR's solvers gets the loosest tolerance that brings the sample's total objective
// within 0.1% of the minimum; Ansatz keeps its defaults. Each time is the best of three.
// Usage: ansatz-benchmark-labels FILE LABELS [KEY=VALUE]...   with keys such as classifier.C
#include <fmt/format.h>
#include <linear.h>

#include <chrono>
#include <cmath>

#include "core/descriptor.h"
#include "io/json.h"
#include "multilabel/data_set.h"
#include "multilabel/workers.h"

namespace ansatz::multilabel {
namespace {

using Weights = std::vector<std::vector<double>>;  // [label of the sample][column]

constexpr double allowed_excess = 1e-3;

double best_seconds(const std::function<void()>& work) {
  double best = HUGE_VAL;
  for (int round = 0; round < 3; ++round) {
    const auto start = std::chrono::steady_clock::now();
    work();
    best = std::min(
        best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return best;
}

class Contest {
 public:
  Contest(const Problem& stated, std::size_t count)
      : problem_(stated), set_(load(stated, "", {1, 0, 0, 0}, 0)) {
    problem_.classifier.cull_below = 0;
    encode(problem_, set_.encoding, *set_.train_file, set_.parts[data::Part::train], rows_);
    const std::size_t labels = set_.encoding.labels();
    count = std::min(count, labels);
    for (std::size_t index = 0; index < count; ++index) {
      const auto label = static_cast<std::uint32_t>(index * labels / count);
      // LIBLINEAR needs both classes.
      if (set_.encoding.label_rows[label] > 0) {
        sample_.push_back(label);
      }
    }
    const Matrix& matrix = rows_.features;
    nodes_.reserve(matrix.indices.size() + matrix.rows());
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
      node_rows_.push_back(nodes_.data() + nodes_.size());
      for (std::size_t k = matrix.starts[row]; k < matrix.starts[row + 1]; ++k) {
        nodes_.push_back({static_cast<int>(matrix.indices[k]) + 1, matrix.values[k]});
      }
      nodes_.push_back({-1, 0});
    }
  }

  void run() {
    const bool logistic = problem_.classifier.loss == Loss::logistic;
    const std::vector<int> solvers = problem_.classifier.penalty == Penalty::l1
                                         ? std::vector<int>{logistic ? L1R_LR : L1R_L2LOSS_SVC}
                                     : logistic
                                         ? std::vector<int>{L2R_LR, L2R_LR_DUAL}
                                         : std::vector<int>{L2R_L2LOSS_SVC, L2R_L2LOSS_SVC_DUAL};
    Weights ours;
    const double our_seconds = best_seconds([&] { ours = train_ours(); });
    const std::vector<double> minima = objectives(train_theirs(solvers.front(), 1e-5));
    const auto report = [&](const std::string& name, const Weights& weights, double seconds) {
      const auto [total, worst] = excess(weights, minima);
      fmt::print("| {} | {:.3f} | {:.1f} | {:.4f}% | {:.4f}% |\n", name,
                 1e3 * seconds / sample_.size(), seconds / our_seconds, 100 * total, 100 * worst);
    };
    fmt::print(
        "| solver, {} labels | ms a label | times Ansatz | above the minimum | worst label |\n",
        sample_.size());
    report("Ansatz", ours, our_seconds);
    for (const int solver : solvers) {
      double tolerance = 1;
      Weights theirs = train_theirs(solver, tolerance);
      while (excess(theirs, minima).first > allowed_excess && tolerance > 1e-5) {
        tolerance /= 2;
        theirs = train_theirs(solver, tolerance);
      }
      report(fmt::format("LIBLINEAR -s {} -e {:.2g}", solver, tolerance), theirs,
             best_seconds([&] { train_theirs(solver, tolerance); }));
    }
  }

 private:
  [[nodiscard]] std::vector<double> signs_of(std::uint32_t label) const {
    std::vector<double> signs(rows_.size());
    for (std::size_t row = 0; row < signs.size(); ++row) {
      signs[row] = std::ranges::binary_search(rows_.labels[row], label) ? 1 : -1;
    }
    return signs;
  }

  [[nodiscard]] Weights train_ours() const {
    Weights all(sample_.size(), std::vector<double>(rows_.features.columns));
    const Setup setup(problem_, set_.encoding, rows_, "", 0);
    train_labels(
        setup, sample_, 1, [] { return false; },
        [&](std::span<const Label> trained, int) {
          for (const Label& label : trained) {
            auto& weights =
                all[std::ranges::lower_bound(sample_, label.report.label) - sample_.begin()];
            for (std::size_t k = 0; k < label.features.size(); ++k) {
              weights[label.features[k]] = label.weights[k];
            }
          }
        });
    return all;
  }

  Weights train_theirs(int solver, double tolerance) {
    Weights all;
    for (const std::uint32_t label : sample_) {
      std::vector<double> signs = signs_of(label);
      const int columns = static_cast<int>(rows_.features.columns);
      const ::problem posed{static_cast<int>(signs.size()), columns, signs.data(),
                            node_rows_.data(), -1};
      const ::parameter settings{
          .solver_type = solver, .eps = tolerance, .C = problem_.classifier.cost};
      // With the classes 1 and -1, its weights are those of the class 1.
      ::model* trained = ::train(&posed, &settings);
      all.emplace_back(trained->w, trained->w + columns);
      free_and_destroy_model(&trained);
    }
    return all;
  }

  [[nodiscard]] std::vector<double> objectives(const Weights& all) const {
    const Classifier& classifier = problem_.classifier;
    const Matrix& matrix = rows_.features;
    std::vector<double> sums(all.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
      const std::vector<double> signs = signs_of(sample_[index]);
      for (const double weight : all[index]) {
        sums[index] += classifier.penalty == Penalty::l1 ? std::abs(weight) : weight * weight / 2;
      }
      for (std::size_t row = 0; row < signs.size(); ++row) {
        double margin = 0;
        for (std::size_t k = matrix.starts[row]; k < matrix.starts[row + 1]; ++k) {
          margin += signs[row] * matrix.values[k] * all[index][matrix.indices[k]];
        }
        sums[index] += classifier.cost * (classifier.loss == Loss::logistic
                                              ? std::log1p(std::exp(-margin))
                                              : std::pow(std::max(1 - margin, 0.0), 2));
      }
    }
    return sums;
  }

  // Of the total, and of the worst label.
  [[nodiscard]] std::pair<double, double> excess(const Weights& all,
                                                 const std::vector<double>& minima) const {
    const std::vector<double> reached = objectives(all);
    double above = 0;
    double total = 0;
    double worst = -HUGE_VAL;
    for (std::size_t index = 0; index < reached.size(); ++index) {
      above += reached[index] - minima[index];
      total += minima[index];
      worst = std::max(worst, reached[index] / minima[index] - 1);
    }
    return {above / total, worst};
  }

  Problem problem_;
  DataSet set_;
  Rows rows_;
  std::vector<std::uint32_t> sample_;
  std::vector<feature_node> nodes_;
  std::vector<feature_node*> node_rows_;
};

Problem problem_of(std::span<char*> words) {
  core::Value value = core::to_value(Problem{.train = words[1]});
  for (const std::string_view setting : words.subspan(3)) {
    const std::size_t sign = setting.find('=');
    value.set(setting.substr(0, sign), io::parse_json(setting.substr(sign + 1), setting));
  }
  core::Diagnostics faults;
  core::check_form(core::schema_of<Problem>(), value, "", faults);
  if (!faults.empty()) {
    throw core::InputError(faults);
  }
  return core::from_value<Problem>(value);
}

}  // namespace
}  // namespace ansatz::multilabel

int main(int count, char** words) {
  using namespace ansatz::multilabel;
  try {
    if (count < 3) {
      throw std::invalid_argument("usage: ansatz-benchmark-labels FILE LABELS [KEY=VALUE]...");
    }
    set_print_string_function([](const char* /*text*/) {});
    Contest(problem_of(std::span(words, count)), std::stoul(words[2])).run();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
