#include "gui/training/recipe_view.h"

#include <QGridLayout>
#include <QPushButton>

#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/training/recipe_text.h"
#include "run/choices.h"

namespace ansatz::gui {

RecipeView::RecipeView(Document& document, QWidget* parent)
    : QScrollArea(parent),
      document_(document),
      heading_(new Note),
      lines_(new QGridLayout),
      adopt_(new QPushButton(tr("Edit these choices"))) {
  setObjectName("training_recipe");
  setAccessibleName(tr("Automatic choices"));
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  adopt_->setObjectName("training_adopt");
  adopt_->setToolTip(
      tr("Writes these choices into the project, where you can change them. They then no longer "
         "follow the problem."));
  lines_->setColumnStretch(1, 1);
  lines_->setHorizontalSpacing(16);
  lines_->setVerticalSpacing(8);

  auto* const content = new QWidget;
  auto* const column = new QVBoxLayout(content);
  auto* const top = new QHBoxLayout;
  top->addWidget(heading_, 1);
  top->addWidget(adopt_);
  column->setContentsMargins(16, 12, 16, 12);
  column->setSpacing(12);
  column->addLayout(top);
  column->addLayout(lines_);
  column->addStretch(1);
  setWidget(content);

  connect(&document, &Document::check_finished, this, &RecipeView::show_choices);
  connect(adopt_, &QPushButton::clicked, this,
          [this] { document_.check_now(this, [this] { adopt(); }); });
  show_choices();
}

void RecipeView::show_choices() {
  const auto& job = document_.checked().job;
  const bool sound = job && !job->label_encoding && document_.check_is_current();
  const std::vector<RecipeLine> lines =
      sound ? recipe_in_words(document_.project(), *job) : std::vector<RecipeLine>();
  heading_->setText(!sound          ? tr("The automatic choices show here once there is no fault.")
                    : lines.empty() ? tr("Nothing is left to choose: the project sets it all.")
                                    : tr("Where the project is silent, Ansatz chooses:"));
  adopt_->setVisible(!lines.empty());
  qDeleteAll(widget()->findChildren<Note*>("recipe_cell"));
  QFont bold = font();
  bold.setBold(true);
  for (int row = 0; row < std::ssize(lines); ++row) {
    auto* const topic = new Note(lines[row].topic, Tone::text);
    auto* const words = new Note(lines[row].words, Tone::text);
    topic->setFont(bold);
    topic->setWordWrap(false);
    words->setMinimumWidth(1);
    for (Note* cell : {topic, words}) {
      cell->setObjectName("recipe_cell");
      cell->setAlignment(Qt::AlignTop);
      lines_->addWidget(cell, row, cell == topic ? 0 : 1);
      cell->show();
    }
  }
}

void RecipeView::adopt() {
  if (const auto job = document_.checked().job) {
    document_.edit(tr("Edit the automatic choices"),
                   [&](project::Project& project) { project = run::spelled_out(*job); });
    emit adopted();
  }
}

}  // namespace ansatz::gui
