#include "train/adapt.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/descriptor.h"
#include "problem/capacity.h"
#include "problem/refinement.h"
#include "problem/term_sizes.h"
#include "train/course.h"

namespace ansatz::train {
namespace {

using problem::Loss;

constexpr double residuals_per_parameter = 3;
constexpr std::size_t pool_per_point = 4;
// Restarts try smoother and finer networks in turn.
constexpr std::array restart_frequencies{0.3, 2.5, 0.1, 1.0};

std::vector<std::size_t> moving_at(const Loss& loss, const Course& course) {
  std::vector<std::size_t> moving = problem::awake_parameters(loss.network(), course.width);
  const std::size_t unknowns =
      course.holds_unknowns() ? 0 : loss.system().equations.unknowns.size();
  for (std::size_t unknown = 0; unknown < unknowns; ++unknown) {
    moving.push_back(loss.network().parameter_count + unknown);
  }
  return moving;
}

// Even points, of which a quarter crowd toward the edges.
problem::PointSet spread_points(Loss& loss, std::size_t domain, std::size_t count, double horizon,
                                const core::Random& random) {
  problem::PointSet set = loss.samples().draw(domain, count / 4, horizon, random.fork("edges"));
  problem::crowd_edges(loss.system(), domain, horizon, set);
  problem::append_rows(loss.samples().draw(domain, count - count / 4, horizon, random), set);
  return set;
}

// `pools` are those of the movable domains, in order.
Standing standing_of(Loss& loss, std::span<const double> point,
                     const std::vector<problem::Scored>& pools) {
  const problem::System& system = loss.system();
  std::vector<problem::Slice> slices = loss.samples().slices(data::Part::train);
  for (problem::Slice& slice : slices) {
    slice.emphasised = false;
  }
  const std::vector<std::size_t> movable = loss.samples().movable_domains();
  const std::vector<double> means = loss.evaluator().sums(slices).means();
  const std::vector<double> relative = problem::relative_residuals(
      means, problem::term_sizes(system, loss.network(), loss.network_weights(point),
                                 loss.unknowns(point), slices));
  Standing standing;
  for (const problem::Slice& slice : slices) {
    const bool measured = system.equations.domains[slice.domain].on == problem::On::table;
    for (const std::size_t condition : system.domains[slice.domain].conditions) {
      const double weight = loss.weights()[condition];
      const double term = weight > 0 ? weight * means[condition] : 0;
      standing.trained += term;
      standing.fresh += std::ranges::binary_search(movable, slice.domain) ? 0 : term;
      standing.measured_share += measured ? term : 0;
      double& worst = measured ? standing.measured_relative : standing.relative;
      worst = std::fmax(worst, weight > 0 ? relative[condition] : 0);
    }
  }
  for (const problem::Scored& pool : pools) {
    standing.fresh += pool.mean();
  }
  standing.measured_share /= standing.trained;
  return standing;
}

core::Text account_of(Move move, const Course& course, Loss& loss) {
  switch (move) {
    case Move::advance:
    case Move::retreat:
      return core::tr("training on the first %1% of the time span")
          .with(std::ceil(100 * course.horizon));
    case Move::relax:
      return core::tr("the measurements look noisy, so their weight is lowered");
    case Move::restart:
      return core::tr("stalled far from a solution; starting again from other weights");
    case Move::settle:
      return core::tr("going on with the best of %1 attempts").with(course.attempts);
    default:
      return core::tr("grown to %1 parameters and %2 training points")
          .with(loss.moving().size(), loss.samples().rows()[data::Part::train]);
  }
}

class Adapter final : public ControllerState {
 public:
  explicit Adapter(Adapt options) : options_(std::move(options)) {}

