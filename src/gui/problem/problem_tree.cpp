#include "gui/problem/problem_tree.h"

#include <QEvent>
#include <QHeaderView>

#include <map>

#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/problem/condition_list.h"
#include "gui/problem/domain_edits.h"
#include "gui/problem/problem_preview.h"
#include "gui/problem/shape_edits.h"
#include "problem/declarations.h"

namespace ansatz::gui {
namespace {

template <class Items, class Name>
QString joined_names(const Items& items, Name name) {
  QStringList names;
  for (const auto& item : items) {
    names.append(to_qt(std::invoke(name, item)));
  }
  return names.join(", ");
}

}  // namespace

std::string problem_row_of(const Document& document, std::string path) {
  static const std::map<std::string, std::string> fixed{
      {"title", "title"},
      {"description", "title"},
      {"problem.conditions", ""},
      {"problem", "problem.space"},
      {"problem.constants", "problem.constants"},
      {"problem.unknowns", "problem.unknowns"},
      {"problem.parameters", "problem.parameters"},
      {"problem.definitions", "problem.definitions"},
      {"problem.reference_columns", "problem.exact"},
      {root_shape_path, root_shape_path},
      {"problem.domains", "problem.domains"},
      {"problem.exact", "problem.exact"},
      {"problem.reference", "problem.exact"}};
  const problem::Equations& problem = document.project().equations();
  while (!fixed.contains(path)) {
    if (shape_at(problem, path) != nullptr || domain_at(problem, path)) {
      return path;
    }
    if (path.find('.') == std::string::npos) {
      return {};
    }
    path.erase(path.rfind('.'));
  }
  return fixed.at(path);
}

ProblemTree::ProblemTree(Document& document, const ProblemPreview& preview, QWidget* parent)
    : QTreeWidget(parent), document_(document), preview_(preview) {
  setObjectName("problem_tree");
  setAccessibleName(tr("Contents of the problem"));
  setColumnCount(2);
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setItemsExpandable(false);
  setAllColumnsShowFocus(true);
  setIndentation(12);
  header()->setSectionResizeMode(QHeaderView::Stretch);
  header()->setStretchLastSection(false);
  connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
    if (item != nullptr) {
      select(paths_.at(std::ranges::find(items_, item) - items_.begin()));
    }
  });
  connect(&document, &Document::replaced, this, [this] { select("problem.space"); });
  connect(&document, &Document::changed, this, &ProblemTree::refresh);
  connect(&document, &Document::check_finished, this, &ProblemTree::refresh);
  connect(&preview, &ProblemPreview::domains_ready, this, &ProblemTree::refresh);
  refresh();
}

QTreeWidgetItem* ProblemTree::item_of(const std::string& row) const {
  const auto found = std::ranges::find(paths_, row);
  return found == paths_.end() ? nullptr : items_[found - paths_.begin()];
}

void ProblemTree::select(const std::string& row) {
  const bool differs = std::exchange(selection_, row) != row;
  if (currentItem() != item_of(row)) {
    setCurrentItem(item_of(row));
  }
  if (differs) {
    emit selection_changed();
  }
}

QString ProblemTree::domain_detail(std::size_t domain) const {
  const problem::Domain& shown = document_.project().equations().domains[domain];
  if (shown.generated() && !shown.sampling) {
    return tr("not sampled");
  }
  const std::size_t count =
      domain < preview_.domains().size() ? preview_.domains()[domain].count : 0;
  return count == 0 ? QString() : count == 1 ? tr("1 point") : tr("%1 points").arg(count);
}

std::vector<ProblemTree::Row> ProblemTree::rows() const {
  const problem::Equations& problem = document_.project().equations();
  const auto key = &core::Named<core::Formula>::value_type::first;
  const QString variables =
      QString("%1(%2)").arg(to_qt(core::join(problem.fields)), to_qt(core::join(problem.inputs())));
  std::vector<Row> all{
      {"title", tr("Title"), to_qt(document_.project().title)},
      {"problem.space", tr("Variables"), variables == "()" ? QString() : variables},
      {"problem.parameters", tr("Parameters"),
       joined_names(problem.parameters, &problem::Parameter::name)},
      {"problem.constants", tr("Constants"), joined_names(problem.constants, key)},
      {"problem.unknowns", tr("Unknowns"), joined_names(problem.unknowns, &problem::Unknown::name)},
      {"problem.definitions", tr("Definitions"), joined_names(problem.definitions, key)},
      {root_shape_path, tr("Shape")}};
  for (const PlacedShape& placed : shapes_of(problem)) {
    const QString name = to_qt((*placed.shape)->name);
    const QString type = translated(placed.shape->type().label);
    if (placed.depth == 0) {
      all.back().detail = name.isEmpty() ? type : name;
    } else {
      all.push_back({placed.path, name.isEmpty() ? type : name, name.isEmpty() ? QString() : type,
                     icon("shape_" + to_qt(placed.shape->type().name)), placed.depth});
    }
  }
  all.push_back({"problem.domains", tr("Domains")});
  for (std::size_t domain = 0; domain < std::min(problem.domains.size(), problem::max_entries);
       ++domain) {
    all.push_back({domain_path(domain), to_qt(problem.domains[domain].name), domain_detail(domain),
                   domain_icon(domain), 1});
  }
  all.push_back({"problem.exact", tr("Exact solution"),
                 problem.exact.empty() ? to_qt(std::filesystem::path(problem.reference).filename())
                                       : joined_names(problem.exact, key)});
  return all;
}

void ProblemTree::refresh() {
  const std::vector<Row> wanted = rows();
  if (!std::ranges::equal(paths_, wanted, {}, {}, &Row::path)) {
    const QSignalBlocker quiet(this);
    clear();
    paths_.clear();
    items_.clear();
    std::vector<QTreeWidgetItem*> parents{invisibleRootItem()};
    for (const Row& row : wanted) {
      parents.resize(row.depth + 1);
      parents.push_back(new QTreeWidgetItem(parents.back()));
      items_.push_back(parents.back());
      paths_.push_back(row.path);
    }
    expandAll();
  }
  std::map<std::string, core::Diagnostics> faults;
  for (const core::Diagnostic& diagnostic : document_.checked().diagnostics) {
    faults[problem_row_of(document_, diagnostic.place.path)].push_back(diagnostic);
  }
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    const Row& row = wanted[index];
    const core::Diagnostics& own = faults[row.path];
    QTreeWidgetItem& item = *items_[index];
    QFont weight = font();
    weight.setBold(row.depth == 0);
    item.setFont(0, weight);
    item.setText(0, row.label);
    item.setIcon(0, row.picture);
    item.setText(1, row.detail);
    item.setForeground(1, color(Tone::muted));
    item.setSizeHint(1, {0, fontMetrics().height() + 6});
    item.setIcon(1, own.empty()             ? QIcon()
                    : core::has_errors(own) ? icon("error", Tone::error)
                                            : icon("warning", Tone::warning));
    item.setToolTip(0, plain_tooltip(row.label));
    item.setToolTip(1, plain_tooltip(own.empty() ? row.detail : translated(own)));
  }
  select(problem_row_of(document_, selection_));
}

void ProblemTree::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange && !items_.empty()) {
    refresh();
  }
  QTreeWidget::changeEvent(event);
}

}  // namespace ansatz::gui
