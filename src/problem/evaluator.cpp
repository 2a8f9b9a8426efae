#include "problem/evaluator.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "core/parallel.h"
#include "kernels/vector.h"

namespace ansatz::problem {
namespace {

// Each chunk has a gradient of its own to clear and to add, so a chunk must be worth that: at least
// this many points times channels.
constexpr std::size_t least_chunk_work = 512;
// Past this many, more chunks must be four times as long, since their gradients leave the cache.
constexpr std::size_t cheap_chunks = 24;
constexpr std::size_t most_chunks = 512;  // of one slice
constexpr std::size_t most_chunk_numbers = std::size_t{1} << 23;

}  // namespace

kernels::Crew crew_of(const Compute& compute) {
  return {compute.threads,
          [interrupt = compute.interrupt] {
            if (interrupt && interrupt()) {
              throw Interrupted();
            }
          },
          compute.team};
}

void Sums::add(const Sums& other) {
  kernels::add_scaled(squares, 1, other.squares);
  kernels::add_scaled(counts, 1, other.counts);
  kernels::add_scaled(tallies, 1, other.tallies);
}

void Sums::clear() {
  std::ranges::fill(squares, 0.0);
  std::ranges::fill(counts, 0.0);
  std::ranges::fill(tallies, 0.0);
}

void Sums::sum_over(const kernels::Crew& crew) {
  if (!crew.team->together()) {
    return;
  }
  std::vector<double> all;
  for (const std::vector<double>* part : {&squares, &counts, &tallies}) {
    all.insert(all.end(), part->begin(), part->end());
  }
  crew.sum(all);
  const double* place = all.data();
  for (std::vector<double>* part : {&squares, &counts, &tallies}) {
    std::copy_n(place, part->size(), part->begin());
    place += part->size();
  }
}

std::vector<double> Sums::means() const {
  std::vector<double> means(squares.size());
  std::ranges::transform(squares, counts, means.begin(), [](double square, double count) {
    return count > 0 ? square / count : std::nan("");
  });
  return means;
}

double Sums::loss(std::span<const double> weights) const {
  double loss = 0;
  for (std::size_t condition = 0; condition < squares.size(); ++condition) {
    if (counts[condition] > 0 && weights[condition] != 0) {
      loss += weights[condition] * squares[condition] / counts[condition];
    }
  }
  return loss;
}

Evaluator::Evaluator(const System& stated, const model::Network& network, Compute compute)
    : stated_(stated),
      apart_(set_integrals_apart(stated)),
      compute_(std::move(compute)),
      crew_(crew_of(compute_)),
      parameter_count_(network.parameter_count),
      size_(parameter_count_ + stated.equations.unknowns.size()),
      executor_(engine::cpu_executor(network, compute_.precision)),
      workers_(compute_.threads),
      domain_sizes_(system().domains.size()),
      sums_(stated.residuals.size()) {
  std::vector<std::size_t> plan_of;
  for (std::size_t domain = 0; domain < system().domains.size(); ++domain) {
    const Residuals& residuals = residuals_.emplace_back(compile_residuals(system(), domain));
    widest_ = std::max(widest_, residuals.conditions.size());
    const auto same = std::ranges::find_if(plans_, [&](const engine::Plan& plan) {
      return plan.channels.orders == residuals.channels.orders &&
             plan.channels.laplacian == residuals.channels.laplacian &&
             plan.channels.drift == residuals.channels.drift;
    });
    plan_of.push_back(same - plans_.begin());
    if (same == plans_.end()) {
      plans_.push_back(engine::make_plan(network, residuals.channels));
    }
  }
  for (Worker& worker : workers_) {
    for (const engine::Plan& plan : plans_) {
      worker.tiles.push_back(executor_->make_tile(plan));
    }
    worker.partners.resize(plans_.size());
    for (std::size_t domain = 0; domain < residuals_.size(); ++domain) {
      const std::size_t plan = plan_of[domain];
      const bool paired = residuals_[domain].partner_region.has_value();
      if (paired && !worker.partners[plan]) {
        worker.partners[plan] = executor_->make_tile(plans_[plan]);
      }
      worker.benches.emplace_back(residuals_[domain], *worker.tiles[plan],
                                  paired ? worker.partners[plan].get() : nullptr);
    }
  }
}

void Evaluator::load(std::span<const double> parameters, std::span<const double> buffers,
                     std::span<const double> unknowns) {
  executor_->load(parameters, buffers);
  for (Worker& worker : workers_) {
    for (Bench& bench : worker.benches) {
      bench.set_unknowns(unknowns);
    }
  }
}

void Evaluator::cut(std::span<const Slice> slices, Rows kind, bool dealt) {
  chunks_.clear();
  dealt_ = dealt;
  const std::size_t most =
      std::clamp<std::size_t>(most_chunk_numbers / std::max<std::size_t>(1, size_), 2, most_chunks);
  for (Slice slice : slices) {
    if (kind == (slice.sample->averaged ? Rows::pointwise : Rows::integral)) {
      continue;
    }
    if (slice.sample->averaged) {
      slice = {slice.domain, slice.sample, {0, slice.sample->size()}, nullptr, false};
    }
    domain_sizes_[slice.domain] = slice.range.size();
    const std::size_t capacity = workers_.front().benches[slice.domain].capacity();
    if (dealt) {
      const auto [begin, end] = slice.range;
      const auto [first, last] =
          compute_.team->share((end - begin + capacity - 1) / capacity, slice.domain);
      slice.range = {std::min(end, begin + first * capacity),
                     std::min(end, begin + last * capacity)};
    }
    const std::size_t points = slice.range.size();
    const std::size_t tiles = (points + capacity - 1) / capacity;
    const std::size_t work = points * residuals_[slice.domain].channels.count();
    const std::size_t short_chunks = work / least_chunk_work;
    const std::size_t wanted = std::max(std::min(short_chunks, cheap_chunks), short_chunks / 4);
    const std::size_t count = std::min(tiles, std::clamp<std::size_t>(wanted, 1, most));
    for (std::size_t chunk = 0; chunk < count; ++chunk) {
      const auto edge = [&](std::size_t index) {
        return slice.range.begin + std::min(points, tiles * index / count * capacity);
      };
      chunks_.emplace_back(slice).range = {edge(chunk), edge(chunk + 1)};
    }
  }
  chunk_sums_.assign(chunks_.size() * widest_, 0);
}

void Evaluator::combine(std::span<double> values) const {
  if (dealt_) {
    crew_.sum(values);
  }
}

void Evaluator::sweep(bool with_slopes, const TileTask& tile, const TileTask& finish) {
  std::atomic<bool> interrupted = false;
  core::parallel_for(chunks_.size(), compute_.threads, [&](std::size_t chunk, int worker) {
    const Slice& slice = chunks_[chunk];
    Bench& bench = workers_[worker].benches[slice.domain];
    for (std::size_t first = slice.range.begin; first < slice.range.end;) {
      if (compute_.interrupt && compute_.interrupt()) {
        interrupted = true;
        break;
      }
      const std::size_t count = bench.forward(slice, first, with_slopes);
      tile(chunk, bench, first);
      first += count;
    }
    if (finish) {
      finish(chunk, bench, slice.range.begin);
    }
  });
  if (interrupted) {
    throw Interrupted();
  }
}

void Evaluator::add_squares(std::size_t chunk, const Bench& bench) {
  const std::size_t count = residuals_[chunks_[chunk].domain].conditions.size();
  for (std::size_t residual = 0; residual < count; ++residual) {
    chunk_sums_[chunk * widest_ + residual] +=
        kernels::dot(bench.values(residual), bench.values(residual));
  }
}

const Sums& Evaluator::collect_sums() {
  sums_.clear();
  for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
    const Residuals& residuals = residuals_[chunks_[chunk].domain];
    const std::vector<std::size_t>& conditions = residuals.conditions;
    for (std::size_t residual = 0; residual < conditions.size(); ++residual) {
      sums_.squares[conditions[residual]] += chunk_sums_[chunk * widest_ + residual];
    }
    for (std::size_t residual = 0; residual < residuals.stated_count; ++residual) {
      sums_.counts[conditions[residual]] += static_cast<double>(chunks_[chunk].range.size());
    }
  }
  if (dealt_) {
    sums_.sum_over(crew_);
  }
  return sums_;
}

