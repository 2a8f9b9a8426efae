#include "gui/common/typed_value.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

#include "gui/common/text.h"

namespace ansatz::gui {
namespace {

bool is_numeric_schema(const core::Schema& schema) {
  return schema.form == core::Form::number || schema.form == core::Form::integer;
}

bool is_scalar_schema(const core::Schema& schema) {
  return is_numeric_schema(schema) || schema.form == core::Form::text ||
         schema.form == core::Form::formula;
}

double read_typed_number(core::Form form, const QString& text) {
  static const QRegularExpression thousands("^[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}$");
  const bool whole = form == core::Form::integer;
  const QRegularExpressionMatch grouped = thousands.match(text);
  if (grouped.hasMatch() &&
      (whole || (grouped.captured(1) == "," && QLocale().decimalPoint() != ","))) {
    throw core::InputError(core::tr("\"%1\" can be read in two ways; write thousands without a "
                                    "separator, and decimals with a point")
                               .with(to_std(text)));
  }
  bool valid = false;
  const double number = QString(text).replace(',', '.').replace(u'−', u'-').toDouble(&valid);
  if (!valid || !std::isfinite(number)) {
    throw core::InputError(
        text.isEmpty() ? core::tr("a number is needed")
                       : core::tr("\"%1\" is not a number like 2, 0.5 or 1e-3").with(to_std(text)));
  }
  return number;
}

QStringList typed_numbers(const QString& line) {
  static const QRegularExpression any_separator("[,;\\s]+");
  static const QRegularExpression wide_separator(",?[;\\s]+|,$");
  const QStringList words = line.split(wide_separator, Qt::SkipEmptyParts);
  const bool one_comma_each =
      std::ranges::all_of(words, [](const QString& word) { return word.count(',') <= 1; });
  const bool decimal_commas =
      line.contains(';') || (one_comma_each && !line.contains('.') &&
                             (words.size() > 1 || QLocale().decimalPoint() == ","));
  return decimal_commas ? words : line.split(any_separator, Qt::SkipEmptyParts);
}

QStringList typed_items(const core::Schema& element, const QString& text) {
  static const QRegularExpression punctuation("[,;]");
  if (element.form == core::Form::list) {
    return text.split('\n');
  }
  if (is_numeric_schema(element)) {
    static const QRegularExpression brackets("^[(\\[]|[)\\]],?$");
    return typed_numbers(QString(text).remove(brackets));
  }
  // Names may hold spaces.
  return text.split(punctuation);
}

core::Value read_typed_unchecked(const core::Schema& schema, const QString& typed) {
  const QString text = typed.trimmed();
  if (text.isEmpty() && schema.optional) {
    return {};
  }
  if (is_numeric_schema(schema)) {
    return read_typed_number(schema.form, text);
  }
  if (schema.form == core::Form::formula) {
    static const QRegularExpression decimal_comma("^[+-]?[0-9]+,[0-9]+([eE][+-]?[0-9]+)?$");
    if (decimal_comma.match(text).hasMatch()) {
      return read_typed_number(core::Form::number, text);
    }
  }
  if (schema.form != core::Form::list) {
    return to_std(text);
  }
  core::Value::List list;
  for (const QString& item : typed_items(schema.element(), text)) {
    if (!item.trimmed().isEmpty()) {
      list.push_back(read_typed_unchecked(schema.element(), item));
    }
  }
  return list;
}

}  // namespace

bool is_typed(const core::Schema& schema) {
  return is_scalar_schema(schema) || is_typed_in_lines(schema) ||
         (schema.form == core::Form::list &&
          (is_numeric_schema(schema.element()) || schema.element().form == core::Form::text));
}

bool is_typed_in_lines(const core::Schema& schema) {
  return schema.form == core::Form::list && schema.element().form == core::Form::list &&
         is_numeric_schema(schema.element().element());
}

QString typed_text(const core::Value& value) {
  if (value.is<double>()) {
    return to_qt(core::number_text(value.as<double>()));
  }
  if (value.is<std::string>()) {
    return to_qt(value.as<std::string>());
  }
  if (!value.is<core::Value::List>()) {
    return {};
  }
  QStringList items;
  bool nested = false;
  for (const core::Value& item : value.as<core::Value::List>()) {
    items.append(typed_text(item));
    nested = item.is<core::Value::List>();
  }
  return items.join(nested ? "\n" : ", ");
}

core::Value read_typed(const core::Schema& schema, const QString& text) {
  core::Value value = read_typed_unchecked(schema, text);
  core::Diagnostics faults;
  core::check_form(schema, value, "", faults);
  if (!faults.empty()) {
    throw core::InputError(faults.front().message);
  }
  return value;
}

std::optional<double> typed_number(const QString& text) {
  try {
    const core::Value value = read_typed({.form = core::Form::number, .optional = true}, text);
    return value.is<double>() ? std::optional(value.as<double>()) : std::nullopt;
  } catch (const core::InputError&) {
    return std::nullopt;
  }
}

}  // namespace ansatz::gui
