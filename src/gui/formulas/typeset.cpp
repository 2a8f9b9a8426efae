#include "gui/formulas/typeset.h"

#include <QPainter>
#include <QRegularExpression>

#include <cmath>

#include "expr/names.h"
#include "gui/common/text.h"

namespace ansatz::gui {
namespace {

using TokenKind = expr::Token::Kind;

QString greek_or_plain(const QString& name) {
  static const QStringList names =
      QString(
          "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi "
          "rho varsigma sigma tau upsilon phi chi psi omega")
          .split(' ');
  const qsizetype place = names.indexOf(name.left(1).toLower() + name.mid(1));
  return place < 0 ? name : QChar(static_cast<int>((name[0].isUpper() ? 0x391 : 0x3B1) + place));
}

// "rho_c" and "x1" get an index. One letter is italic, and a word upright.
MathBox name_box(const QString& name, double size) {
  static const QRegularExpression parts(R"(^([^_]+?)(?:_(.+)|(\d+))?$)");
  const QRegularExpressionMatch match = parts.match(name);
  const auto word = [](const QString& text, double letters) {
    const QString shown = greek_or_plain(text);
    return math_text(shown, letters, shown.size() == 1 && shown[0].isLetter());
  };
  const MathBox stem = word(match.hasMatch() ? match.captured(1) : name, size);
  const QString index = match.captured(2) + match.captured(3);
  return index.isEmpty() ? stem : math_index(stem, word(index, script_size(size)), size);
}

MathBox raised_to(const MathBox& base, int power, double size) {
  return power == 1 ? base
                    : math_power(base, math_text(QString::number(power), script_size(size)), size);
}

// What has been read, and what must be known of it to set it beside something else.
struct MathTerm {
  MathBox box;
  std::optional<MathBox> unbracketed;  // if it was typed in brackets
  bool needs_brackets = false;         // under a power
  bool dot_before = false;             // as a factor, since it would run into its neighbour
  bool dot_after = false;

  [[nodiscard]] const MathBox& bare() const { return unbracketed ? *unbracketed : box; }
};

class Typesetter {
 public:
  struct Unfit : std::exception {};

  Typesetter(const std::string& text, const expr::Scope& scope)
      : tokens_(expr::tokenize(text)), scope_(scope) {}

  MathBox whole(double size) {
    MathTerm all = relation(size);
    expect(TokenKind::end);
    return std::move(all.box);
  }

 private:
  [[nodiscard]] const expr::Token& next() const {
    return tokens_[std::min(position_, tokens_.size() - 1)];
  }

  bool accept(TokenKind kind) {
    const bool there = next().kind == kind;
    position_ += there ? 1 : 0;
    return there;
  }

  void expect(TokenKind kind) {
    if (!accept(kind)) {
      throw Unfit();
    }
  }

  static void join(MathTerm& left, const QString& sign, const MathTerm& right, double size,
                   double space) {
    left = {std::move(left.box), {}, true, left.dot_before, right.dot_after};
    left.box.append_space(space * size)
        .append(math_text(sign, size))
        .append_space(space * size)
        .append(right.box);
  }

  MathTerm relation(double size) {
    static const std::map<TokenKind, QString> signs{{TokenKind::equals, "="},
                                                    {TokenKind::less, "<"},
                                                    {TokenKind::less_equal, "≤"},
                                                    {TokenKind::greater, ">"},
                                                    {TokenKind::greater_equal, "≥"}};
    MathTerm left = sum(size);
    while (signs.contains(next().kind) || next().text == "and" || next().text == "or") {
      const QString sign = signs.contains(next().kind) ? signs.at(next().kind)
                           : next().text == "and"      ? "∧"
                                                       : "∨";
      ++position_;
      join(left, sign, sum(size), size, 0.26);
    }
    return left;
  }