  void before_first_step(Levers& levers) override {
    Loss& loss = levers.loss();
    course_ = {.width = options_.first_width,
               .horizon = options_.first_horizon,
               .marching = options_.first_horizon < 1};
    problem::Renewal renewal{.horizon = course_.horizon};
    first_counts_.assign(loss.system().domains.size(), 0);
    for (const std::size_t domain : loss.samples().movable_domains()) {
      const std::size_t count = loss.samples().training(domain).size();
      first_counts_[domain] = static_cast<double>(count);
      renewal.sets.emplace_back(domain, spread_points(loss, domain, count, course_.horizon,
                                                      loss.samples().next_random(domain)));
    }
    loss.samples().renew(std::move(renewal));
    problem::put_to_sleep(loss.network(), course_.width, levers.point());
    loss.set_moving(moving_at(loss, course_));
    good_point_.assign(levers.point().begin(), levers.point().end());
    best_point_ = good_point_;
    levers.changed();
  }

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    if (epochs % options_.every != 0) {
      return;
    }
    Loss& loss = levers.loss();
    const std::vector<double> point(levers.point().begin(), levers.point().end());
    if (good_point_.size() != point.size() || best_point_.size() != point.size() ||
        first_counts_.size() != loss.system().domains.size()) {
      throw core::InputError(core::tr("the checkpoint is of another network"));
    }
    const auto residuals = static_cast<double>(loss.samples().residual_count());
    std::vector<problem::Scored> pools = pools_for(loss, course_);
    Standing standing = standing_of(loss, point, pools);
    standing.room = static_cast<double>(options_.most_residuals) / residuals;
    Course next = course_;
    const Move move = next.steer(standing, {loss.system().bounds.size(), options_.first_horizon,
                                            options_.restarts, options_.patience});
    if (move == Move::finish) {
      levers.finish(core::tr("converged: the loss on fresh points no longer falls"));
      return;
    }
    std::vector<std::size_t> moving = moving_at(loss, next);
    if (next.width != course_.width) {
      const double wanted =
          residuals_per_parameter * static_cast<double>(moving.size()) / residuals;
      next.points = std::max(next.points, course_.points * std::min(wanted, standing.room));
    }
    const bool best_so_far = next.best_attempt < course_.best_attempt;
    const std::vector<double> next_point = move == Move::retreat   ? good_point_
                                           : move == Move::restart ? restart_point(loss, next)
                                           : move == Move::settle && !best_so_far ? best_point_
                                                                                  : point;
    if (next.horizon != course_.horizon || next_point != point) {
      loss.load(next_point);
      pools = pools_for(loss, next);
    }

    loss.samples().renew(renewal_from(loss, pools, next));
    loss.set_moving(std::move(moving));
    loss.set_table_factor(next.table_factor);
    std::ranges::copy(next_point, levers.point().begin());
    if (move == Move::advance || move == Move::restart) {
      good_point_ = next_point;
    }
    if (best_so_far) {
      best_point_ = point;
    }
    if (move != Move::stay || next.points != course_.points) {
      levers.log(core::tr("epoch %1: %2").with(epochs, account_of(move, next, loss)));
    }
    course_ = next;
    levers.changed();
  }

  void sync(core::Archive archive) override {
    course_.sync(archive);
    archive.sync_resizing("good_point", good_point_);
    archive.sync_resizing("best_point", best_point_);
    archive.sync_resizing("first_counts", first_counts_);
  }

 private:
  [[nodiscard]] std::size_t count_of(const Loss& loss, std::size_t domain,
                                     const Course& course) const {
    const bool grows =
        std::ranges::count(options_.domains, loss.system().equations.domains[domain].name) > 0;
    return std::llround(first_counts_[domain] * (grows ? course.points : 1));
  }

  // Fresh points of each movable domain. They measure the network, and the next are picked from
  // them.
  [[nodiscard]] std::vector<problem::Scored> pools_for(Loss& loss, const Course& course) const {
    std::vector<problem::Scored> pools;
    for (const std::size_t domain : loss.samples().movable_domains()) {
      const std::size_t count = pool_per_point * count_of(loss, domain, course);
      const core::Random random = loss.samples().next_random(domain).fork("candidates");
      pools.push_back(
          problem::score(loss, domain, spread_points(loss, domain, count, course.horizon, random)));
    }
    return pools;
  }

