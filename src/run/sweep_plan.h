// What a sweep varies, as it is typed, and the members that follow from it.
#pragma once

#include "run/job.h"

namespace ansatz::run {

constexpr std::size_t most_members = 10'000;
// The key of the units of every dense layer that feeds another.
constexpr const char* width_key = "width";

struct Variation {
  // A setting's key, a constant's name, or width_key. Several, joined by "+", vary together.
  std::string key;
  // "8, 16, 32"; or a range "1..9", which may go on with ":COUNT" and ":log".
  std::string values;
};

struct SweepRequest {
  std::vector<Variation> variations;
  std::int64_t draws = 0;  // of settings at random; 0 for the whole grid
  std::int64_t seeds = 1;  // for each choice of settings, counting up from the project's
};

struct Member {
  core::Value::List values;  // by key
  std::int64_t seed = 0;
};

struct SweepPlan {
  project::Project base;  // the draft, with those of the job's choices that the keys reach into
  std::vector<std::string> keys;
  std::vector<Member> members;  // those that differ only in their seeds follow each other

  // Throws InputError.
  [[nodiscard]] project::Project project_of(const Member& member) const;
};

// Throws InputError, labelled with the key at fault. A value that is only out of its range, or does
// not suit the rest, is left to fail its members. `seconds` takes the place of the job's time
// limit.
SweepPlan plan_sweep(const Job& job, const SweepRequest& request,
                     std::optional<double> seconds = {});

}  // namespace ansatz::run
