#include "gui/training/recipe_text.h"

#include <QCoreApplication>
#include <QStringList>

#include <cmath>
#include <map>

#include "gui/common/text.h"
#include "model/nodes.h"
#include "run/choices.h"
#include "train/adapt.h"

namespace ansatz::gui {
namespace {

struct RecipeText {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::RecipeText)
};

// The automatic network is one chain of nodes for each set of inputs.
struct RecipeBranch {
  std::vector<std::string> inputs;
  std::vector<std::string> fields;
  int layers = -1;  // the head is not one
  std::int64_t width = 0;
  model::Scale units;
};

std::vector<RecipeBranch> recipe_branches(const run::Job& job) {
  const model::Signature& signature = job.network.signature;
  std::vector<RecipeBranch> branches;
  for (const model::Graph graph = run::automatic_network(job);
       const model::Node& node : graph.nodes) {
    if (const auto* input = node.as<model::Input>()) {
      branches.push_back({.inputs = input->names.empty() ? signature.inputs : input->names});
    } else if (const auto* dense = node.as<model::Dense>()) {
      branches.back().width = ++branches.back().layers == 0 ? dense->units : branches.back().width;
    } else if (const auto* scale = node.as<model::Scale>()) {
      branches.back().units = *scale;
    } else if (const auto* output = node.as<model::Output>()) {
      branches.back().fields = output->fields.empty() ? signature.outputs : output->fields;
    }
  }
  return branches;
}

const train::Adapt* chosen_adaptation(const project::Project& given, const run::Job& job) {
  for (const train::Controller& controller : job.project.training.controllers.value()) {
    if (const auto* adapt = controller.as<train::Adapt>(); adapt && !given.training.controllers) {
      return adapt;
    }
  }
  return nullptr;
}

QString network_in_words(const run::Job& job, const train::Adapt* adapt) {
  QStringList chains;
  for (const RecipeBranch& branch : recipe_branches(job)) {
    chains.append(RecipeText::tr("%1 layers of width %2 for %3(%4)")
                      .arg(QString::number(branch.layers), QString::number(branch.width),
                           to_qt(core::join(branch.fields)), to_qt(core::join(branch.inputs))));
  }
  QString words = RecipeText::tr("%1; %2 parameters in all.")
                      .arg(chains.join(", "), QString::number(job.network.parameter_count));
  if (adapt != nullptr && adapt->first_width < 1) {
    words += " " + RecipeText::tr("It starts at %1% of that width, and grows when progress stalls.")
                       .arg(std::round(100 * adapt->first_width));
  }
  return words;
}

QString fields_in_words(const run::Job& job) {
  QStringList fields;
  for (const RecipeBranch& branch : recipe_branches(job)) {
    for (std::size_t field = 0; field < branch.fields.size(); ++field) {
      fields.append(RecipeText::tr("%1 is about %2 ± %3")
                        .arg(to_qt(branch.fields[field]))
                        .arg(branch.units.offset.at(field), 0, 'g', 3)
                        .arg(branch.units.factor.at(field), 0, 'g', 3));
    }
  }
  return RecipeText::tr("%1, by a rough first fit.").arg(fields.join("; "));
}

QString points_in_words(const project::Project& given, const run::Job& job,
                        const train::Adapt* adapt) {
  QStringList counts;
  for (std::size_t index = 0; index < given.equations().domains.size(); ++index) {
    const problem::Domain& chosen = job.project.equations().domains[index];
    if (chosen.sampling != given.equations().domains[index].sampling) {
      counts.append(
          RecipeText::tr("%1 on %2").arg((*chosen.sampling)->points).arg(to_qt(chosen.name)));
    }
  }
  if (counts.isEmpty()) {
    return {};
  }
  return (adapt != nullptr
              ? RecipeText::tr("%1 at first. They move to where the residual is high, and more "
                               "are added as needed.")
              : RecipeText::tr("%1."))
      .arg(counts.join(", "));
}

QString weights_in_words(const project::Project& given, const run::Job& job) {
  QStringList weights;
  for (std::size_t index = 0; index < given.equations().conditions.size(); ++index) {
    const problem::Condition& chosen = job.project.equations().conditions[index];
    if (!given.equations().conditions[index].weight && chosen.weight && !chosen.exact) {
      weights.append(RecipeText::tr("%1 for %2").arg(*chosen.weight).arg(to_qt(chosen.name)));
    }
  }
  return weights.isEmpty() ? QString() : RecipeText::tr("%1.").arg(weights.join(", "));
}

QString nodes_in_words(const run::Job& job) {
  QStringList nodes;
  for (const model::Node& node : job.project.model.value().nodes) {
    const QString label = translated(node.type().label);
    QStringList details{translated(node->detail(job.network.signature))};
    if (const auto* dense = node.as<model::Dense>()) {
      details.prepend(QString::number(dense->units));
    }
    details.removeAll(QString());
    if (node->group() != model::Group::ends) {
      nodes.append(details.isEmpty() ? label
                                     : RecipeText::tr("%1 (%2)").arg(label, details.join(", ")));
    }
  }
  return RecipeText::tr("%1; %2 parameters in all.")
      .arg(nodes.join(", "), QString::number(job.network.parameter_count));
}

QString losses_in_words(const data::SourceKind& given, const data::SourceKind& chosen) {
  // By the type of loss, the targets that have it.
  std::map<data::LossType, QStringList> targets;
  for (const auto& [target, loss] : chosen.losses) {
    if (!given.loss && std::ranges::count(given.losses, target,
                                          &core::Named<data::Loss>::value_type::first) == 0) {
      targets[loss.type].append(to_qt(target));
    }
  }
  QStringList losses;
  for (const auto& [type, names] : targets) {
    losses.append(RecipeText::tr("%1 for %2").arg(choice_label(type), names.join(", ")));
  }
  return losses.isEmpty() ? QString() : RecipeText::tr("%1.").arg(losses.join("; "));
}

QString stages_in_words(const std::vector<train::Stage>& stages, bool with_lengths) {
  QStringList words;
  for (const train::Stage& stage : stages) {
    const QString label = translated(stage.optimizer.type().label);
    words.append(with_lengths && stage.epochs
                     ? RecipeText::tr("%1 for up to %2 epochs").arg(label).arg(*stage.epochs)
                     : label);
  }
  return words.isEmpty() ? QString() : RecipeText::tr("%1.").arg(words.join(", "));
}

template <class Items, class Label>
QString labels_in_words(const Items& items, const Label& label) {
  QStringList labels;
  for (const auto& item : items) {
    labels.append(translated(label(item)));
  }
  return labels.isEmpty() ? QString() : RecipeText::tr("%1.").arg(labels.join(", "));
}

}  // namespace

