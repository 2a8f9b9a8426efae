#include "run/job.h"

#include <algorithm>

#include "core/descriptor.h"
#include "platform/process.h"
#include "problem/loss.h"
#include "run/constraints.h"
#include "run/data_job.h"
#include "run/label_job.h"
#include "run/recipe.h"

namespace ansatz::run {
namespace {

core::Diagnostics limit_faults(const core::Value& project) {
  core::Diagnostics diagnostics;
  core::check_limits(core::schema_of<project::Project>(), project, "", diagnostics);
  return diagnostics;
}

[[noreturn]] void refuse(core::Diagnostics diagnostics) {
  std::erase_if(diagnostics, [](const core::Diagnostic& diagnostic) {
    return diagnostic.severity != core::Severity::error;
  });
  throw core::InputError(std::move(diagnostics));
}

optim::Size planned_size(const Job& job) {
  return problem::size_of(job.network, job.project.equations().unknowns.size(),
                          job.encoding ? 0 : planned_rows(job.project.training, job.system));
}

void check_optimizer_memory(const Job& job, core::Diagnostics& diagnostics) {
  const optim::Size size = planned_size(job);
  const std::vector<train::Stage>& stages = *job.project.training.stages;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    const double numbers = stages[index].optimizer->state_size(size);
    if (const double gigabytes = numbers * sizeof(double) / 1e9; gigabytes > most_gigabytes) {
      diagnostics.push_back(
          {{core::child("training.stages", index) + ".optimizer"},
           core::tr("with %1 parameters and %2 residuals it needs %3 GB, and the limit is %4 GB; "
                    "choose a smaller network, fewer points or another optimiser")
               .with(size.all, size.rows, std::ceil(gigabytes), most_gigabytes)});
    }
  }
}

void compile_equations(Job& job, core::Diagnostics& diagnostics) {
  const problem::Equations& equations = job.project.equations();
  job.system = problem::compile(equations, job.folder, diagnostics);
  if (const auto& controllers = job.project.training.controllers) {
    train::check_controllers(*controllers, equations.time.has_value(), diagnostics);
  }
  Growth growth;
  if (!core::has_errors(diagnostics)) {
    growth = choose_points_and_model(job.project, job.system);
    job.project.model = with_exact_conditions(
        with_periodic_inputs(std::move(*job.project.model), job.system), job.system, diagnostics);
  }
  model::Signature signature = project::signature_of(job.project);
  signature.folder = job.folder;
  if (job.project.model && !signature.inputs.empty() && !signature.outputs.empty() &&
      lower_model(job, signature, diagnostics)) {
    check_periodic(job.network, job.system, diagnostics);
    choose_training(job.project.training, job.system, growth, job.network.parameter_count);
  }
}

Checked compile_job(Job job) {
  job.draft = job.project;
  const core::Value value = project::project_value(job.project);
  Checked checked{.diagnostics = limit_faults(value)};
  core::Diagnostics& diagnostics = checked.diagnostics;
  train::check_settings(job.project.training, diagnostics);
  try {
    if (job.project.source() != nullptr) {
      compile_data(job, checked);
    } else if (job.project.labels() != nullptr) {
      compile_labels(job, checked);
    } else {
      compile_equations(job, diagnostics);
    }
  } catch (const core::InputError& error) {
    std::ranges::copy(error.diagnostics(), std::back_inserter(diagnostics));
  }
  if (!core::has_errors(diagnostics) && !job.label_encoding) {
    check_optimizer_memory(job, diagnostics);
  }
  project::label_places(value, diagnostics);
  if (!core::has_errors(diagnostics)) {
    checked.job = std::make_shared<Job>(std::move(job));
  }
  return checked;
}

}  // namespace