const Sums& Evaluator::sums(std::span<const Slice> slices) {
  cut(slices);
  sweep(false, [this](std::size_t chunk, Bench& bench, std::size_t) { add_squares(chunk, bench); });
  collect_sums();
  for (const Slice& slice : slices) {
    if (slice.sample->averaged) {
      count_integrals(slice);
    }
  }
  return sums_;
}

void Evaluator::add_gradient(std::span<double> gradient, const TileTask& seed) {
  chunk_gradients_.resize(std::max(chunk_gradients_.size(), chunks_.size() * size_));
  const auto gradient_of = [this](std::size_t chunk) {
    return std::span(chunk_gradients_).subspan(chunk * size_, size_);
  };
  for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
    std::ranges::fill(gradient_of(chunk).subspan(parameter_count_), 0.0);
  }
  const auto backward = [&](std::size_t chunk, Bench& bench, std::size_t first) {
    seed(chunk, bench, first);
    bench.backward();
  };
  const auto take = [&](std::size_t chunk, Bench& bench, std::size_t) {
    bench.take_gradient(gradient_of(chunk).first(parameter_count_));
  };
  sweep(true, std::cref(backward), std::cref(take));
  // What is there already is the same in every process, and must count once.
  if (!compute_.team->leads()) {
    std::ranges::fill(gradient, 0.0);
  }
  constexpr std::size_t stretch = 2048;
  const auto add_chunks = [&](std::size_t index, int) {
    const std::span part =
        gradient.subspan(index * stretch, std::min(stretch, size_ - index * stretch));
    for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
      kernels::add_scaled(part, 1, gradient_of(chunk).subspan(index * stretch, part.size()));
    }
  };
  core::parallel_for((size_ + stretch - 1) / stretch, chunks_.size() > 4 ? compute_.threads : 1,
                     std::cref(add_chunks));
  combine(gradient);
}