std::vector<RecipeLine> recipe_in_words(const project::Project& given, const run::Job& job) {
  const train::Settings& chosen = job.project.training;
  const train::Adapt* adapt = chosen_adaptation(given, job);
  std::vector<RecipeLine> lines;
  const auto add = [&lines](const QString& topic, const QString& words) {
    if (!words.isEmpty()) {
      lines.push_back({topic, words});
    }
  };
  const data::Source* source = given.source();
  if (!given.model && source != nullptr) {
    add(RecipeText::tr("Network"), nodes_in_words(job));
  } else if (!given.model) {
    add(RecipeText::tr("Network"), network_in_words(job, adapt));
    add(RecipeText::tr("Fields"), fields_in_words(job));
  }
  if (source != nullptr) {
    add(RecipeText::tr("Loss"), losses_in_words(**source, **job.project.source()));
  }
  if (!given.training.batch_size && chosen.batch_size) {
    add(RecipeText::tr("Batches"), RecipeText::tr("%1 rows each.").arg(*chosen.batch_size));
  }
  add(RecipeText::tr("Points"), points_in_words(given, job, adapt));
  add(RecipeText::tr("Weights"), weights_in_words(given, job));
  if (!given.training.stages) {
    add(RecipeText::tr("Optimiser"), stages_in_words(*chosen.stages, source != nullptr));
  }
  if (!given.training.controllers) {
    add(RecipeText::tr("Controllers"),
        labels_in_words(*chosen.controllers,
                        [](const train::Controller& each) { return each.type().label; }));
  }
  if (given.equations().time && !given.training.stages && !given.training.controllers) {
    add(RecipeText::tr("Marching"),
        adapt != nullptr && adapt->first_horizon < 1
            ? RecipeText::tr(
                  "Yes: it learns the first %1% of the time span, and goes on from there.")
                  .arg(100 * adapt->first_horizon)
            : RecipeText::tr("No: the whole time span trains at once."));
  }
  if (!given.training.precision) {
    add(RecipeText::tr("Precision"), RecipeText::tr("%1.").arg(choice_label(*chosen.precision)));
  }
  if (chosen.result != given.training.result && chosen.result == train::Checkpoint::best) {
    add(RecipeText::tr("Result"), RecipeText::tr("The weights with the lowest validation loss."));
  }
  if (chosen.seconds && (!given.training.seconds || !given.training.stages)) {
    add(RecipeText::tr("Time limit"),
        (adapt != nullptr ? RecipeText::tr("%1 s. The run ends sooner if nothing more is gained.")
                          : RecipeText::tr("%1 s."))
            .arg(*chosen.seconds));
  }
  return lines;
}

}  // namespace ansatz::gui