  MathTerm sum(double size) {
    MathTerm left = is_sign() ? with_sign(size, &Typesetter::product) : product(size);
    while (is_sign()) {
      const bool minus = tokens_[position_++].kind == TokenKind::minus;
      join(left, minus ? "−" : "+", product(size), size, 0.16);
    }
    return left;
  }

  [[nodiscard]] bool is_sign() const {
    return next().kind == TokenKind::plus || next().kind == TokenKind::minus;
  }

  MathTerm with_sign(double size, MathTerm (Typesetter::*operand)(double)) {
    const bool minus = tokens_[position_++].kind == TokenKind::minus;
    const MathTerm rest = (this->*operand)(size);
    return {math_text(minus ? "−" : "+", size).append(rest.box), {}, true, true, rest.dot_after};
  }

  MathTerm product(double size) {
    MathTerm left = factor(size);
    while (next().kind == TokenKind::times || next().kind == TokenKind::slash) {
      const bool quotient = tokens_[position_++].kind == TokenKind::slash;
      const MathTerm right = factor(size);
      if (quotient) {
        left = {math_fraction(left.bare(), right.bare(), size), {}, true, true};
      } else {
        join(left, left.dot_after || right.dot_before ? "·" : "", right, size, 0.07);
      }
    }
    return left;
  }

  MathTerm factor(double size) {
    constexpr int deepest = 30;
    if (++depth_ > deepest) {
      throw Unfit();
    }
    MathTerm term;
    if (is_sign()) {
      term = with_sign(size, &Typesetter::factor);
      term.unbracketed = std::exchange(term.box, math_fenced(term.box, size));
      term.dot_before = false;
    } else if (term = atom(size); accept(TokenKind::caret)) {
      term = power(term, factor(script_size(size)), size);
    }
    --depth_;
    return term;
  }

  static MathTerm power(const MathTerm& base, const MathTerm& exponent, double size) {
    return {math_power(base.needs_brackets ? math_fenced(base.box, size) : base.box,
                       exponent.bare(), size),
            {},
            true,
            base.dot_before && !base.needs_brackets};
  }

  MathTerm atom(double size) {
    const expr::Token& token = next();
    if (accept(TokenKind::open)) {
      const MathTerm inner = relation(size);
      expect(TokenKind::close);
      return {math_fenced(inner.box, size), inner.box};
    }
    if (accept(TokenKind::number)) {
      return number(token.value, size);
    }
    expect(TokenKind::name);
    return accept(TokenKind::open) ? call(to_qt(std::string(token.text)), size) : name(token, size);
  }

  static MathTerm number(double value, double size) {
    const QStringList parts = to_qt(core::number_text(value)).split('e');
    if (parts.size() == 1) {
      return {math_text(parts[0], size), {}, false, true};
    }
    const QString exponent = QString::number(parts[1].toInt()).replace('-', "−");
    return {math_power(math_text(parts[0] == "1" ? "10" : parts[0] + "×10", size),
                       math_text(exponent, script_size(size)), size),
            {},
            true,
            true};
  }

  [[nodiscard]] MathBox derivative_sign(double size) const {
    return math_text(scope_.inputs.size() == 1 ? "d" : "∂", size);
  }

  [[nodiscard]] MathTerm name(const expr::Token& token, double size) const {
    const QString text = to_qt(std::string(token.text));
    expr::Pool pool;
    expr::Order order{};
    if (text.contains('_')) {
      order = expr::named_value(pool, scope_, token).value_or(expr::NamedValue()).order;
    }
    if (expr::total_order(order) == 0) {
      const bool normal = text.size() == 2 && text[0] == 'n' && QString("xyz").contains(text[1]) &&
                          !expr::is_declared(scope_, token.text);
      const MathBox box = name_box(normal ? QString("n_") + text[1] : text, size);
      const bool word = box.runs.front().text.size() > 1;
      return {box, {}, false, word, word};
    }
    // The longest declared name before an underscore is what is differentiated.
    QString stem = text;
    do {
      stem.truncate(stem.lastIndexOf('_'));
    } while (stem.contains('_') && !expr::is_declared(scope_, to_std(stem)));
    MathBox below;
    for (std::size_t input = 0; input < scope_.inputs.size(); ++input) {
      if (order.at(input) > 0) {
        below.append(derivative_sign(size))
            .append(raised_to(name_box(to_qt(scope_.inputs[input]), size), order.at(input), size));
      }
    }
    MathBox above = raised_to(derivative_sign(size), expr::total_order(order), size);
    return {math_fraction(above.append(name_box(stem, size)), below, size), {}, true};
  }

