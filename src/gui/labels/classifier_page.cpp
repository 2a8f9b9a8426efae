#include "gui/labels/classifier_page.h"

#include <QBoxLayout>
#include <QPushButton>

#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/data/source_files.h"
#include "gui/labels/settings_pane.h"

namespace ansatz::gui {
namespace {

QString objective_formula(const multilabel::Classifier& classifier) {
  const auto times = [](double factor) {
    return factor == 1 ? QString() : QString::number(factor) + " · ";
  };
  QStringList terms;
  if (classifier.l1() > 0) {
    terms.append(times(classifier.l1()) + "‖w‖₁");
  }
  if (classifier.l1() < 1) {
    terms.append(times(1 - classifier.l1()) + "½ ‖w‖²");
  }
  const QStringList losses{"max(0, 1 − y w·x)²", "log(1 + exp(−y w·x))", "h(1 − y w·x)"};
  terms.append(times(classifier.cost) +
               (classifier.weighting == multilabel::Weighting::equal ? "Σ " : "Σ c ") +
               losses.at(static_cast<int>(classifier.loss)));
  return terms.join("  +  ");
}

QString objective_terms(const multilabel::Classifier& classifier) {
  QStringList sentences{ClassifierPage::tr(
      "The sum is over the training rows x, and y is 1 if the row has the label and −1 if not.")};
  if (classifier.loss == multilabel::Loss::huber_hinge) {
    sentences.append(ClassifierPage::tr("h(v) is 0 up to 0, v²/2 up to 1, and v − ½ beyond."));
  }
  if (classifier.weighting != multilabel::Weighting::equal) {
    sentences.append(
        ClassifierPage::tr("c is the label's weight for positive or for negative rows."));
  }
  sentences.append(ClassifierPage::tr("A row's labels are then ranked by their scores w·x."));
  return sentences.join(' ');
}

}  // namespace

ClassifierPage::ClassifierPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(document),
      size_(new Note({}, Tone::text)),
      formula_(new Note({}, Tone::accent)),
      terms_(new Note({}, Tone::muted)),
      settings_(new SettingsPane(document)) {
  QFont large = font();
  large.setPointSizeF(1.6 * large.pointSizeF());
  formula_->setFont(large);
  formula_->setObjectName("classifier_formula");
  auto* const choose = new QPushButton(tr("Choose a Weighting File…"));
  settings_->add_section(tr("Loss and penalty"), "problem.classifier",
                         {"loss", "C", "penalty", "l1_share"});
  settings_->add_section(tr("Culling"), "problem.classifier", {"cull_below", "cull_loss"});
  settings_->add_section(tr("Weights of labels"), "problem.classifier",
                         {"weighting", "weighting_file", "propensity_a", "propensity_b"});
  settings_->add_widget(choose);
  settings_->setFixedWidth(fontMetrics().averageCharWidth() * 64);

  auto* const words = new QVBoxLayout;
  words->setSpacing(18);
  words->addStretch(1);
  for (Note* note : {size_, formula_, terms_}) {
    note->setAlignment(Qt::AlignCenter);
    words->addWidget(note);
  }
  words->addStretch(2);
  auto* const row = new QHBoxLayout(this);
  row->setSpacing(24);
  row->addLayout(words, 1);
  row->addWidget(settings_);

  connect(choose, &QPushButton::clicked, this, [this] {
    ask_for_samples(
        this, "table", tr("Choose the Weighting File"), samples_folder(document_),
        [this](const std::filesystem::path& picked) {
          document_.edit(tr("Choose the weighting file"), [&](project::Project& project) {
            project.labels()->classifier.weighting = multilabel::Weighting::file;
            project.labels()->classifier.weighting_file = document_.name_for(picked);
          });
        });
  });
  connect(&document, &Document::changed, this, &ClassifierPage::refresh);
  connect(&document, &Document::check_finished, this, &ClassifierPage::refresh);
}

void ClassifierPage::reveal(const std::string& path) {
  settings_->focus_on(path);
}

void ClassifierPage::refresh() {
  const multilabel::Problem* problem = document_.project().labels();
  if (problem == nullptr) {
    return;
  }
  const auto& job = document_.checked().job;
  size_->setText(job && job->label_encoding
                     ? tr("Each of the %1 labels gets the %2 weights w that minimise")
                           .arg(job->label_encoding->labels())
                           .arg(job->label_encoding->features + (problem->bias ? 1 : 0))
                     : tr("Each label gets the weights w that minimise"));
  formula_->setText(objective_formula(problem->classifier));
  terms_->setText(objective_terms(problem->classifier));
}

}  // namespace ansatz::gui
