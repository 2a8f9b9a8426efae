#include "run/sweep.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/descriptor.h"
#include "io/file.h"
#include "io/folder_lock.h"
#include "io/json.h"
#include "run/copies.h"
#include "run/run_log.h"
#include "run/snapshot.h"
#include "run/solution.h"
#include "run/sweep_results.h"

namespace ansatz::run {
namespace {

constexpr std::string_view sweep_prefix = "sweep-";

struct StoredSweep {
  SweepPlan plan;
  core::Value copies;  // from a file's name in the project to that of the sweep's copy
};

StoredSweep read_sweep(const SweepFolder& sweep) {
  const core::Value value = io::read_json(sweep.plan());
  StoredSweep stored{{.base = project::read_project(value.at("project"))}, value.at("files")};
  core::Diagnostics faults;
  core::check_form(core::schema_of<std::vector<std::string>>(), value.at("keys"), "keys", faults);
  core::check_form(core::schema_of<core::Named<std::string>>(), stored.copies, "files", faults);
  const auto damaged = [&] {
    return core::InputError(io::file_place(sweep.plan()), core::tr("it is not a sweep's plan"));
  };
  if (!faults.empty() || !value.at("members").is<core::Value::List>()) {
    throw damaged();
  }
  stored.plan.keys = core::from_value<std::vector<std::string>>(value.at("keys"));
  for (const core::Value& member : value.at("members").as<core::Value::List>()) {
    const core::Value& values = member.at("values");
    core::check_form(core::schema_of<std::int64_t>(), member.at("seed"), "seed", faults);
    if (!faults.empty() || !values.is<core::Value::List>() ||
        values.as<core::Value::List>().size() != stored.plan.keys.size()) {
      throw damaged();
    }
    stored.plan.members.push_back(
        {values.as<core::Value::List>(), core::from_value<std::int64_t>(member.at("seed"))});
  }
  return stored;
}

// A file that is missing is left to fail the members that name it.
core::Value::Object copy_member_files(const SweepFolder& sweep, const SweepPlan& plan,
                                      const std::filesystem::path& folder) {
  core::Value::Object copies;
  for (const Member& member : plan.members) {
    project::Project project = plan.base;
    try {
      project = plan.project_of(member);
    } catch (const core::InputError&) {
      continue;
    }
    for (const std::string* name : project::file_names(project)) {
      if (std::ranges::count(copies, *name, &core::Value::Object::value_type::first) > 0 ||
          !exists(folder / *name)) {
        continue;
      }
      const std::filesystem::path source = std::filesystem::canonical(folder / *name);
      const std::string copy =
          fmt::format("data/{}/{}", copies.size() + 1, source.filename().string());
      create_empty_folder((sweep.path / copy).parent_path());
      keep_copy(source, sweep.path / copy);
      copies.emplace_back(*name, copy);
    }
  }
  return copies;
}

std::shared_ptr<const Job> member_job(const SweepFolder& sweep, const StoredSweep& stored,
                                      const Member& member) {
  const project::Project draft = stored.plan.project_of(member);
  project::Project own = draft;
  for (std::string* name : project::file_names(own)) {
    if (const core::Value* copy = stored.copies.find(*name)) {
      *name = copy->as<std::string>();
    }
  }
  const auto job = std::make_shared<Job>(*prepare(own, sweep.path));
  job->draft = draft;
  return job;
}

void train_member(const SweepFolder& sweep, const StoredSweep& stored, std::size_t index,
                  int threads, const MemberTrainer& train) {
  const RunFolder run = sweep.member(index);
  const std::optional<Summary> before = member_summary(run);
  if (has_ended(before)) {
    return;
  }
  log_line(core::tr("sweep: run %1 of %2").with(index + 1, stored.plan.members.size()));
  const auto fail = [&](const core::Text& reason) {
    log_line(core::tr("run %1 of the sweep failed: %2").with(index + 1, reason), true);
    std::filesystem::create_directories(run.path);
    write_summary(run, {.status = Status::failed, .reason = reason});
  };
  try {
    TrainOptions options{.resume = before && has_solution(run), .threads = threads};
    if (!options.resume) {
      std::filesystem::remove_all(run.path);
    }
    const auto job =
        options.resume ? load_job(run) : member_job(sweep, stored, stored.plan.members[index]);
    // A member that was cut short gets no more time than the others.
    options.seconds_used = options.resume ? before->seconds : 0;
    train(job, run, options);
  } catch (const core::InputError& error) {
    fail(error.diagnostics().front().text());
  } catch (const std::bad_alloc&) {
    fail(core::tr("out of memory; use fewer points, smaller batches or a smaller network"));
  }
}

}  // namespace

RunFolder SweepFolder::member(std::size_t index) const {
  return {path / fmt::format("{:03}", index + 1)};
}

std::vector<SweepFolder> list_sweeps(const std::filesystem::path& project_file) {
  std::vector<SweepFolder> sweeps;
  for (const auto& path : folders_with(runs_folder(project_file), SweepFolder().plan())) {
    sweeps.push_back({path});
  }
  return sweeps;
}

SweepFolder next_sweep(const std::filesystem::path& project_file) {
  return {next_numbered(runs_folder(project_file), sweep_prefix)};
}

void create_sweep(const SweepFolder& sweep, const SweepPlan& plan,
                  const std::filesystem::path& folder) {
  create_empty_folder(sweep.path);
  core::Value::List members;
  for (const Member& member : plan.members) {
    members.emplace_back(core::Value::Object{{"values", member.values}, {"seed", member.seed}});
  }
  io::write_file(sweep.plan(), io::json_text(core::Value::Object{
                                   {"format", project::current_format},
                                   {"keys", core::to_value(plan.keys)},
                                   {"members", members},
                                   {"files", copy_member_files(sweep, plan, folder)},
                                   {"project", project::project_value(plan.base)}}));
}

SweepPlan read_sweep_plan(const SweepFolder& sweep) {
  return read_sweep(sweep).plan;
}

void run_sweep(const SweepFolder& sweep, int threads, const train::Control& control,
               const MemberTrainer& train, core::Team& team) {
  const StoredSweep stored = read_sweep(sweep);
  std::optional<io::FolderLock> lock;
  if (team.leads()) {
    lock.emplace(sweep.path);
  }
  SweepResults results = read_sweep_results(sweep);
  team.sum({});  // all see the same members ended
  int turn = 0;
  for (std::size_t index = 0; index < stored.plan.members.size() && !control.stopped(); ++index) {
    if (has_ended(results.summaries[index]) || turn++ % team.size() != team.rank()) {
      continue;
    }
    train_member(sweep, stored, index, threads, train);
    results.summaries[index] = member_summary(sweep.member(index));
    if (team.leads()) {
      io::write_file(sweep.table(),
                     sweep_csv(team.together() ? read_sweep_results(sweep) : results));
    }
  }
  team.sum({});
  if (team.together() && team.leads()) {
    io::write_file(sweep.table(), sweep_csv(read_sweep_results(sweep)));
  }
}

}  // namespace ansatz::run