  [[nodiscard]] problem::Renewal renewal_from(Loss& loss, const std::vector<problem::Scored>& pools,
                                              const Course& course) const {
    problem::Renewal renewal{.horizon = course.horizon};
    for (const std::size_t domain : loss.samples().movable_domains()) {
      const std::size_t count = count_of(loss, domain, course);
      const auto focused = static_cast<std::size_t>(options_.focus * static_cast<double>(count));
      const core::Random random = loss.samples().next_random(domain);
      problem::PointSet set = spread_points(loss, domain, count - focused, course.horizon, random);
      problem::pick_by_residual(pools[renewal.sets.size()], focused, random.fork("clocks"), set);
      renewal.sets.emplace_back(domain, std::move(set));
    }
    return renewal;
  }

  [[nodiscard]] static std::vector<double> restart_point(const Loss& loss, const Course& course) {
    std::vector<double> point = problem::redrawn_parameters(
        loss.network(), restart_frequencies.at((course.attempts - 1) % restart_frequencies.size()),
        core::Random(loss.seed()).fork("restart").fork(course.attempts));
    problem::put_to_sleep(loss.network(), course.width, point);
    point.resize(loss.size().all);
    return point;
  }

  Adapt options_;
  Course course_;
  std::vector<double> good_point_;    // the weights before the latest advance
  std::vector<double> best_point_;    // of the attempts that were given up
  std::vector<double> first_counts_;  // by domain
};

}  // namespace

std::unique_ptr<ControllerState> Adapt::start() const {
  return std::make_unique<Adapter>(*this);
}

core::Type adapt_type() {
  constexpr core::Limits share{.min = 0, .max = 1, .above_min = true};
  return core::Describe<Adapt>()
      .add("every", &Adapt::every, core::tr("Every"),
           core::tr("The epochs between two draws. The default suits Levenberg-Marquardt; raise it "
                    "to hundreds for Adam, whose steps gain less."))
      .at_least(1)
      .add("focus", &Adapt::focus, core::tr("Focus"),
           core::tr("The share of the new points that is drawn in proportion to the residual. "
                    "Raise it for shocks and thin layers; lower it if the smooth parts get worse."))
      .range(0, 1)
      .add("first_width", &Adapt::first_width, core::tr("First width"),
           core::tr("The share of each hidden layer's units that trains from the start. The others "
                    "are woken when progress stalls. Lower it for cheaper first steps with "
                    "Levenberg-Marquardt."))
      .limits(share)
      .add("first_horizon", &Adapt::first_horizon, core::tr("First horizon"),
           core::tr("The share of the span of time that trains from the start. It grows whenever "
                    "that part is learnt. Try 0.125 for an initial value problem that starts right "
                    "and then drifts."))
      .limits(share)
      .add("domains", &Adapt::domains, core::tr("Growing domains"),
           core::tr("The domains that get more points as the network grows or overfits. List those "
                    "whose count of points you do not want to fix."))
      .add("most_residuals", &Adapt::most_residuals, core::tr("Most residuals"),
           core::tr(
               "No points are added beyond this many points times their conditions. Lower it if "
               "steps grow too slow or memory runs short; raise it if the network still overfits."))
      .range(1, geometry::max_points)
      .add("restarts", &Adapt::restarts, core::tr("Restarts"),
           core::tr("How often a run that stalls far from a solution may start again from other "
                    "weights. It then goes on with the best attempt. Try 3 if some seeds succeed "
                    "and others fail."))
      .range(0, 100)
      .add("patience", &Adapt::patience, core::tr("Patience"),
           core::tr("The run ends after this many draws in a row without a gain, once nothing is "
                    "left to grow. It waits five times as long while the residual is poor. Raise "
                    "it if runs end while still improving."))
      .at_least(5)
      .type("adapt", core::tr("Adaptation"),
            core::tr("Draws new points where the residual is high, adds points and units when they "
                     "run short, and ends the run when nothing more can be gained. It suits "
                     "Levenberg-Marquardt."));
}

}  // namespace ansatz::train
