#include "train/adapt.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/descriptor.h"
#include "problem/capacity.h"
#include "problem/refinement.h"

namespace ansatz::train {
namespace {

using problem::Loss;

// What the controller has decided so far.
struct Course {
  double width = 1;    // the share of each hidden layer that is awake
  double horizon = 1;  // the share of the time span in training
  double points = 1;   // the growing domains' counts, over their first ones
  // The loss on fresh points when it last fell enough, and the draws since.
  double mark = HUGE_VAL;
  std::int64_t waited = 0;
  std::int64_t overfitted = 0;  // draws in a row
};

class Adapter final : public ControllerState {
 public:
  explicit Adapter(Adapt options) : options_(std::move(options)) {}

  void before_first_step(Levers& levers) override {
    Loss& loss = levers.loss();
    course_ = {.width = options_.first_width, .horizon = options_.first_horizon};
    problem::Renewal renewal{.horizon = course_.horizon};
    first_counts_.assign(loss.system().domains.size(), 0);
    for (const std::size_t domain : loss.samples().movable_domains()) {
      const std::size_t count = loss.samples().training(domain).size();
      first_counts_[domain] = static_cast<double>(count);
      renewal.sets.emplace_back(domain,
                                problem::focused_points(loss, domain, count, 0, course_.horizon));
    }
    loss.samples().renew(std::move(renewal));
    problem::put_to_sleep(loss.network(), course_.width, levers.point());
    loss.set_moving(moving_at(loss, course_.width));
    levers.changed();
  }

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    if (epochs % options_.every != 0) {
      return;
    }
    Loss& loss = levers.loss();
    const std::vector<std::size_t> domains = loss.samples().movable_domains();
    double trained = 0;
    double fresh = 0;
    std::vector<problem::Scored> pools;
    for (const problem::Slice& slice : loss.samples().slices(data::Part::train)) {
      const double own = loss.evaluator().sums({&slice, 1}).loss(loss.weights());
      trained += own;
      const bool movable = std::ranges::binary_search(domains, slice.domain);
      fresh += movable ? pools.emplace_back(pool_of(loss, slice.domain, course_)).mean() : own;
    }
    const Course next = decide(loss, trained, fresh);
    if (next.waited >= options_.patience) {
      levers.finish(core::tr("converged: the loss on fresh points no longer falls"));
      return;
    }
    problem::Renewal renewal{.horizon = next.horizon};
    for (std::size_t index = 0; index < domains.size(); ++index) {
      if (next.horizon != course_.horizon) {
        pools[index] = pool_of(loss, domains[index], next);
      }
      renewal.sets.emplace_back(domains[index], draw(loss, domains[index], pools[index], next));
    }
    loss.samples().renew(std::move(renewal));
    loss.set_moving(moving_at(loss, next.width));
    if (next.width != course_.width || next.points != course_.points) {
      levers.log(core::tr("epoch %1: grown to %2 parameters and %3 training points")
                     .with(epochs, loss.moving().size(), loss.samples().rows()[data::Part::train]));
    }
    course_ = next;
    levers.changed();
  }

  void sync(core::Archive archive) override {
    archive.sync("width", course_.width);
    archive.sync("horizon", course_.horizon);
    archive.sync("points", course_.points);
    archive.sync("mark", course_.mark);
    archive.sync("waited", course_.waited);
    archive.sync("overfitted", course_.overfitted);
    archive.sync_resizing("first_counts", first_counts_);
  }

 private:
  static std::vector<std::size_t> moving_at(const Loss& loss, double width) {
    std::vector<std::size_t> moving = problem::awake_parameters(loss.network(), width);
    for (std::size_t unknown = 0; unknown < loss.system().equations.unknowns.size(); ++unknown) {
      moving.push_back(loss.network().parameter_count + unknown);
    }
    return moving;
  }

  [[nodiscard]] std::size_t count_of(const Loss& loss, std::size_t domain,
                                     const Course& course) const {
    const bool grows =
        std::ranges::count(options_.domains, loss.system().equations.domains[domain].name) > 0;
    return std::llround(first_counts_.at(domain) * (grows ? course.points : 1));
  }

  static problem::PointSet spread(Loss& loss, std::size_t domain, std::size_t count, double horizon,
                                  const core::Random& random, double edge) {
    const auto crowded = static_cast<std::size_t>(edge * static_cast<double>(count));
    problem::PointSet set = loss.samples().draw(domain, crowded, horizon, random.fork("edges"));
    problem::crowd_edges(loss.system(), domain, horizon, set);
    problem::append_rows(loss.samples().draw(domain, count - crowded, horizon, random), set);
    return set;
  }

