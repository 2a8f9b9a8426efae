#include "gui/runs/run_queue.h"

#include <map>

#include "gui/common/document.h"
#include "gui/common/relocation.h"
#include "gui/common/text.h"
#include "gui/training/session.h"
#include "project/settings.h"

namespace ansatz::gui {
namespace {

QString changes_in_words(const project::Project& before, const project::Project& after) {
  constexpr qsizetype most_changes = 3;
  std::map<std::string, core::Value> old;
  for (const project::Setting& setting : project::list_settings(before)) {
    old.emplace(setting.key, setting.value);
  }
  QStringList changes;
  for (const project::Setting& setting : project::list_settings(after)) {
    if (old[setting.key] != setting.value) {
      changes.append(translated(setting.label) + ": " + translated(setting.shown).left(40));
    }
  }
  if (changes.isEmpty()) {
    return before == after ? RunQueue::tr("The same settings again")
                           : RunQueue::tr("The project as it was then");
  }
  return changes.mid(0, most_changes).join(";  ") + (changes.size() > most_changes ? ";  …" : "");
}

}  // namespace

RunQueue::RunQueue(Document& document, Session& session) : document_(document), session_(session) {
  connect(&session, &Session::state_changed, this, [this] {
    if (session_.training() && session_.state() == Session::State::stopping) {
      set_held(true);
    }
  });
  // Queued, so that all have heard of the end of one run before the next begins.
  connect(&session, &Session::state_changed, this, &RunQueue::proceed, Qt::QueuedConnection);
  connect(&document, &Document::replaced, this, &RunQueue::clear);
}

void RunQueue::add() {
  const project::Project& project = document_.project();
  const project::Project* before = !entries_.empty() ? &entries_.back().project
                                   : session_.job()  ? &session_.job()->draft
                                                     : nullptr;
  entries_.push_back(
      {project, document_.folder(),
       before != nullptr ? changes_in_words(*before, project) : tr("The project as it was then")});
  set_held(false);
}

void RunQueue::remove(std::size_t index) {
  entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
  emit changed();
}

void RunQueue::clear() {
  entries_.clear();
  emit changed();
}

void RunQueue::move_up(std::size_t index) {
  std::swap(entries_.at(index), entries_.at(index - 1));
  emit changed();
}

void RunQueue::set_held(bool held) {
  held_ = held;
  emit changed();
  proceed();
}

void RunQueue::proceed() {
  if (held_ || entries_.empty() || !session_.can_start()) {
    return;
  }
  const Entry next = std::move(entries_.front());
  entries_.pop_front();
  session_.start(rebased(next.project, next.folder, document_.folder()));
  emit changed();
}

}  // namespace ansatz::gui
