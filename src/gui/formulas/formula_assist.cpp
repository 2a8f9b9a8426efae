#include "gui/formulas/formula_assist.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTextCharFormat>

#include <ranges>

#include "expr/names.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "problem/declarations.h"

namespace ansatz::gui {
namespace {

// Longer texts are pasted, not read.
constexpr qsizetype longest_highlighted = 2000;

QStringList completions_in(const expr::Scope& scope) {
  QStringList words;
  const auto add = [&](const auto& names, const char* suffix = "") {
    for (const std::string& name : names) {
      words.append(to_qt(name + suffix));
    }
  };
  add(scope.fields);
  add(std::views::keys(scope.definitions));
  add(std::views::keys(scope.constants));
  add(scope.unknowns);
  add(scope.inputs);
  for (const std::string& field : scope.fields) {
    for (const std::string& input : scope.inputs) {
      words.append(to_qt(field) + "_" + to_qt(input));
    }
    for (std::size_t first = 0; first < scope.inputs.size(); ++first) {
      for (std::size_t second = first; second < scope.inputs.size(); ++second) {
        words.append(to_qt(field + "_" + scope.inputs[first] + scope.inputs[second]));
      }
    }
  }
  words << QStringList{"pi", "nx", "ny", "nz"}.mid(0, 1 + scope.space_count);
  add(expr::function_names(), "(");
  return words;
}

}  // namespace

std::shared_ptr<const expr::Scope> editing_scope(const problem::Equations& equations) {
  core::Diagnostics ignored;
  expr::Scope scope = problem::within_limits(equations, ignored)
                          ? problem::declare(equations, ignored)
                          : expr::Scope();
  scope.normals = scope.partners = true;
  return std::make_shared<const expr::Scope>(std::move(scope));
}

NameKind kind_of_name(const expr::Scope& scope, const std::string& name) {
  if (std::ranges::count(scope.inputs, name) > 0) {
    return NameKind::other;
  }
  try {
    expr::Pool pool;
    if (const auto value = expr::named_value(pool, scope, {expr::Token::Kind::name, name})) {
      const std::optional<expr::Variable> variable = pool.as_variable(value->base);
      const bool unknown = variable && variable->kind == expr::Variable::Kind::unknown;
      return unknown || pool.constant_value(value->base) ? NameKind::constant : NameKind::field;
    }
  } catch (const core::InputError&) {
    return NameKind::other;
  }
  return std::ranges::binary_search(expr::function_names(), name) ? NameKind::function
                                                                  : NameKind::other;
}

FormulaAssist::FormulaAssist(QLineEdit& line) : QObject(&line), line_(line) {
  line.installEventFilter(this);
  connect(&line, &QLineEdit::textEdited, this, [this] { offer(false); });
}

FormulaAssist& FormulaAssist::of(QLineEdit& line) {
  auto* own = line.findChild<FormulaAssist*>();
  return own != nullptr ? *own : *new FormulaAssist(line);
}

void FormulaAssist::set_scope(std::shared_ptr<const expr::Scope> scope) {
  scope_ = std::move(scope);
  highlighted_.reset();
  line_.update();
}

QString FormulaAssist::word_at_cursor() const {
  static const QRegularExpression word(R"((?<![\w.])\p{L}\w*$)",
                                       QRegularExpression::UseUnicodePropertiesOption);
  return word.match(line_.text().left(line_.cursorPosition()).right(200)).captured();
}

// A line edit has no rich text, but it does show the formats that an input method asks for.
void FormulaAssist::highlight() {
  static const QRegularExpression token(R"((\p{L}\w*)|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)",
                                        QRegularExpression::UseUnicodePropertiesOption);
  highlighted_ = line_.text();
  const QString text = line_.text().left(longest_highlighted);
  const std::array inks{color(Tone::text), color(Tone::accent), color(Tone::success),
                        series_color(4)};
  QList<QInputMethodEvent::Attribute> formats;
  for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
    QTextCharFormat format;
    format.setForeground(match.hasCaptured(1) ? inks.at(static_cast<std::size_t>(kind_of_name(
                                                    *scope_, to_std(match.captured()))))
                                              : color(Tone::warning));
    formats.append({QInputMethodEvent::TextFormat,
                    static_cast<int>(match.capturedStart()) - line_.cursorPosition(),
                    static_cast<int>(match.capturedLength()), format});
  }
  QInputMethodEvent event({}, formats);
  QCoreApplication::sendEvent(&line_, &event);
}

void FormulaAssist::offer(bool asked) {
  const QString word = word_at_cursor();
  QStringList fitting =
      scope_ && (asked || !word.isEmpty()) ? completions_in(*scope_) : QStringList();
  // A name that is complete is left in peace.
  const bool complete = !asked && fitting.contains(word);
  fitting.removeIf([&](const QString& other) { return complete || !other.startsWith(word); });
  if (fitting.isEmpty()) {
    if (completer_ != nullptr) {
      completer_->popup()->hide();
    }
    return;
  }
  if (completer_ == nullptr) {
    completer_ = new QCompleter(QStringList(), this);
    completer_->setWidget(&line_);
    completer_->popup()->setObjectName("completions");
    completer_->popup()->installEventFilter(this);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            &FormulaAssist::take);
  }
  static_cast<QStringListModel*>(completer_->model())->setStringList(fitting);
  QRect place = line_.inputMethodQuery(Qt::ImCursorRectangle).toRect();
  place.setRect(place.x() - line_.fontMetrics().horizontalAdvance(word), 0, 160, line_.height());
  completer_->popup()->setFont(line_.font());
  completer_->complete(place);
  completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void FormulaAssist::take(const QString& completion) {
  completer_->popup()->hide();
  line_.insert(completion.mid(word_at_cursor().size()));
}

bool FormulaAssist::eventFilter(QObject* watched, QEvent* event) {
  if (watched == &line_ && event->type() == QEvent::PaletteChange) {
    highlighted_.reset();
  }
  // Its owner may set the text with signals blocked, so a change is noticed as it is painted.
  if (watched == &line_ && event->type() == QEvent::Paint && scope_ &&
      highlighted_ != line_.text()) {
    highlight();
  }
  if (event->type() != QEvent::KeyPress) {
    return false;
  }
  const auto& key = static_cast<const QKeyEvent&>(*event);
  if (key.key() == Qt::Key_Space && key.modifiers() == Qt::ControlModifier) {
    offer(true);
    return true;
  }
  const bool takes =
      key.key() == Qt::Key_Tab || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
  if (completer_ == nullptr || !completer_->popup()->isVisible()) {
    return false;
  }
  if (takes) {
    take(completer_->popup()->currentIndex().data().toString());
  } else if (key.key() == Qt::Key_Escape || key.key() == Qt::Key_Left ||
             key.key() == Qt::Key_Right) {
    completer_->popup()->hide();
  }
  return takes || key.key() == Qt::Key_Escape;
}

}  // namespace ansatz::gui