  MathTerm call(const QString& function, double size) {
    std::vector<MathTerm> arguments;
    do {
      arguments.push_back(
          relation(function == "pow" && !arguments.empty() ? script_size(size) : size));
    } while (accept(TokenKind::comma) || accept(TokenKind::decimal_comma));
    expect(TokenKind::close);
    if (std::optional<MathTerm> special = notation(function, arguments, size)) {
      return std::move(*special);
    }
    MathBox list = arguments[0].box;
    for (const MathTerm& argument : std::span(arguments).subspan(1)) {
      list.append(math_text(", ", size)).append(argument.box);
    }
    return {math_text(function, size).append(math_fenced(list, size))};
  }

  // Of the functions that have one.
  [[nodiscard]] std::optional<MathTerm> notation(const QString& function,
                                                 const std::vector<MathTerm>& arguments,
                                                 double size) const {
    const MathTerm& first = arguments[0];
    const MathBox operand = first.needs_brackets ? math_fenced(first.box, size) : first.box;
    const auto derivative = [&](const MathBox& along) -> MathTerm {
      MathBox above = derivative_sign(size);
      const MathBox below = derivative_sign(size).append(along);
      if (first.needs_brackets) {
        return {math_fraction(above, below, size).append(operand), {}, true, false, true};
      }
      return {math_fraction(above.append(operand), below, size), {}, true};
    };
    if (arguments.size() == 2 && (function == "d" || function == "pow")) {
      return function == "d" ? derivative(arguments[1].box) : power(first, arguments[1], size);
    }
    if (arguments.size() > 1) {
      return std::nullopt;
    }
    if (function == "dn") {
      return derivative(name_box("n", size));
    }
    if (function == "lap" || function == "integral") {
      MathBox sign =
          function == "lap" ? raised_to(math_text("∇", size), 2, size) : math_text("∫", size);
      return MathTerm{sign.append(operand), {}, true, false, true};
    }
    if (function == "abs" || function == "mean") {
      return MathTerm{
          math_fenced(first.box, size, function == "abs" ? Fence::bars : Fence::angles)};
    }
    return function == "sqrt" ? std::optional(MathTerm{math_root(first.box, size), {}, true})
                              : std::nullopt;
  }

  std::vector<expr::Token> tokens_;
  const expr::Scope& scope_;
  std::size_t position_ = 0;
  int depth_ = 0;
};

}  // namespace

std::optional<MathBox> typeset(const std::string& text, const expr::Scope& scope, double size) {
  constexpr std::size_t longest = 1000;
  try {
    return text.size() > longest ? std::nullopt
                                 : std::optional(Typesetter(text, scope).whole(size));
  } catch (const Typesetter::Unfit&) {
    return std::nullopt;
  } catch (const core::InputError&) {
    return std::nullopt;
  }
}

QImage typeset_image(const std::string& text, const expr::Scope& scope) {
  constexpr int margin = 2;
  const std::optional<MathBox> box = typeset(text, scope, 16);
  if (!box) {
    return {};
  }
  QImage image(2 * (QSizeF(box->width, box->height()).toSize() + QSize(2 * margin, 2 * margin)),
               QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.scale(2, 2);
  painter.translate(margin, margin + box->ascent);
  box->paint(painter);
  painter.end();
  return image;
}

}  // namespace ansatz::gui
