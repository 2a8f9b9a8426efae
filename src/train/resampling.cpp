#include "train/resampling.h"

#include <algorithm>

#include "core/descriptor.h"
#include "problem/refinement.h"

namespace ansatz::train {
namespace {

using problem::Loss;
using problem::PointSet;

// Gives each movable domain the points that `choose` returns for it, if any.
void renew_domains(Levers& levers, double horizon,
                   const std::function<std::optional<PointSet>(Loss&, std::size_t)>& choose) {
  Loss& loss = levers.loss();
  problem::Renewal renewal{.horizon = horizon};
  for (const std::size_t domain : loss.samples().movable_domains()) {
    if (std::optional<PointSet> set = choose(loss, domain)) {
      renewal.sets.emplace_back(domain, std::move(*set));
    }
  }
  loss.samples().renew(std::move(renewal));
  levers.changed();
}

// Renews the points at an interval, by the options' choose().
template <class Options>
class Renewer final : public ControllerState {
 public:
  explicit Renewer(Options options) : options_(std::move(options)) {}

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    if (epochs % options_.every == 0) {
      renew_domains(
          levers, levers.loss().samples().horizon(),
          [this](Loss& loss, std::size_t domain) { return choose(options_, loss, domain); });
    }
  }

 private:
  Options options_;
};

struct Refine final : ControllerKind {
  std::int64_t every = 1000;
  double share = 0.05;
  std::int64_t most = 100'000;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
};

struct Retain final : ControllerKind {
  std::int64_t every = 100;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
};

std::optional<PointSet> choose(const Refine& options, Loss& loss, std::size_t domain) {
  const auto count = static_cast<double>(loss.samples().training(domain).size());
  const double added = std::min(std::ceil(options.share * count), options.most - count);
  if (added <= 0) {
    return std::nullopt;
  }
  return problem::refined_points(loss, domain, static_cast<std::size_t>(added));
}

std::optional<PointSet> choose(const Retain& /*options*/, Loss& loss, std::size_t domain) {
  return problem::retained_points(loss, domain);
}

struct Drawing {
  std::int64_t every = 0;
  double focus = 0;
};

std::optional<PointSet> choose(const Drawing& options, Loss& loss, std::size_t domain) {
  if (options.focus == 0 &&
      problem::is_lattice(*loss.system().equations.domains[domain].sampling)) {
    return std::nullopt;
  }
  return problem::focused_points(loss, domain, loss.samples().training(domain).size(),
                                 options.focus, loss.samples().horizon());
}

std::unique_ptr<ControllerState> Refine::start() const {
  return std::make_unique<Renewer<Refine>>(*this);
}

std::unique_ptr<ControllerState> Retain::start() const {
  return std::make_unique<Renewer<Retain>>(*this);
}

struct Marching final : ControllerKind {
  std::int64_t every = 1000;
  std::int64_t windows = 5;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
  [[nodiscard]] bool needs_time() const override { return true; }
};

// The windows so far all stay in training, so that one network holds the whole solution.
class Marcher final : public ControllerState {
 public:
  explicit Marcher(Marching options) : options_(std::move(options)) {}

  void before_first_step(Levers& levers) override { open(1, levers); }

  // An epoch that a stage cuts short is not reported, so the count may skip a multiple.
  void after_epoch(std::int64_t epochs, Levers& levers) override {
    if (const std::int64_t due = std::min(epochs / options_.every + 1, options_.windows);
        due > opened_) {
      open(due, levers);
    }
  }

  void sync(core::Archive archive) override { archive.sync("opened", opened_); }

 private:
  void open(std::int64_t windows, Levers& levers) {
    const double horizon = static_cast<double>(windows) / static_cast<double>(options_.windows);
    renew_domains(levers, horizon, [&](Loss& loss, std::size_t domain) {
      return problem::focused_points(loss, domain, loss.samples().training(domain).size(), 0,
                                     horizon);
    });
    opened_ = windows;
    levers.log(core::tr("training on %1 of %2 windows of time").with(windows, options_.windows));
  }

  Marching options_;
  std::int64_t opened_ = 0;
};

std::unique_ptr<ControllerState> Marching::start() const {
  return std::make_unique<Marcher>(*this);
}

template <class Kind>
core::Describe<Kind> with_draw_interval() {
  core::Describe<Kind> description;
  description
      .add("every", &Kind::every, core::tr("Every"),
           core::tr("The epochs between two draws. The default suits Adam in full batch; with "
                    "Levenberg-Marquardt use 3 to 10. Raise it if the loss has no time to recover "
                    "between draws."))
      .at_least(1);
  return description;
}

}  // namespace

std::unique_ptr<ControllerState> Resample::start() const {
  return std::make_unique<Renewer<Drawing>>(Drawing{every, focus});
}

core::Type resample_type() {
  return with_draw_interval<Resample>()
      .add("focus", &Resample::focus, core::tr("Focus"),
           core::tr("The share of the new points that is drawn in proportion to the residual. "
                    "Raise it for shocks and thin layers; 0 draws as the sampler does."))
      .range(0, 1)
      .type("resample", core::tr("Resampling (RAD)"),
            core::tr("Draws new training points, so that the network cannot fit between them. "
                     "Held-out points stay."));
}

core::Type refine_type() {
  return with_draw_interval<Refine>()
      .add("share", &Refine::share, core::tr("Share"),
           core::tr("How many points a draw adds, as a share of those that the domain has. Raise "
                    "it if a shock or a thin layer gains points too slowly."))
      .limits({.min = 0, .max = 1, .above_min = true})
      .add("most", &Refine::most, core::tr("Most points"),
           core::tr("A domain with this many training points gets no more. Lower it if steps grow "
                    "too slow or memory runs short."))
      .range(1, geometry::max_points)
      .type("refine", core::tr("Refinement (RAR)"),
            core::tr("Keeps the training points, and adds more where the residual is largest."));
}

core::Type retain_type() {
  return with_draw_interval<Retain>().type(
      "retain", core::tr("Retain and resample (R3)"),
      core::tr("Keeps the training points whose residual is above the mean, and draws the others "
               "anew. Points gather where the network fails, and leave when it has learnt."));
}

core::Type marching_type() {
  return with_draw_interval<Marching>()
      .add("windows", &Marching::windows, core::tr("Windows"),
           core::tr("The number of equal parts into which the span of time is cut. Raise it if "
                    "even one window is too long to learn. The run needs more than (windows - 1) × "
                    "every epochs to cover them all."))
      .range(1, 10000)
      .type("marching", core::tr("Marching through time"),
            core::tr("Trains on the first window of time, and adds the next with each draw. Use it "
                     "when the solution fades to zero after a correct start."));
}

}  // namespace ansatz::train
