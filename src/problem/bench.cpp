#include "problem/bench.h"

#include <algorithm>
#include <cmath>

#include "kernels/vector.h"

namespace ansatz::problem {

Bench::Bench(const Residuals& residuals, engine::Tile& tile, engine::Tile* partner)
    : residuals_(&residuals),
      tile_(&tile),
      partner_(partner),
      capacity_(tile.capacity()),
      leaf_values_((residuals.fixed_count + residuals.unknowns.size()) * capacity_),
      root_values_((residuals.conditions.size() + residuals.slopes.size()) * capacity_),
      leaves_(residuals.fixed_count) {
  for (const Read& read : residuals.reads) {
    leaves_.push_back(tile_of(read).output(read.field, read.channel));
  }
  for (std::size_t unknown = 0; unknown < residuals.unknowns.size(); ++unknown) {
    leaves_.push_back(own_leaf(residuals.fixed_count + unknown));
  }
  for (std::size_t first = 0; first < root_values_.size(); first += capacity_) {
    roots_.push_back(&root_values_[first]);
  }
}

void Bench::set_unknowns(std::span<const double> values) {
  for (std::size_t unknown = 0; unknown < residuals_->unknowns.size(); ++unknown) {
    std::fill_n(own_leaf(residuals_->fixed_count + unknown), capacity_,
                values[residuals_->unknowns[unknown]]);
  }
}

std::size_t Bench::forward(const Slice& slice, std::size_t first, bool with_slopes) {
  count_ = std::min(capacity_, slice.range.end - first);
  const auto gather = [&](const std::vector<double>& from, double* to) {
    for (std::size_t i = 0; i < count_; ++i) {
      to[i] = from[slice.point(first + i)];
    }
    return to;
  };
  const auto& coordinates = slice.sample->set.points.coordinates;
  for (std::size_t input = 0; input < coordinates.size(); ++input) {
    gather(coordinates[input], tile_->input(input));
  }
  for (std::size_t part = 0; part < residuals_->fixed_count; ++part) {
    const std::vector<double>& values = slice.sample->fixed[part];
    leaves_[part] = slice.order != nullptr ? gather(values, own_leaf(part)) : &values[first];
  }
  tile_->forward(count_);
  if (partner_ != nullptr) {
    for (std::size_t input = 0; input < coordinates.size(); ++input) {
      gather(slice.sample->partners[input], partner_->input(input));
    }
    partner_->forward(count_);
  }
  if (with_slopes) {
    residuals_->values_and_slopes.run(leaves_, roots_, count_, scratch_);
  } else {
    residuals_->values.run(leaves_, std::span(roots_).first(residuals_->conditions.size()), count_,
                           scratch_);
  }
  if (slice.emphasised && !slice.sample->emphasis.empty()) {
    emphasise(slice, first, with_slopes);
  }
  return count_;
}

void Bench::emphasise(const Slice& slice, std::size_t first, bool with_slopes) {
  const std::size_t count = residuals_->conditions.size();
  for (std::size_t root = 0; root < (with_slopes ? roots_.size() : count); ++root) {
    const std::size_t residual = root < count ? root : residuals_->slopes[root - count].residual;
    const std::vector<double>& emphasis = slice.sample->emphasis[residual];
    for (std::size_t i = 0; i < count_; ++i) {
      roots_[root][i] *= std::sqrt(emphasis[slice.point(first + i)]);
    }
  }
}

const double* Bench::jacobian(std::size_t residual, double factor, std::size_t parameters,
                              std::size_t unknowns) {
  jacobian_.resize((parameters + unknowns) * capacity_);
  const std::span rows(jacobian_);
  const std::vector<Read>& reads = residuals_->reads;
  std::ranges::fill(rows.subspan(parameters * capacity_), 0.0);
  for (std::size_t index = 0; index < residuals_->slopes.size(); ++index) {
    const auto [own, leaf] = residuals_->slopes[index];
    if (own == residual) {
      double* target =
          leaf < reads.size()
              ? seeds_of(reads[leaf])
              : &rows[(parameters + residuals_->unknowns[leaf - reads.size()]) * capacity_];
      kernels::add_scaled({target, count_}, factor, slopes(index));
    }
  }
  tile_->jacobian(rows.data(), capacity_);
  if (partner_ != nullptr) {
    partner_slopes_.resize(parameters * capacity_);
    partner_->jacobian(partner_slopes_.data(), capacity_);
    kernels::add_scaled(rows.first(partner_slopes_.size()), 1, partner_slopes_);
  }
  return rows.data();
}

void Bench::backward() {
  tile_->backward();
  if (partner_ != nullptr) {
    partner_->backward();
  }
}

void Bench::take_gradient(std::span<double> gradient) {
  tile_->take_gradient(gradient);
  if (partner_ != nullptr) {
    partner_slopes_.resize(gradient.size());
    partner_->take_gradient(partner_slopes_);
    kernels::add_scaled(gradient, 1, partner_slopes_);
  }
}

void Bench::seed(std::size_t residual, double factor, const double* adjoints,
                 double* unknown_gradient) {
  const std::vector<Read>& reads = residuals_->reads;
  for (std::size_t index = 0; index < residuals_->slopes.size(); ++index) {
    const Slope& slope = residuals_->slopes[index];
    if (slope.residual != residual) {
      continue;
    }
    const double* values = slopes(index).data();
    if (slope.leaf < reads.size()) {
      double* seeds = seeds_of(reads[slope.leaf]);
#pragma omp simd
      for (std::size_t i = 0; i < count_; ++i) {
        seeds[i] += factor * adjoints[i] * values[i];
      }
    } else {
      double& sum = unknown_gradient[residuals_->unknowns[slope.leaf - reads.size()]];
      for (std::size_t i = 0; i < count_; ++i) {
        sum += factor * adjoints[i] * values[i];
      }
    }
  }
}

}  // namespace ansatz::problem