const Sums& Evaluator::gradient(std::span<const Slice> slices, std::span<const double> weights,
                                std::span<double> gradient) {
  cut(slices);
  const auto seed = [&](std::size_t chunk, Bench& bench, std::size_t) {
    const std::size_t domain = chunks_[chunk].domain;
    const std::vector<std::size_t>& conditions = residuals_[domain].conditions;
    add_squares(chunk, bench);
    for (std::size_t residual = 0; residual < conditions.size(); ++residual) {
      if (const double weight = weights[conditions[residual]]; weight != 0) {
        bench.seed(residual, 2 * weight / static_cast<double>(domain_sizes_[domain]),
                   bench.values(residual).data(), unknown_gradient(chunk));
      }
    }
  };
  std::ranges::fill(gradient, 0.0);
  add_gradient(gradient, std::cref(seed));
  collect_sums();
  for (const Slice& slice : slices) {
    if (slice.sample->averaged) {
      add_integral_gradient(slice, weights, gradient);
    }
  }
  return sums_;
}

std::vector<std::vector<double>> Evaluator::values(const Slice& slice) {
  std::vector values(residuals_[slice.domain].conditions.size(),
                     std::vector<double>(slice.range.size()));
  if (slice.sample->averaged) {
    std::ranges::transform(integrals(slice), values.begin(),
                           [](double mean) { return std::vector{mean}; });
    return values;
  }
  cut({&slice, 1});
  sweep(false, [&](std::size_t, Bench& bench, std::size_t first) {
    for (std::size_t residual = 0; residual < values.size(); ++residual) {
      std::ranges::copy(bench.values(residual), &values[residual][first - slice.range.begin]);
    }
  });
  for (std::vector<double>& each : values) {
    combine(each);
  }
  return values;
}

Site Evaluator::worst(std::span<const Slice> slices, std::span<const double> weights) {
  const auto badness = [](const Site& site) {
    return site.finite_slopes && std::isfinite(site.residual) ? std::abs(site.residual) : HUGE_VAL;
  };
  std::vector<std::vector<double>> means(residuals_.size());
  for (const Slice& slice : slices) {
    if (slice.sample->averaged) {
      means[slice.domain] = integrals(slice);
    }
  }
  cut(slices, Rows::all, false);
  std::vector<Site> sites(chunks_.size());
  sweep(true, [&](std::size_t chunk, Bench& bench, std::size_t first) {
    const Slice& slice = chunks_[chunk];
    const Residuals& residuals = residuals_[slice.domain];
    const auto consider = [&](std::size_t residual, std::size_t position, bool finite_slopes) {
      Site site{
          residuals.conditions[residual], {}, bench.values(residual)[position], finite_slopes};
      // An integral that has no value is traced to the point that has none.
      if (residuals.averaged && std::isfinite(means[slice.domain][residual])) {
        site.residual = means[slice.domain][residual];
      }
      if (weights[site.condition] != 0 &&
          (sites[chunk].coordinates.empty() || badness(site) > badness(sites[chunk]))) {
        for (const std::vector<double>& input : slice.sample->set.points.coordinates) {
          site.coordinates.push_back(input[slice.point(first + position)]);
        }
        sites[chunk] = std::move(site);
      }
    };
    for (std::size_t position = 0; position < bench.values(0).size(); ++position) {
      for (std::size_t residual = 0; residual < residuals.conditions.size(); ++residual) {
        consider(residual, position, true);
      }
      for (std::size_t slope = 0; slope < residuals.slopes.size(); ++slope) {
        if (!std::isfinite(bench.slopes(slope)[position])) {
          consider(residuals.slopes[slope].residual, position, false);
        }
      }
    }
  });
  std::erase_if(sites, [](const Site& site) { return site.coordinates.empty(); });
  return sites.empty() ? Site() : std::ranges::max(sites, {}, badness);
}

}  // namespace ansatz::problem
