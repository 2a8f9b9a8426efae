#include "gui/problem/boundary_menu.h"

#include "gui/common/text.h"

namespace ansatz::gui {

QMenu* boundary_menu(const problem::Equations& problem, const QString& face,
                     const std::function<void(const BoundaryOffer&)>& take, QWidget* parent) {
  constexpr qsizetype longest_preview = 36;
  auto* menu = new QMenu(plain_caption(face), parent);
  if (!face.isEmpty()) {
    menu->addSection(plain_caption(face));
  }
  for (const BoundaryOffer& offer : boundary_offers(problem)) {
    const QString equations = to_qt(core::join(offer.equations));
    const QString preview =
        equations.size() > longest_preview ? equations.left(longest_preview - 1) + "…" : equations;
    menu->addAction(plain_caption(offer.label + "\t" + preview), parent,
                    [take, offer] { take(offer); })
        ->setObjectName(to_qt("offer_" + offer.name));
  }
  return menu;
}

}  // namespace ansatz::gui