  [[nodiscard]] problem::Scored pool_of(Loss& loss, std::size_t domain,
                                        const Course& course) const {
    const std::size_t count = 4 * count_of(loss, domain, course);
    const core::Random random = loss.samples().next_random(domain).fork("candidates");
    return problem::score(loss, domain, spread(loss, domain, count, course.horizon, random, 0.5));
  }

  [[nodiscard]] problem::PointSet draw(Loss& loss, std::size_t domain, const problem::Scored& pool,
                                       const Course& course) const {
    const std::size_t count = count_of(loss, domain, course);
    const auto focused = static_cast<std::size_t>(options_.focus * static_cast<double>(count));
    const core::Random random = loss.samples().next_random(domain);
    problem::PointSet set = spread(loss, domain, count - focused, course.horizon, random, 0.5);
    problem::pick_by_residual(pool, focused, 1, random.fork("clocks"), set);
    return set;
  }

  [[nodiscard]] Course decide(Loss& loss, double trained, double fresh) const {
    Course next = course_;
    const bool whole = course_.width == 1 && course_.horizon == 1;
    const double room = static_cast<double>(options_.most_residuals) /
                        static_cast<double>(loss.samples().residual_count());
    next.overfitted = fresh > 3 * trained ? next.overfitted + 1 : 0;
    if (next.overfitted >= 3) {
      next.points *= std::clamp(room, 1.0, 1.25);
      next.overfitted = 0;
    }
    if (fresh < course_.mark / (whole ? 1.25 : 2)) {
      next.mark = fresh;
      next.waited = 0;
    } else {
      ++next.waited;
    }
    const bool stalled = next.waited >= 4;
    if (course_.horizon < 1 && (fresh < 1e-7 || (stalled && course_.width == 1))) {
      next.horizon = std::min(1.0, course_.horizon + std::min(course_.horizon, 0.125));
    } else if (stalled && course_.width < 1) {
      next.width = course_.width * 1.25 > 0.93 ? 1 : course_.width * 1.25;
      const double wanted =
          3.0 * moving_at(loss, next.width).size() / loss.samples().residual_count();
      next.points = std::max(next.points, course_.points * std::min(wanted, room));
    } else {
      return next;
    }
    next.mark = HUGE_VAL;
    next.waited = 0;
    return next;
  }

  Adapt options_;
  Course course_;
  std::vector<double> first_counts_;  // by domain
};

}  // namespace

std::unique_ptr<ControllerState> Adapt::start() const {
  return std::make_unique<Adapter>(*this);
}

core::Type adapt_type() {
  constexpr core::Limits share{.min = 0, .max = 1, .above_min = true};
  return core::Describe<Adapt>()
      .add("every", &Adapt::every, core::tr("Every"), core::tr("The epochs between two draws."))
      .at_least(1)
      .add("focus", &Adapt::focus, core::tr("Focus"),
           core::tr("The share of the new points that is drawn in proportion to the residual."))
      .range(0, 1)
      .add("first_width", &Adapt::first_width, core::tr("First width"),
           core::tr("The share of each hidden layer's units that trains from the start. The others "
                    "are woken when progress stalls."))
      .limits(share)
      .add("first_horizon", &Adapt::first_horizon, core::tr("First horizon"),
           core::tr("The share of the span of time that trains from the start. It grows whenever "
                    "that part is learnt."))
      .limits(share)
      .add("domains", &Adapt::domains, core::tr("Growing domains"),
           core::tr("The domains that get more points as the network grows or overfits."))
      .add("most_residuals", &Adapt::most_residuals, core::tr("Most residuals"),
           core::tr("No points are added beyond this many points times their conditions."))
      .range(1, geometry::max_points)
      .add("patience", &Adapt::patience, core::tr("Patience"),
           core::tr("The run ends after this many draws in a row without a gain, once nothing is "
                    "left to grow."))
      .at_least(5)
      .type("adapt", core::tr("Adaptation"),
            core::tr("Draws new points where the residual is high, adds points and units when they "
                     "run short, and ends the run when nothing more can be gained. It suits "
                     "Levenberg-Marquardt."));
}

}  // namespace ansatz::train
