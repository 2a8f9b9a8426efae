#include "multilabel/problem.h"

#include "core/descriptor.h"

namespace ansatz::multilabel {

std::vector<core::Choice> choices_of(Transform /*tag*/) {
  return {{"none", core::tr("None")},
          {"log", core::tr("log(1 + x)")},
          {"sqrt", core::tr("Square root")}};
}

std::vector<core::Choice> choices_of(Loss /*tag*/) {
  return {{"squared_hinge", core::tr("Squared hinge")},
          {"logistic", core::tr("Logistic")},
          {"huber_hinge", core::tr("Huber hinge")}};
}

std::vector<core::Choice> choices_of(Penalty /*tag*/) {
  return {{"l2", core::tr("L2")}, {"l1", core::tr("L1")}, {"elastic_net", core::tr("Elastic net")}};
}

std::vector<core::Choice> choices_of(Weighting /*tag*/) {
  return {{"equal", core::tr("Equal")},
          {"propensity", core::tr("Raise positives by propensity")},
          {"propensity_negatives", core::tr("Lower negatives by propensity")},
          {"file", core::tr("From a file")}};
}

std::vector<core::Choice> choices_of(Method /*tag*/) {
  return {{"auto", core::tr("Automatic")},
          {"dual", core::tr("Dual coordinate descent")},
          {"newton", core::tr("Newton")}};
}

std::vector<core::Choice> choices_of(Start /*tag*/) {
  return {{"auto", core::tr("Automatic")},
          {"zero", core::tr("Zero")},
          {"mean_separating", core::tr("Mean-separating")},
          {"model", core::tr("An earlier model")}};
}

double Classifier::l1() const {
  return penalty == Penalty::l2 ? 0 : penalty == Penalty::l1 ? 1 : l1_share;
}

const core::Properties& Classifier::properties() {
  static const core::Properties all =
      core::Describe<Classifier>()
          .add("loss", &Classifier::loss, core::tr("Loss"),
               core::tr("What a row on the wrong side costs. The squared hinge trains fastest, "
                        "Huber's forgives wrong labels, and logistic scores are log-odds."))
          .add("C", &Classifier::cost, core::tr("C"),
               core::tr("The weight of the loss against the penalty. Raise it to fit the training "
                        "rows more closely."))
          .range(1e-9, 1e9)
          .add("penalty", &Classifier::penalty, core::tr("Penalty"),
               core::tr("L2 is usually the most accurate. L1 leaves few weights, and the elastic "
                        "net lies between."))
          .add("l1_share", &Classifier::l1_share, core::tr("Share of L1"),
               core::tr("How much of the elastic net is L1. Raise it for a smaller model; lower it "
                        "if accuracy suffers."))
          .range(0, 1)
          .add("weighting", &Classifier::weighting, core::tr("Weighting"),
               core::tr("Scales C for each label's positive and negative rows. Propensities favour "
                        "rare labels, which are the likeliest to be missing from rows. Choose them "
                        "if rare labels matter, and judge by PSP@k."))
          .add("weighting_file", &Classifier::weighting_file, core::tr("Weighting file"),
               core::tr("A table with the columns label, positive and, if wanted, negative. Labels "
                        "that it leaves out have the weight 1. Use it, with the weighting set to "
                        "file, when some labels cost more to miss."))
          .add("propensity_a", &Classifier::propensity_a, core::tr("Propensity A"),
               core::tr("The exponent of the propensity model, for weighting and for metrics. "
                        "Published values are 0.5 for Wikipedia and 0.6 for Amazon. Change it to "
                        "compare with such results."))
          .range(0, 10)
          .add("propensity_b", &Classifier::propensity_b, core::tr("Propensity B"),
               core::tr("The offset of the propensity model. Published values are 0.4 for "
                        "Wikipedia and 2.6 for Amazon. Change it together with the exponent."))
          .range(1e-3, 1e3)
          .add("cull_below", &Classifier::cull_below, core::tr("Cull below"),
               core::tr("Weights of no more than this magnitude are dropped, to keep the model "
                        "small. Lower it if rows are not normalised."))
          .at_least(0)
          .add("cull_loss", &Classifier::cull_loss, core::tr("Cull up to a loss"),
               core::tr("In place of the threshold, drops each label's smallest weights until its "
                        "loss has risen by this share, such as 0.01. Use it if no one threshold "
                        "suits all labels; raise it for a smaller model."))
          .unset(core::tr("off"))
          .range(0, 100)
          .record();
  return all;
}

const core::Properties& Solver::properties() {
  static const core::Properties all =
      core::Describe<Solver>()
          .add("method", &Solver::method, core::tr("Method"),
               core::tr("The dual method is fastest on normalised rows, and Newton's on others. "
                        "Automatic chooses, and hands slow labels over to Newton's. Choose one "
                        "yourself only to compare their speed."))
          .add("start", &Solver::start, core::tr("Start"),
               core::tr(
                   "The weights that Newton's method starts from. The dual method starts from "
                   "zero. Start from an earlier model to save time after a small change, as of C."))
          .add("start_model", &Solver::start_model, core::tr("Earlier model"),
               core::tr("The file labels.weights of a run on the same features. Give it, with the "
                        "start set to that model, when you train again after a small change."))
          .add(
              "tolerance", &Solver::tolerance, core::tr("Tolerance"),
              core::tr(
                  "A label is done when its loss is within this share of the minimum. Raise it for "
                  "a quick trial; lower it if you need the weights themselves to be accurate."))
          .range(1e-6, 0.5)
          .add("iterations", &Solver::iterations, core::tr("Most iterations"),
               core::tr("A label that needs more sweeps or steps is kept as it is, with a warning. "
                        "Raise it if you get that warning."))
          .range(1, 1e6)
          .add("first_label", &Solver::first_label, core::tr("First label"),
               core::tr("Where the range of labels to train begins. Runs of several ranges can be "
                        "merged. Change it to share the labels out among machines."))
          .range(0, most_labels)
          .add("label_count", &Solver::label_count, core::tr("Label count"),
               core::tr("How many labels to train, from the first on. Set it for a quick trial, or "
                        "to train one part of a large model."))
          .unset(core::tr("all"))
          .range(1, most_labels)
          .record();
  return all;
}

const core::Properties& Problem::properties() {
  static const core::Properties all =
      core::Describe<Problem>()
          .add("train", &Problem::train, core::tr("Training file"),
               core::tr("A line for each row: its labels with commas between them, and then "
                        "index:value pairs."))
          .add("test", &Problem::test, core::tr("Test file"),
               core::tr("Rows to test on, in place of a share of the training file. Give them if "
                        "your data come already split, as published sets do."))
          .add("train_features", &Problem::train_features, core::tr("Dense features"),
               core::tr("An npy matrix with a row for each row of the training file, which then "
                        "holds only labels. Use it for dense features, such as embeddings."))
          .add("test_features", &Problem::test_features, core::tr("Dense test features"),
               core::tr("An npy matrix with a row for each row of the test file. Give it if that "
                        "file holds only labels."))
          .add("transform", &Problem::transform, core::tr("Transform"),
               core::tr("Damps large values, such as counts of words. Signs are kept. Use it if a "
                        "few large counts drown the other features of their row."))
          .add("hash_features", &Problem::hash_features, core::tr("Hash features"),
               core::tr("Folds the features into this many, to save memory and time. Set it if "
                        "there are millions of features, and raise it if accuracy falls."))
          .unset(core::tr("off"))
          .range(1, most_features)
          .add("tf_idf", &Problem::tf_idf, core::tr("tf-idf"),
               core::tr("Gives more weight to features that few training rows have. Turn it on for "
                        "raw counts of words, but not for features that are weighted already."))
          .add("normalize_rows", &Problem::normalize_rows, core::tr("Normalise rows"),
               core::tr("Scales each row to length 1. Training is then much faster, and usually "
                        "more accurate. Turn it off only if a row's length carries meaning."))
          .add("bias", &Problem::bias, core::tr("Bias"),
               core::tr("Adds a feature that is 1 in every row. It lets each label find its own "
                        "threshold, so turn it off only if the rows have such a feature already."))
          .add("classifier", &Problem::classifier, core::tr("Classifier"),
               core::tr("What is minimised for each label, and which weights are kept."))
          .add("solver", &Problem::solver, core::tr("Solver"),
               core::tr("How the classifiers are found, and for which labels."))
          .record();
  return all;
}

std::vector<std::string*> Problem::file_names() {
  return {&train,
          &test,
          &train_features,
          &test_features,
          &classifier.weighting_file,
          &solver.start_model};
}

void check_problem(const Problem& problem, core::Diagnostics& diagnostics) {
  const auto refuse_if = [&](bool faulty, const char* key, const core::Text& message) {
    if (faulty) {
      diagnostics.push_back({{core::child("problem", key)}, message});
    }
  };
  const Classifier& classifier = problem.classifier;
  const Solver& solver = problem.solver;
  refuse_if(problem.train.empty(), "train", core::tr("choose the file of training rows"));
  refuse_if(problem.test.empty() && !problem.test_features.empty(), "test",
            core::tr("choose the file with the labels of the dense test features"));
  refuse_if(classifier.weighting == Weighting::file && classifier.weighting_file.empty(),
            "classifier.weighting_file", core::tr("choose the table of the labels' weights"));
  refuse_if(classifier.weighting != Weighting::file && !classifier.weighting_file.empty(),
            "classifier.weighting",
            core::tr("the weighting file is not used; set this to \"file\", or clear the file"));
  refuse_if(solver.start == Start::model && solver.start_model.empty(), "solver.start_model",
            core::tr("choose the model to start from"));
  refuse_if(solver.start != Start::model && !solver.start_model.empty(), "solver.start",
            core::tr("the earlier model is not used; set this to \"model\", or clear the file"));
  if (solver.method == Method::dual) {
    refuse_if(classifier.loss == Loss::logistic || classifier.l1() > 0, "solver.method",
              core::tr("the dual method needs a hinge loss and the L2 penalty; choose another"));
    refuse_if(solver.start == Start::mean_separating || solver.start == Start::model,
              "solver.start", core::tr("the dual method starts from zero; choose another method"));
  }
}

}  // namespace ansatz::multilabel
