#include "gui/shell/refusal_dialog.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "ui_refusal_dialog.h"

namespace ansatz::gui {
namespace {

QListWidgetItem* domain_sampling_item(const problem::Equations& equations,
                                      const problem::Domain& domain) {
  const QString name = to_qt(domain.name);
  if (!domain.generated() || domain.sampling) {
    const QString text = domain.generated() ? RefusalDialog::tr("%1: sampled")
                                            : RefusalDialog::tr("%1: sampled (points are given)");
    return new QListWidgetItem(icon("ready", Tone::success), text.arg(name));
  }
  if (std::ranges::count(equations.conditions, domain.name, &problem::Condition::domain) == 0) {
    return new QListWidgetItem(icon("warning", Tone::muted),
                               RefusalDialog::tr("%1: not sampled (not in use)").arg(name));
  }
  return new QListWidgetItem(icon("error", Tone::error),
                             RefusalDialog::tr("%1: not sampled").arg(name));
}

}  // namespace

RefusalDialog::RefusalDialog(const problem::Equations& equations, core::Diagnostics faults,
                             QWidget* parent)
    : QDialog(parent) {
  Ui::RefusalDialog ui;
  ui.setupUi(this);
  setAttribute(Qt::WA_DeleteOnClose);
  std::erase_if(faults, [](const auto& fault) { return fault.severity != core::Severity::error; });
  ui.refusal_faults->show_faults(faults);
  for (const problem::Domain& domain : equations.domains) {
    ui.refusal_domains->addItem(domain_sampling_item(equations, domain));
  }
  ui.refusal_domains->setVisible(!equations.domains.empty());
  ui.refusal_domains_heading->setVisible(!equations.domains.empty());

  const auto go_to = [this](const std::string& path) {
    accept();
    emit chosen(path);
  };
  connect(ui.refusal_faults, &FaultList::chosen, this, go_to);
  connect(ui.refusal_domains, &QListWidget::clicked, this, [go_to](const QModelIndex& index) {
    go_to(core::child(core::child("problem.domains", index.row()), "sampling"));
  });
  connect(ui.refusal_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

}  // namespace ansatz::gui
