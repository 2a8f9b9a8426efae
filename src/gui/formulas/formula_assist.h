// Colours and completes the names in a line that holds an equation or a formula.
#pragma once

#include <QObject>

#include "expr/parser.h"
#include "problem/equations.h"

class QCompleter;
class QLineEdit;

namespace ansatz::gui {

// The names that a draft declares, whatever its faults, with those that only a boundary has.
std::shared_ptr<const expr::Scope> editing_scope(const problem::Equations& equations);

enum class NameKind { other, field, constant, function };
// A derivative or a definition counts as a field, and an unknown as a constant.
NameKind kind_of_name(const expr::Scope& scope, const std::string& name);

// Completions open while a name is being typed, and on Ctrl+Space. Tab or Enter takes one.
class FormulaAssist final : public QObject {
  Q_OBJECT

 public:
  explicit FormulaAssist(QLineEdit& line);
  // The line's own, which is made if it has none.
  static FormulaAssist& of(QLineEdit& line);

  void set_scope(std::shared_ptr<const expr::Scope> scope);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  [[nodiscard]] QString word_at_cursor() const;
  void highlight();
  void offer(bool asked);
  void take(const QString& completion);

  QLineEdit& line_;
  QCompleter* completer_ = nullptr;  // made when it is first needed
  std::shared_ptr<const expr::Scope> scope_;
  std::optional<QString> highlighted_;
};

}  // namespace ansatz::gui