void require_memory(const Job& job) {
  const optim::Size size = planned_size(job);
  double state = 0;
  for (const train::Stage& stage : *job.project.training.stages) {
    state = std::max(state, stage.optimizer->state_size(size));
  }
  double points = 0;
  for (const problem::Domain& domain : job.project.equations().domains) {
    points += domain.generated() && domain.sampling ? (*domain.sampling)->points : 0;
  }
  // Weights are held about eight times over, and points twice while they are split.
  const double bytes =
      sizeof(double) * (state + 8.0 * size.all + points * (2.0 * job.system.bounds.size() + 3));
  if (bytes > platform::available_memory()) {
    throw core::InputError(
        core::tr("training needs about %1 MB of memory, and there are %2 MB; choose a smaller "
                 "network, fewer points or another optimiser")
            .with(std::round(bytes / 1e6), std::round(platform::available_memory() / 1e6)));
  }
}

bool lower_model(Job& job, const model::Signature& signature, core::Diagnostics& diagnostics) {
  model::Lowered lowered = model::lower(*job.project.model, signature);
  std::ranges::move(lowered.diagnostics, std::back_inserter(diagnostics));
  if (core::has_errors(diagnostics)) {
    return false;
  }
  job.network = std::move(*lowered.network);
  job.nodes = std::move(lowered.nodes);
  return true;
}

train::Legend legend_of(const Job& job) {
  if (job.encoding) {
    return supervised::legend_of(job.network, targets_of(job));
  }
  train::Legend legend;
  for (const problem::Condition& condition : job.project.equations().conditions) {
    legend.conditions.push_back(condition.name);
  }
  for (const problem::Unknown& unknown : job.project.equations().unknowns) {
    legend.unknowns.push_back(unknown.name);
  }
  return legend;
}

Checked check(const project::Project& project, const std::filesystem::path& folder) {
  return compile_job({.project = project, .folder = folder});
}

std::shared_ptr<const Job> prepare(const project::Project& project,
                                   const std::filesystem::path& folder,
                                   std::optional<data::Encoding> encoding,
                                   std::optional<multilabel::Encoding> label_encoding) {
  Checked checked = compile_job({.project = project,
                                 .folder = folder,
                                 .encoding = std::move(encoding),
                                 .label_encoding = std::move(label_encoding)});
  if (!checked.job) {
    refuse(std::move(checked.diagnostics));
  }
  return checked.job;
}

geometry::Points sample_domain(const project::Project& project, const std::filesystem::path& folder,
                               const std::string& domain) {
  if (!project.on_equations()) {
    throw core::InputError(core::tr("a problem on data has no domains to sample"));
  }
  const std::vector<problem::Domain>& domains = project.equations().domains;
  const std::size_t index =
      std::ranges::find(domains, domain, &problem::Domain::name) - domains.begin();
  if (index == domains.size()) {
    std::vector<std::string> names(domains.size());
    std::ranges::transform(domains, names.begin(), &problem::Domain::name);
    throw core::InputError(
        core::tr("there is no domain \"%1\"; the domains are %2").with(domain, core::join(names)));
  }
  const core::Value value = project::project_value(project);
  core::Diagnostics diagnostics = limit_faults(value);
  problem::System system = problem::compile(project.equations(), folder, diagnostics);
  const std::string path = core::child("problem.domains", index);
  const bool sound = system.domains[index].sound;
  std::erase_if(diagnostics, [&](const core::Diagnostic& diagnostic) {
    const auto at = [&](const std::string& place) {
      return core::is_within(diagnostic.place.path, place);
    };
    return !at(path) && (sound || at("problem.conditions") || !at("problem"));
  });
  std::optional<geometry::Sampler>& sampling = system.equations.domains[index].sampling;
  if (domains[index].generated() && !sampling && !core::has_errors(diagnostics)) {
    diagnostics.push_back({{path}, core::tr("it is not sampled; give it a sampler")});
  }
  if (core::has_errors(diagnostics)) {
    project::label_places(value, diagnostics);
    refuse(std::move(diagnostics));
  }
  if (domains[index].generated() && sampling->type().name == "auto") {
    sampling = automatic_sampler(system, index);
  }
  const core::Random random = problem::domain_random(project.training.seed, domains[index]);
  return problem::domain_points(system, index, random).points;
}

}  // namespace ansatz::run
